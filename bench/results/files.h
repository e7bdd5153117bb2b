// Whole files, in and out. A failure is an exception that names the file and the cause.
#ifndef NDOTL_BENCH_RESULTS_FILES_H
#define NDOTL_BENCH_RESULTS_FILES_H

#include <map>
#include <string>

namespace bench {

// Contents by file name.
using Files = std::map<std::string, std::string>;

// Without the byte order mark that Windows programs put first.
std::string read_file(const std::string &path);

// Either all the files replace those in the folder, or none does.
void write_files(const std::string &folder, const Files &files);

} // namespace bench

#endif

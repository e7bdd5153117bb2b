// Result folders on disk. Nothing is written until a run is over, so an interrupted one leaves any
// earlier results as they were.
#ifndef NDOTL_BENCH_RESULTS_FOLDER_H
#define NDOTL_BENCH_RESULTS_FOLDER_H

#include "results.h"

namespace bench {

// `out` is the user's --out, and empty for a new folder in out/bench. This throws now what
// write_folder would throw after minutes of timing.
void check_destination(const std::string &out);

// Returns the folder that was written. A run with a wrong kernel never replaces earlier results: it
// goes to the subfolder `failed`.
std::string write_folder(const std::string &out, const Results &results, const std::string &json);

// A folder's facts and summary, or just the rows if the path is a CSV file.
Results read_summary(const std::string &path);

// Makes the charts and the report again from the folder's data.
void redraw_folder(const std::string &folder);

} // namespace bench

#endif

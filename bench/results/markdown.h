// Just enough Markdown for the report.
#ifndef NDOTL_BENCH_RESULTS_MARKDOWN_H
#define NDOTL_BENCH_RESULTS_MARKDOWN_H

#include <string>
#include <vector>

namespace bench {

// Text that can make no link, tag, emphasis or table cell, whatever it holds.
std::string plain(const std::string &text);

// The first line is the header. Cells are made plain, and columns of figures are set to the right.
std::string markdown_table(std::vector<std::vector<std::string>> lines);

} // namespace bench

#endif

// Results in words and tables. The tables are Markdown, aligned so that they read in a terminal
// too.
#ifndef NDOTL_BENCH_RESULTS_REPORT_H
#define NDOTL_BENCH_RESULTS_REPORT_H

#include "files.h"
#include "results.h"

namespace bench {

// report.md, which shows those of the charts that were drawn.
std::string report(const Results &results, const Files &charts);

// What a run prints when it ends.
std::string terminal_summary(const Results &results);

// What `ndotl-bench compare` prints.
std::string comparison(const Results &before, const Results &after);

} // namespace bench

#endif

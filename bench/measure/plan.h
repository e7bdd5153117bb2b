// Which rows a run has.
#ifndef NDOTL_BENCH_MEASURE_PLAN_H
#define NDOTL_BENCH_MEASURE_PLAN_H

#include "options.h"
#include "stage.h"

namespace bench {

// The rows have no figures yet. They are in order of workload, then of threads.
std::vector<Row> plan_rows(const Options &options, const Stage &stage);

} // namespace bench

#endif

// Times the trials with Google Benchmark.
#ifndef NDOTL_BENCH_MEASURE_TIMING_H
#define NDOTL_BENCH_MEASURE_TIMING_H

#include "trials.h"

namespace bench {

// Gives each row its rate and spread, and returns Google Benchmark's JSON.
std::string time_trials(std::vector<Trial> &trials, bool quick);

} // namespace bench

#endif

// What this machine is. Nothing here names a host, a user or a path.
#ifndef NDOTL_BENCH_MEASURE_MACHINE_H
#define NDOTL_BENCH_MEASURE_MACHINE_H

#include "results/results.h"

namespace bench {

// The cores that this process has to itself: hyper-threads count once, and a container's quota and
// OpenMP's limit both apply.
int real_cores();

size_t largest_cache_bytes();
bool cpu_is_emulated();

Facts describe_machine();
Facts describe_run(bool quick);

} // namespace bench

#endif

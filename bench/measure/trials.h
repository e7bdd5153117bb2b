// A trial is a row whose kernel has been made and found right, and so may be timed.
#ifndef NDOTL_BENCH_MEASURE_TRIALS_H
#define NDOTL_BENCH_MEASURE_TRIALS_H

#include "stage.h"

namespace bench {

struct Trial {
    Row row;
    size_t pixels; // in one run
    std::shared_ptr<Kernel> kernel;
};

// A row that is skipped or wrong gets no trial, and a "skipped" or "wrong" line among the facts.
std::vector<Trial> prepare_trials(const std::vector<Row> &rows, Stage &stage, Facts &facts);

} // namespace bench

#endif

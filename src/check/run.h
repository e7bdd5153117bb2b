// Hands a job to the runner, in a process of its own, and reads back what happened.
#ifndef NDOTL_CHECK_RUN_H
#define NDOTL_CHECK_RUN_H

#include "check/build.h"
#include "check/cases.h"
#include "check/runner/job.h"
#include "plugin/process.h"

enum {
    RUN_SECONDS = 20 // by the clock, for code that waits instead of computing
};

typedef struct Run {
    JobLog log;
    ProcessResult process;
    size_t long_count; // the count of the one call that run_long_call makes; otherwise 0
    char printed[400]; // the start of what the code printed
} Run;

// Both are false only if the runner could not be started. What the code did is in `run`.

// Makes every call with one kernel. If they all return, each sample has its `actual` value.
bool run_cases(const Build *build, int kernel, Cases *cases, Run *run, ndotl_error *error);

// Makes one call of `count` pixels, the first scene over and over, for a PURPOSE_ of runner/job.h.
bool run_long_call(const Build *build, int purpose, size_t count, const Cases *cases, Run *run,
                   ndotl_error *error);

#endif

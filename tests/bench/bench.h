// Runs the real ndotl-bench in a scratch folder.
#ifndef NDOTL_TESTS_BENCH_BENCH_H
#define NDOTL_TESTS_BENCH_BENCH_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/program.h"
#include "plugin/process.h"

#define run_exits(status, ...)                                                                     \
    run_expecting(status, (const char *[]){__VA_ARGS__, NULL}, __FILE__, __LINE__)
#define bench_exits(status, ...) run_exits(status, BENCH_PROGRAM, __VA_ARGS__)
#define bench(...) bench_exits(0, __VA_ARGS__)

#define HEADER "shader,workload,implementation,threads,mpix_per_s,spread,max_error\n"

#define assert_lacks(text, part) assert_null(strstr(text, part))

static inline bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

// As leave_scratch, for tests that make folders.
static inline int leave_nested_scratch(void **state) {
    const char *const argv[] = {"find", ".", "-mindepth", "1", "-delete", NULL};
    ProcessResult result;
    process_run(&(ProcessDesc){.argv = argv}, &result, NULL);
    return leave_scratch(state);
}

#endif

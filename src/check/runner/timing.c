// Times the kernels in turn, round after round, so that a noisy moment falls on all of them alike.
#include <stdlib.h>
#include <time.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include "check/runner/runner.h"

enum {
    ROUNDS = 9,
    TURN_MICROSECONDS = 3000,
};

static double microseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

// Pixels a second. The batches double, so that reading the clock costs next to nothing.
static float time_turn(const Runner *runner, unsigned kernel, size_t count) {
    runner_call(kernel, count, runner->arrays); // fills the cache and wakes the threads
    double start = microseconds_now(), elapsed = 0;
    size_t calls = 0;
    for (size_t batch = 1; elapsed < TURN_MICROSECONDS; batch = calls) {
        for (size_t i = 0; i < batch; i++)
            runner_call(kernel, count, runner->arrays);
        calls += batch;
        elapsed = microseconds_now() - start;
    }
    return (float)(1e6 * (double)(calls * count) / elapsed);
}

static int compare_rates(const void *a, const void *b) {
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

void runner_time(Runner *runner, const JobCall *call) {
    float rates[KERNEL_COUNT][ROUNDS];
    for (int turn = 0; turn < ROUNDS; turn++)
        for (unsigned kernel = 0; kernel < KERNEL_COUNT; kernel++)
            rates[kernel][turn] = time_turn(runner, kernel, call->count);

    JobLog *log = &runner->job->log;
    for (unsigned kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        qsort(rates[kernel], ROUNDS, sizeof(float), compare_rates);
        log->rates[kernel] = rates[kernel][ROUNDS / 2];
    }
#ifdef _OPENMP
    log->threads = (uint32_t)omp_get_max_threads();
#else
    log->threads = 1;
#endif
}

// The builds of loops.c that this program holds. CMake writes their tables.
#ifndef NDOTL_BENCH_PEERS_BUILDS_H
#define NDOTL_BENCH_PEERS_BUILDS_H

#include <stdbool.h>
#include <stddef.h>

#include "loops.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef void PeerFunction(const struct PeerUniforms *uniforms, const struct PeerSpan *span,
                          int count);

typedef struct PeerLoop {
    const char *name;
    PeerFunction *function;
} PeerLoop;

typedef struct PeerBuild {
    const char *peer;        // "gcc-auto"
    const char *description; // the compiler's version and flags
    bool uses_avx512;
    const PeerLoop *loops; // only those that vectorised; ends in {0}
} PeerBuild;

extern const PeerBuild *const peer_builds[]; // ends in NULL

// Shares the span evenly among the threads, through the OpenMP runtime that the library uses.
void peer_run(PeerFunction *function, const struct PeerUniforms *uniforms,
              const struct PeerSpan *span, size_t count, int threads);

// The loops are built for the machine that compiled them. This tries one on the start of a span,
// and gives false if it holds an instruction that this CPU lacks.
bool peer_can_run(PeerFunction *function, const struct PeerUniforms *uniforms,
                  const struct PeerSpan *span);

// OpenMP's idle threads spin for a while. This stops them, for a peer with threads of its own.
void release_openmp_threads(void);

#ifdef __cplusplus
}
#endif

#endif

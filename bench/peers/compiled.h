// The peers that a compiler vectorises from loops.c, and the memory roof.
#ifndef NDOTL_BENCH_PEERS_COMPILED_H
#define NDOTL_BENCH_PEERS_COMPILED_H

#include "job.h"

namespace bench {

// A kernel for each of the peer's builds that has a vectorised loop for this span job, and that
// this CPU can run. Throws Skipped if there is none.
std::vector<std::unique_ptr<Kernel>> make_every_build(const Job &job, const std::string &peer,
                                                      int threads);

// The quickest of those.
std::unique_ptr<Kernel> make_compiled_kernel(const Job &job, const std::string &peer, int threads);

// Reads the planes that the job reads and writes its output, in the quickest build of any peer.
std::unique_ptr<Kernel> make_roof_kernel(const Job &job, int threads);

} // namespace bench

#endif

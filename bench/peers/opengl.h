// The OpenGL peers: the HLSL of lessons/hlsl, drawn through headless EGL.
#ifndef NDOTL_BENCH_PEERS_OPENGL_H
#define NDOTL_BENCH_PEERS_OPENGL_H

#include "job.h"

namespace bench {

// Both throw Skipped when there is no such device, or no HLSL for the job's shader. The job
// outlives the kernel. Many kernels, with different thread counts, are alive at once.
std::unique_ptr<Kernel> make_llvmpipe_kernel(const Job &job, int threads);
std::unique_ptr<Kernel> make_gpu_kernel(const Job &job);

} // namespace bench

#endif

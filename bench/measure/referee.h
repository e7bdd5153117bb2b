// Holds a kernel's picture against the reference backend's, before the kernel may be timed.
#ifndef NDOTL_BENCH_MEASURE_REFEREE_H
#define NDOTL_BENCH_MEASURE_REFEREE_H

#include "job.h"

namespace bench {

struct Verdict {
    int max_error = 0;      // RGBA8 steps, over the pixels that are within the tolerance
    double stray_share = 0; // of the pixels were beyond it
    std::string fault;      // empty if the kernel passed
};

class Referee {
  public:
    explicit Referee(const Job &job);

    // Runs the kernel once, on a cleared picture.
    Verdict judge(Kernel &kernel);

  private:
    using Picture = std::vector<uint8_t>;

    const std::vector<Picture> &near_cutoff();

    const Job &job_;
    Picture reference_;
    std::optional<std::vector<Picture>> near_cutoff_;
};

} // namespace bench

#endif

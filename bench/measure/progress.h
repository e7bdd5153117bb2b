// Shows on stderr how far a stage has come: a bar on a terminal, and a line now and then in a log.
#ifndef NDOTL_BENCH_MEASURE_PROGRESS_H
#define NDOTL_BENCH_MEASURE_PROGRESS_H

#include <unistd.h>

#include "support.h"

namespace bench {

class Progress {
  public:
    Progress(const char *label, double total) : label_(label), total_(total) {
        advance(0);
    }
    Progress(const Progress &) = delete;
    Progress &operator=(const Progress &) = delete;

    ~Progress() {
        if (terminal_)
            std::fputs("\r\033[K", stderr);
    }

    void advance(double amount) {
        done_ += amount;
        if (seconds_now() < next_show_)
            return;
        next_show_ = seconds_now() + (terminal_ ? 0.1 : 5);
        int percent = static_cast<int>(100 * done_ / total_);
        if (terminal_)
            std::fprintf(stderr, "\r%-9s [%-25s] %3d%%", label_,
                         std::string(percent / 4, '=').c_str(), percent);
        else
            std::fprintf(stderr, "%s: %d%%\n", label_, percent);
    }

  private:
    const char *label_;
    double total_;
    double done_ = 0;
    double next_show_ = 0;
    bool terminal_ = isatty(STDERR_FILENO);
};

} // namespace bench

#endif

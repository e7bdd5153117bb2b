// Files are written in full under other names first, and only then given their own.
#include "files.h"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "support.h"

namespace bench {
namespace {

namespace fs = std::filesystem;

// Far above any result file, and small enough to read at once.
constexpr uintmax_t largest_file = 16 << 20;

// Holds back Ctrl-C and its like while it lives. They are caught, not blocked, since OpenMP's and
// OpenGL's threads would take a signal that this thread blocks.
class Uninterrupted {
  public:
    Uninterrupted() {
        for (int number : {SIGINT, SIGTERM, SIGHUP})
            previous_[number] = std::signal(number, [](int caught) { held_ = caught; });
    }
    Uninterrupted(const Uninterrupted &) = delete;
    Uninterrupted &operator=(const Uninterrupted &) = delete;

    ~Uninterrupted() {
        for (auto [number, handler] : previous_)
            std::signal(number, handler);
        if (held_)
            std::raise(held_);
    }

  private:
    static inline volatile std::sig_atomic_t held_ = 0;
    std::map<int, void (*)(int)> previous_;
};

[[noreturn]] void refuse(const std::string &path, const std::string &cause) {
    throw std::runtime_error(path + ": " + cause);
}

fs::path draft_of(const std::string &folder, const std::string &name) {
    return fs::path(folder) / ("." + name + ".new");
}

} // namespace

std::string read_file(const std::string &path) {
    std::error_code error;
    uintmax_t size = fs::file_size(path, error);
    if (error)
        refuse(path, error.message());
    if (size > largest_file)
        refuse(path, "larger than the 16 MiB that a result file may be");

    std::string text(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(text.data(), static_cast<long>(size)))
        refuse(path, std::strerror(errno));
    return text.rfind("\xEF\xBB\xBF", 0) == 0 ? text.substr(3) : text;
}

void write_files(const std::string &folder, const Files &files) {
    Uninterrupted guard;
    for (const auto &[name, contents] : files) {
        std::ofstream draft(draft_of(folder, name), std::ios::binary);
        draft << contents;
        draft.close();
        if (!draft) {
            std::string cause = std::strerror(errno);
            std::error_code ignored;
            for (const auto &file : files)
                fs::remove(draft_of(folder, file.first), ignored);
            refuse(fs::path(folder) / name, cause);
        }
    }
    for (const auto &file : files)
        fs::rename(draft_of(folder, file.first), fs::path(folder) / file.first);
}

} // namespace bench

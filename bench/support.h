// Small things that the whole benchmark uses: errors, owning pointers, a clock and text.
#ifndef NDOTL_BENCH_SUPPORT_H
#define NDOTL_BENCH_SUPPORT_H

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <ndotl/ndotl.h>

namespace bench {

// Ends the program with status 2. Any other exception ends it with 1.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Calls a function of the C API with an ndotl_error as its last argument, and throws its message.
template <typename... Parameters, typename... Arguments>
void call(ndotl_status (*function)(Parameters...), Arguments... arguments) {
    ndotl_error error;
    ndotl_status status = function(arguments..., &error);
    if (status == NDOTL_UNKNOWN_NAME)
        throw UsageError(error.message);
    if (status != NDOTL_OK)
        throw std::runtime_error(error.message);
}

// An object of the C API. The deleter is its destroy function.
template <typename T>
using Owned = std::shared_ptr<T>;

inline double seconds_now() {
    auto since = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(since).count();
}

template <typename... Numbers>
std::string format(const char *pattern, Numbers... numbers) {
    char text[256];
    std::snprintf(text, sizeof text, pattern, numbers...);
    return text;
}

inline std::string join(const std::vector<std::string> &parts, const std::string &separator) {
    std::string text;
    for (size_t i = 0; i < parts.size(); i++)
        text.append(i ? separator : "").append(parts[i]);
    return text;
}

template <typename T, typename Value>
bool contains(const std::vector<T> &list, const Value &value) {
    return std::find(list.begin(), list.end(), value) != list.end();
}

template <typename T, typename Value>
void add_once(std::vector<T> &list, const Value &value) {
    if (!contains(list, value))
        list.push_back(value);
}

} // namespace bench

#endif

// Asks the system about the machine. Linux tells the most; elsewhere, some answers are left out.
#include "machine.h"

#include <ctime>
#include <fstream>

#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>
#ifdef __x86_64__
#include <cpuid.h>
#endif

#include <benchmark/benchmark.h>

#include "support.h"

namespace bench {
namespace {

// The value on the first line of the form "key: value" or "key=value", or "" if there is none.
std::string system_value(const char *path, const std::string &key, char separator) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        size_t split = line.find(separator);
        if (split != std::string::npos && trimmed(line.substr(0, split)) == key)
            return trimmed(line.substr(split + 1), " \t\"");
    }
    return "";
}

int physical_cores() {
#ifdef __linux__
    cpu_set_t allowed;
    std::vector<std::string> cores; // each as its list of hyper-threads
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) {
            std::string siblings;
            if (CPU_ISSET(cpu, &allowed) &&
                std::ifstream(
                    format("/sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", cpu)) >>
                    siblings)
                add_once(cores, siblings);
        }
    if (!cores.empty())
        return static_cast<int>(cores.size());
#endif
    return ndotl_processor_count();
}

int cores_in_quota() {
    std::ifstream file("/sys/fs/cgroup/cpu.max");
    long quota = 0, period = 0;
    if (file >> quota >> period && period > 0)
        return static_cast<int>(std::max(1L, quota / period));
    return NDOTL_MAX_THREADS;
}

std::string cpu_name() {
    auto field = [](const char *key) { return system_value("/proc/cpuinfo", key, ':'); };
    if (!field("model name").empty() && !field("cpu family").empty())
        return field("model name") + " (family " + field("cpu family") + ", model " +
               field("model") + ")";
    if (!field("CPU part").empty())
        return "Arm (implementer " + field("CPU implementer") + ", part " + field("CPU part") + ")";
    return "unknown CPU";
}

} // namespace

int real_cores() {
    static const int cores =
        ndotl_threads_used(std::min({physical_cores(), cores_in_quota(), ndotl_processor_count()}));
    return cores;
}

size_t largest_cache_bytes() {
    size_t largest = 0;
    for (const auto &cache : benchmark::CPUInfo::Get().caches)
        largest = std::max(largest, static_cast<size_t>(cache.size));
    return largest;
}

// Knows QEMU's x86 emulator, which signs CPUID as a hypervisor does.
bool cpu_is_emulated() {
#ifdef __x86_64__
    unsigned highest_leaf = 0, signature[3] = {};
    __cpuid(0x40000000, highest_leaf, signature[0], signature[1], signature[2]);
    return std::string(reinterpret_cast<char *>(signature), sizeof signature) == "TCGTCGTCGTCG";
#else
    return false;
#endif
}

Facts describe_machine() {
    Facts facts;
    facts.add("cpu", cpu_name());
    facts.add("cores", std::to_string(real_cores()));
    facts.add("clock", format("%.0f MHz", benchmark::CPUInfo::Get().cycles_per_second / 1e6));
    for (const auto &cache : benchmark::CPUInfo::Get().caches)
        if (cache.type != "Instruction")
            facts.add(format("L%d cache", cache.level), format("%d KiB", cache.size / 1024));
    double memory = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    facts.add("memory", format("%.0f GiB", memory / (1 << 30)));

    utsname names{};
    uname(&names);
    std::string system = system_value("/etc/os-release", "PRETTY_NAME", '=');
    facts.add("system", (system.empty() ? names.sysname : system) + ", " + names.machine);
    return facts;
}

Facts describe_run(bool quick) {
    std::time_t now = std::time(nullptr);
    char date[32];
    std::strftime(date, sizeof date, "%Y-%m-%d %H:%M UTC", std::gmtime(&now));

    Facts facts;
    facts.add("format", std::to_string(format_version));
    facts.add("date", date);
    facts.add("mode", quick ? "quick" : "full");
    facts.add("ndotl", ndotl_version());
    facts.add("built with", NDOTL_BUILD);
    return facts;
}

} // namespace bench

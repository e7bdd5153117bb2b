// Each row is timed in many short repetitions, shuffled among all the other rows', so that whatever
// disturbs the machine for a while disturbs every row alike. The median is the row's rate.
#include "timing.h"

#include <sstream>

#include <benchmark/benchmark.h>

#include "peers/builds.h"
#include "progress.h"

namespace bench {
namespace {

constexpr int most_repetitions = 25;

// Seconds of timed runs for each row. The total holds a slower machine to about the same length.
double row_budget(size_t rows, bool quick) {
    return quick ? std::min(0.15, 14.0 / rows) : std::min(0.25, 100.0 / rows);
}

struct Schedule {
    int runs; // in one repetition
    int repetitions;
    bool warms_up; // a run of many milliseconds has nothing to gain from it
    bool own_clock;
};

Schedule schedule_for(const Trial &trial, double budget) {
    trial.kernel->warm_up();
    bool own_clock = false;
    double one_run = 1e9;
    for (double first = seconds_now(), start = first; start < first + 0.001;) {
        own_clock = trial.kernel->run().has_value();
        double end = seconds_now();
        one_run = std::min(one_run, std::max(end - start, 1e-8));
        start = end;
    }
    // Under 2 ms, waking the threads and reading the clock begin to show.
    double wanted = std::max(budget / most_repetitions, 0.002);
    int runs = std::max(1, static_cast<int>(wanted / one_run));
    int repetitions = static_cast<int>(budget / (runs * one_run));
    int fewest = one_run < 0.15 ? 5 : 3;
    return {runs, std::clamp(repetitions, fewest, most_repetitions), one_run < 0.01, own_clock};
}

void repeat(benchmark::State &state, const Trial &trial, const Schedule &schedule) {
    Kernel &kernel = *trial.kernel;
    if (trial.row.implementation == "llvmpipe")
        release_openmp_threads();
    if (schedule.warms_up)
        kernel.warm_up();
    while (state.KeepRunning())
        if (std::optional<double> seconds = kernel.run())
            state.SetIterationTime(*seconds);
    state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(trial.pixels));
    state.SetLabel(kernel.description());
}

// Takes each row's figures from its repetitions, and keeps only their statistics in the JSON.
// All rounds go into one document.
class Collector : public benchmark::JSONReporter {
  public:
    std::vector<Trial *> round; // in the order registered

    Collector() {
        SetOutputStream(&json_);
    }

    bool ReportContext(const Context &context) override {
        return json_.tellp() > 0 || JSONReporter::ReportContext(context);
    }

    void Finalize() override {}

    void ReportRuns(const std::vector<Run> &runs) override {
        if (runs.empty() || runs[0].run_type == Run::RT_Aggregate)
            return JSONReporter::ReportRuns(runs);

        Trial &trial = *round.at(runs[0].family_index);
        std::vector<double> rates;
        rates.reserve(runs.size());
        for (const Run &run : runs)
            rates.push_back(1e-6 * trial.pixels * run.iterations / run.real_accumulated_time);
        trial.row.rate = quantile(rates, 0.5);
        trial.row.spread = (quantile(rates, 0.75) - quantile(rates, 0.25)) / trial.row.rate;
    }

    // Result folders get published, so the host's name and the program's path are left out.
    std::string json() {
        JSONReporter::Finalize();
        std::string text;
        for (std::string line; std::getline(json_, line);)
            if (trimmed(line).rfind("\"host_name\"", 0) != 0 &&
                trimmed(line).rfind("\"executable\"", 0) != 0)
                text.append(line).push_back('\n');
        return text;
    }

  private:
    std::stringstream json_;
};

void start_google_benchmark() {
    static char program[] = "ndotl-bench";
    char shuffle[] = "--benchmark_enable_random_interleaving=true", all[] = "--benchmark_filter=.";
    char *words[] = {program, shuffle, all};
    int count = std::size(words);
    benchmark::Initialize(&count, words);
}

// llvmpipe must restart to change its thread count. So the workloads that it draws are shuffled in
// one round for each count, where it meets the rows that it is compared with.
int round_of(const Row &row) {
    return row.workload == "stream" || row.workload == "frame" ? row.threads : 1;
}

void register_trial(const Trial &trial, double budget, Progress &progress) {
    Schedule schedule = schedule_for(trial, budget);
    progress.advance(0.1);
    auto body = [&trial, &progress, schedule](benchmark::State &state) {
        repeat(state, trial, schedule);
        progress.advance(0.9 / schedule.repetitions);
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it
    auto *entry = benchmark::RegisterBenchmark(trial.row.name().c_str(), body);
    entry->Iterations(schedule.runs)->Repetitions(schedule.repetitions);
    if (schedule.own_clock)
        entry->UseManualTime();
    else
        entry->UseRealTime();
}

} // namespace

std::string time_trials(std::vector<Trial> &trials, bool quick) {
    std::map<int, std::vector<Trial *>> rounds;
    for (Trial &trial : trials)
        rounds[round_of(trial.row)].push_back(&trial);

    start_google_benchmark();
    Progress progress("Timing", trials.size());
    Collector collector;
    for (const auto &round : rounds) {
        collector.round = round.second;
        for (const Trial *trial : collector.round)
            register_trial(*trial, row_budget(trials.size(), quick), progress);
        benchmark::RunSpecifiedBenchmarks(&collector);
        benchmark::ClearRegisteredBenchmarks();
    }

    for (const Trial &trial : trials)
        if (!(trial.row.rate > 0))
            throw std::runtime_error("Google Benchmark gave no time for " + trial.row.name());
    return collector.json();
}

} // namespace bench

// Each row is timed in many short repetitions, and its rate is their median. The run is a series of
// passes over all the rows, in which rows that will be compared come within milliseconds of each
// other. Whatever disturbs the machine then disturbs them alike, and their ratio holds.
#include "timing.h"

#include <cmath>
#include <random>
#include <sstream>

#include <benchmark/benchmark.h>

#include "peers/builds.h"
#include "progress.h"

namespace bench {
namespace {

using Run = benchmark::BenchmarkReporter::Run;

constexpr int passes = 41;

// A trial, how it is to be repeated, and the repetitions so far.
struct Series {
    Trial *trial;
    int runs = 1; // in one repetition
    int repetitions = 0;
    bool warms_up = false;
    bool own_clock = false;
    std::vector<Run> done = {};
};

// Seconds for each row. The totals hold a machine with more rows to about the same length.
double row_budget(size_t rows, bool quick) {
    return quick ? std::min(0.15, 12.0 / rows) : std::min(0.3, 90.0 / rows);
}

// Even if that goes over the budget.
int fewest_repetitions(double one_run, bool quick) {
    if (quick)
        return one_run < 0.05 ? 5 : 3;
    return one_run < 0.15 ? 9 : 3;
}

void size_series(Series &series, double budget, bool quick) {
    Kernel &kernel = *series.trial->kernel;
    double start = seconds_now();
    kernel.warm_up();
    double warming = seconds_now() - start;

    double one_run = INFINITY, deadline = seconds_now() + 0.001;
    do {
        start = seconds_now();
        series.own_clock = kernel.run().has_value();
        one_run = std::min(one_run, std::max(seconds_now() - start, 1e-8));
    } while (seconds_now() < deadline);

    series.warms_up = one_run < 0.01; // a longer run has nothing to gain from it
    series.runs = std::max(1, static_cast<int>(std::max(budget / passes, 0.001) / one_run));
    double each = series.runs * one_run + (series.warms_up ? warming : 0);
    int affordable = static_cast<int>(budget / each) | 1; // odd, so that one is the median
    series.repetitions = std::clamp(affordable, fewest_repetitions(one_run, quick), passes);
}

// One entry for each repetition. Within a pass, the rows of one shader and workload are shuffled,
// so that none always follows the same one.
std::vector<Series *> interleave(std::vector<Series> &round) {
    std::map<std::pair<std::string, std::string>, std::vector<Series *>> groups;
    for (Series &series : round)
        groups[{series.trial->row.workload, series.trial->row.shader}].push_back(&series);

    std::vector<Series *> order;
    std::minstd_rand random(1);
    for (int pass = 0; pass < passes; pass++)
        for (auto &group : groups) {
            std::shuffle(group.second.begin(), group.second.end(), random);
            for (Series *series : group.second)
                if (pass * series->repetitions % passes < series->repetitions) // evenly spaced
                    order.push_back(series);
        }
    return order;
}

void repeat(benchmark::State &state, const Series &series) {
    Kernel &kernel = *series.trial->kernel;
    if (series.trial->row.implementation == "llvmpipe")
        release_openmp_threads();
    if (series.warms_up)
        kernel.warm_up();
    while (state.KeepRunning())
        if (std::optional<double> seconds = kernel.run())
            state.SetIterationTime(*seconds);
    state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(series.trial->pixels));
    state.SetLabel(kernel.description());
}

void register_repetition(const Series &series) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it
    auto *entry =
        benchmark::RegisterBenchmark(series.trial->row.name().c_str(), repeat, std::cref(series));
    entry->Iterations(series.runs)->Repetitions(1);
    if (series.own_clock)
        entry->UseManualTime();
    else
        entry->UseRealTime();
}

// Gathers the repetitions, and writes each row's median to the JSON.
class Collector : public benchmark::JSONReporter {
  public:
    explicit Collector(size_t rows) : progress_("Timing", rows) {
        SetOutputStream(&json_);
    }

    void time_round(std::vector<Series> &round) {
        order_ = interleave(round);
        for (const Series *series : order_)
            register_repetition(*series);
        benchmark::RunSpecifiedBenchmarks(this);
        benchmark::ClearRegisteredBenchmarks();
        for (Series &series : round)
            conclude(series);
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
    // All rounds go into one document, which is begun once and ended by json().
    bool ReportContext(const Context &context) override {
        return json_.tellp() > 0 || JSONReporter::ReportContext(context);
    }
    void Finalize() override {}

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs) {
            Series &series = *order_.at(run.family_index);
            series.done.push_back(run);
            progress_.advance(1.0 / series.repetitions);
        }
    }

    void conclude(Series &series) {
        Row &row = series.trial->row;
        std::vector<Run> &done = series.done;
        if (done.empty())
            throw std::runtime_error("Google Benchmark gave no time for " + row.name());
        std::sort(done.begin(), done.end(), [](const Run &a, const Run &b) {
            return a.real_accumulated_time < b.real_accumulated_time;
        });
        auto rate = [&](size_t rank) {
            return 1e-6 * series.trial->pixels * series.runs / done[rank].real_accumulated_time;
        };
        size_t middle = done.size() / 2, quarter = done.size() / 4;
        row.rate = rate(middle);
        row.spread = (rate(quarter) - rate(done.size() - 1 - quarter)) / row.rate;

        Run median = done[middle];
        median.run_type = Run::RT_Aggregate;
        median.aggregate_name = "median";
        median.repetitions = static_cast<int64_t>(done.size());
        median.family_index = concluded_++;
        median.counters["spread"] = row.spread;
        JSONReporter::ReportRuns({median});
    }

    Progress progress_;
    std::vector<Series *> order_; // as registered
    int concluded_ = 0;
    std::stringstream json_;
};

// Google Benchmark also takes its flags from the environment, and these two must hold.
void start_google_benchmark() {
    static char program[] = "ndotl-bench";
    char in_order[] = "--benchmark_enable_random_interleaving=false",
         all[] = "--benchmark_filter=.";
    char *words[] = {program, in_order, all};
    int count = std::size(words);
    benchmark::Initialize(&count, words);
}

// llvmpipe must restart to change its thread count. So the workloads that it draws have a round of
// passes for each count, where it meets the rows that it is compared with.
int round_of(const Row &row) {
    return row.workload == "stream" || row.workload == "frame" ? row.threads : 1;
}

} // namespace

std::string time_trials(std::vector<Trial> &trials, bool quick) {
    std::map<int, std::vector<Series>> rounds;
    for (Trial &trial : trials)
        rounds[round_of(trial.row)].push_back({&trial});

    start_google_benchmark();
    Collector collector(trials.size());
    for (auto &round : rounds) {
        for (Series &series : round.second)
            size_series(series, row_budget(trials.size(), quick), quick);
        collector.time_round(round.second);
    }
    return collector.json();
}

} // namespace bench

// The report: ratios against the project's speed targets, the rates, and what the run left out.
#include "report.h"

#include "charts.h"
#include "markdown.h"
#include "support.h"

namespace bench {
namespace {

using Lines = std::vector<std::vector<std::string>>;
using Names = std::vector<std::string>;

struct Target {
    const char *precision; // "-fast" or "", after "avx2", "avx512" or "neon"
    Names shaders;
    const char *workload;
    int threads;
    Names rivals; // the fastest of them counts; none: the same backend on one thread
    double ratio;
};

std::vector<Target> targets() {
    const Names textured = {"blinn_phong", "decal"};
    const Names untextured = {"basic_diffuse", "half_lambert", "diffuse"};
    return {
        {"-fast", textured, "cached", 1, compiler_peers, 2.0},
        {"-fast", untextured, "cached", 1, compiler_peers, 1.4},
        {"", textured, "cached", 1, compiler_peers, 1.0},
        {"-fast", {"blinn_phong"}, "lights", 1, compiler_peers, 1.5},
        {"-fast", untextured, "stream", 1, {"memory-roof"}, 0.9},
        {"-fast", tutorial_shaders, "stream", 1, {"llvmpipe"}, 4.0},
        {"-fast", textured, "frame", 2, {"llvmpipe"}, 1.5},
        {"-fast", textured, "cached", 2, {}, 1.8},
    };
}

const Row *rival_of(const Results &results, const Target &target, const Row &ours) {
    if (target.rivals.empty())
        return results.find(ours.shader, ours.workload, ours.implementation, 1);
    const Row *best = nullptr;
    for (const std::string &name : target.rivals) {
        const Row *row = results.find(ours.shader, ours.workload, name, ours.threads);
        if (row && (!best || row->rate > best->rate))
            best = row;
    }
    return best;
}

// Empty if the run has the rows of no target.
std::string target_table(const Results &results) {
    Lines lines = {{"Backend", "Shader", "Workload", "Threads", "Mpix/s", "Against", "Mpix/s",
                    "Ratio", "Target", "Met"}};
    for (const Target &target : targets())
        for (const std::string &shader : target.shaders)
            for (const char *family : {"avx2", "avx512", "neon"}) {
                const Row *ours =
                    results.find(shader, target.workload, family + std::string(target.precision),
                                 target.threads);
                const Row *rival = ours ? rival_of(results, target, *ours) : nullptr;
                if (!rival)
                    continue;
                double ratio = ours->rate / rival->rate;
                lines.push_back({ours->implementation, shader, target.workload,
                                 std::to_string(target.threads), rate_text(ours->rate),
                                 target.rivals.empty() ? "one thread" : rival->implementation,
                                 rate_text(rival->rate), format("%.2fx", ratio),
                                 format("%.1fx", target.ratio),
                                 ratio >= target.ratio ? "yes" : "no"});
            }
    return lines.size() > 1 ? markdown_table(lines) : "";
}

// Empty unless the CPU has AVX-512.
std::string avx2_section(const Results &results) {
    Lines lines = {{"Shader", "Workload", "avx2-fast", avx2_compilers, "Ratio"}};
    for (const Row &rival : results.select("summary", "", 1)) {
        const Row *ours = results.find(rival.shader, rival.workload, "avx2-fast", 1);
        if (ours && rival.implementation == avx2_compilers)
            lines.push_back({rival.shader, rival.workload, rate_text(ours->rate),
                             rate_text(rival.rate), format("%.2fx", ours->rate / rival.rate)});
    }
    if (lines.size() == 1)
        return "";
    return "### AVX2 against AVX2\n\nThe compilers above use AVX-512 where it is quicker. Here "
           "they "
           "do without, on one thread.\n\n" +
           markdown_table(lines) + "\n";
}

// Shaders down, implementations across.
std::string rate_table(const Results &results, const std::vector<Row> &rows) {
    Names implementations = implementations_in(rows);
    Lines lines = {implementations};
    lines[0].insert(lines[0].begin(), "Mpix/s, " + threads_text(rows[0].threads));
    for (const std::string &shader : shaders_in(rows)) {
        lines.push_back({shader});
        for (const std::string &name : implementations) {
            const Row *row = results.find(shader, rows[0].workload, name, rows[0].threads);
            lines.back().push_back(row ? rate_text(row->rate) : "");
        }
    }
    return markdown_table(lines);
}

// Empty for a quiet run. One row in ten may be unlucky.
std::string noise_warning(const Results &results) {
    constexpr double wide = 0.1;
    size_t noisy = std::count_if(results.rows.begin(), results.rows.end(),
                                 [](const Row &row) { return row.spread > wide; });
    if (10 * noisy <= results.rows.size())
        return "";
    return format("Warning: the machine was noisy. In %zu of %zu rows the repetitions spread by "
                  "more than %.0f%%. Close other programs and run again.\n\n",
                  noisy, results.rows.size(), 100 * wide);
}

std::string heading(const Results &results) {
    const Facts &run = results.run, &machine = results.machine;
    return "# ndotl on " + plain(machine.get("cpu")) + "\n\n" +
           plain("A " + run.get("mode") + " run of ndotl " + run.get("ndotl") + " (" +
                 run.get("built with") + ") on " + run.get("date") + ", under " +
                 machine.get("system") + ". Real cores: " + machine.get("cores") + ".") +
           "\nRates are millions of pixels a second: medians of interleaved repetitions. Every "
           "picture was checked\nagainst the reference before it was timed.\n\n";
}

std::string workload_note(const Results &results, const std::string &workload) {
    if (workload != "frame")
        return workload_summary(workload) + ".\n\n";
    return workload_summary(workload) + ". The mesh is " + plain(results.run.get("mesh")) +
           ", with " + plain(results.run.get("triangles")) + " triangles. It covers " +
           plain(results.run.get("frame covered")) +
           " of the frame, and the rate counts every pixel.\n\n";
}

std::string ladder_table(const Results &results) {
    Lines lines = {{"Rung", "Change", "Mpix/s", "Error, in steps"}};
    for (const Row &row : results.select("ladder"))
        lines.push_back(
            {row.implementation, row.detail, rate_text(row.rate), format("%.5f", row.max_error)});
    return lines.size() > 1 ? markdown_table(lines) + "\n" : "";
}

std::string read_back_note(const Results &results) {
    std::string text;
    for (const Row &row : results.select("read-back"))
        text += format("## Reading back from the GPU\n\nThe gpu rows are timed on the device, and "
                       "leave the picture there. Copying 1920 x 1080 pixels to the\nhost takes a "
                       "further %.2f ms, which alone would hold a GPU to %s Mpix/s.\n\n",
                       1920 * 1080 / row.rate / 1000, rate_text(row.rate).c_str());
    return text;
}

std::string fact_list(const Results &results, const char *key, const std::string &title) {
    Names facts = results.run.all(key);
    std::sort(facts.begin(), facts.end());
    std::string text = facts.empty() ? "" : title + "\n\n";
    for (const std::string &fact : facts)
        text += "- " + plain(fact) + "\n";
    return facts.empty() ? text : text + "\n";
}

std::string picture(const Files &charts, const std::string &name, const std::string &about) {
    return charts.count(name + ".svg") ? "![" + about + "](" + name + ".svg)\n\n" : "";
}

} // namespace

std::string report(const Results &results, const Files &charts) {
    std::string text = heading(results) + noise_warning(results) +
                       fact_list(results, "wrong", "## Wrong, and so not timed");
    if (std::string table = target_table(results); !table.empty())
        text += "## Against the peers\n\nA compiler in this table is the fastest of gcc-auto, "
                "clang-auto and ispc in this run.\n\n" +
                table + "\n";
    text += avx2_section(results);

    for (const std::string &workload : summary_workloads)
        if (std::vector<Row> rows = fewest_threads(results.select("summary", workload));
            !rows.empty())
            text += "## " + workload + "\n\n" + workload_note(results, workload) +
                    picture(charts, workload, "Rates by shader") + rate_table(results, rows) + "\n";

    std::string series =
        picture(charts, "threads", "Rate against threads") +
        picture(charts, "working-set", "Rate against the size of the working set") +
        picture(charts, "light-count", "Rate against the number of lights") +
        picture(charts, "ladder", "Speed and error on each rung of the ladder") +
        ladder_table(results);
    if (!series.empty())
        text += "## Threads, memory, lights and the ladder\n\n" + series;

    text += read_back_note(results) + fact_list(results, "skipped", "## Skipped") +
            fact_list(results, "peer", "## The peers that were timed") +
            fact_list(results, "strays",
                      "Another rasteriser differs at edges and in its choice of mip level. Pixels "
                      "left out of the check:");
    text.pop_back();
    return text;
}

std::string terminal_summary(const Results &results) {
    std::string text;
    constexpr size_t screenful = 60;
    if (results.rows.size() <= screenful) {
        Lines lines = {{"Row", "Mpix/s", "Spread", "Error"}};
        for (const Row &row : results.rows)
            lines.push_back({row.name(), rate_text(row.rate), format("%.1f%%", 100 * row.spread),
                             format("%.3g", row.max_error)});
        text = markdown_table(lines) + "\n";
    }
    if (std::string table = target_table(results); !table.empty())
        text += table + "\n";
    return text + noise_warning(results);
}

} // namespace bench

// Which files make a result folder, and where a run's folder goes.
#include "folder.h"

#include <cerrno>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <sstream>

#include <unistd.h>

#include "charts.h"
#include "csv.h"
#include "report.h"
#include "support.h"

namespace bench {
namespace {

namespace fs = std::filesystem;

const fs::path default_parent = "out/bench";

// Every file that a run may write. Any other file in the folder is the user's, and is left alone.
std::vector<std::string> own_files() {
    std::vector<std::string> names = {"run.txt", "machine.txt", "benchmark.json", "report.md"};
    for (const std::string &table : table_names)
        names.push_back(table + ".csv");
    for (const std::string &chart : chart_names)
        names.push_back(chart + ".svg");
    return names;
}

std::string write_facts(const Facts &facts) {
    std::string text;
    for (const auto &[key, value] : facts.lines)
        text.append(key).append(": ").append(value).append("\n");
    return text;
}

Facts read_facts(const fs::path &path) {
    Facts facts;
    std::istringstream lines(fs::exists(path) ? read_file(path) : "");
    for (std::string line; std::getline(lines, line);)
        if (size_t colon = line.find(':'); colon != std::string::npos)
            facts.add(trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1)));
    return facts;
}

bool holds_results(const fs::path &folder) {
    return !read_facts(folder / "run.txt").get("format").empty();
}

void read_rows(const fs::path &path, const std::string &table, Results &results) {
    std::string text = read_file(path);
    try {
        for (const Row &row : read_table(table, text))
            results.rows.push_back(row);
    } catch (const std::runtime_error &error) {
        throw std::runtime_error(path.string() + ": " + error.what());
    }
}

// Named by the time. Its parent ignores itself, so any checkout that it is in stays clean.
fs::path make_default_folder() {
    fs::create_directories(default_parent);
    if (!fs::exists(default_parent / ".gitignore"))
        write_files(default_parent, {{".gitignore", "*\n"}});

    std::time_t now = std::time(nullptr);
    char name[32];
    std::strftime(name, sizeof name, "%Y-%m-%d-%H%M%S", std::localtime(&now));
    fs::path folder = default_parent / name;
    for (int number = 2; !fs::create_directory(folder); number++)
        folder = default_parent / format("%s-%d", name, number);
    return folder;
}

} // namespace

void check_destination(const std::string &out) {
    fs::path existing = fs::absolute(out.empty() ? default_parent : fs::path(out));
    std::error_code unreachable;
    while (!fs::exists(existing, unreachable))
        existing = existing.parent_path();
    if (!fs::is_directory(existing))
        throw std::runtime_error(existing.string() + ": not a folder, so no results can go there");
    if (access(existing.c_str(), W_OK | X_OK) != 0)
        throw std::runtime_error(existing.string() + ": " + std::strerror(errno));

    if (!out.empty() && !holds_results(out))
        for (const std::string &name : own_files())
            if (fs::path file = fs::path(out) / name; fs::exists(file))
                throw std::runtime_error(file.string() +
                                         " would be replaced, but its folder is "
                                         "not a result folder; choose another --out");
}

std::string write_folder(const std::string &out, const Results &results, const std::string &json) {
    // A fault in drawing must not cost the measurements.
    Files files;
    try {
        files = draw_charts(results);
    } catch (const std::runtime_error &error) {
        std::fprintf(stderr,
                     "ndotl-bench: no charts: %s. `ndotl-bench report` can add them later.\n",
                     error.what());
    }
    files["report.md"] = report(results, files);
    files["run.txt"] = write_facts(results.run);
    files["machine.txt"] = write_facts(results.machine);
    files["benchmark.json"] = json;
    for (const std::string &table : table_names)
        if (table == "summary" || !results.select(table).empty())
            files[table + ".csv"] = write_table(table, results.select(table));

    fs::path folder = out.empty() ? make_default_folder() : fs::path(out);
    if (!results.run.all("wrong").empty() && holds_results(folder))
        folder /= "failed";
    fs::create_directories(folder);
    write_files(folder, files);
    for (const std::string &name : own_files())
        if (!files.count(name))
            fs::remove(folder / name); // an earlier run's
    return folder;
}

Results read_summary(const std::string &path) {
    Results results;
    if (!fs::is_directory(path)) {
        read_rows(path, "summary", results);
        return results;
    }
    results.run = read_facts(fs::path(path) / "run.txt");
    results.machine = read_facts(fs::path(path) / "machine.txt");
    std::string version = results.run.get("format");
    if (!version.empty() && version != std::to_string(format_version))
        throw std::runtime_error(
            path + ": its format is '" + version +
            format("', and this ndotl-bench reads only up to %d", format_version));
    read_rows(fs::path(path) / "summary.csv", "summary", results);
    return results;
}

void redraw_folder(const std::string &folder) {
    if (!fs::is_directory(folder) || !holds_results(folder))
        throw std::runtime_error(folder + ": not a result folder, which has a run.txt");
    Results results = read_summary(folder);
    for (const std::string &table : table_names)
        if (fs::path path = fs::path(folder) / (table + ".csv");
            table != "summary" && fs::exists(path))
            read_rows(path, table, results);

    Files files = draw_charts(results);
    files["report.md"] = report(results, files);
    write_files(folder, files);
    std::printf("The report is %s\n", (fs::path(folder) / "report.md").c_str());
}

} // namespace bench

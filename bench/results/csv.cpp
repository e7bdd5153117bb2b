// Writes and reads the tables.
#include "csv.h"

#include <cmath>
#include <cstdlib>
#include <map>
#include <set>

#include "support.h"

namespace bench {
namespace {

std::vector<std::string> columns_of(const std::string &table) {
    std::vector<std::string> columns = {"shader",     "workload", "implementation", "threads",
                                        "mpix_per_s", "spread",   "max_error"};
    const std::map<std::string, std::string> details = {
        {"working-set", "bytes"}, {"light-count", "lights"}, {"ladder", "change"}};
    if (details.count(table))
        columns.push_back(details.at(table));
    return columns;
}

// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
bool starts_like_formula(const std::string &text) {
    return text.find_first_of("=+-@'") == 0;
}

std::string text_cell(const std::string &text) {
    std::string cell = (starts_like_formula(text) ? "'" : "") + one_line(text);
    if (cell.find_first_of(",;\"") == std::string::npos)
        return cell;
    std::string quoted = "\"";
    for (char letter : cell)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

struct Record {
    int line;
    std::vector<std::string> cells;
};

std::vector<Record> split_records(const std::string &text, char separator) {
    std::vector<Record> records = {{1, {""}}};
    int line = 1;
    bool quoted = false;
    for (size_t i = 0; i < text.size(); i++) {
        char letter = text[i];
        std::string &cell = records.back().cells.back();
        bool ends_line = letter == '\n' || (letter == '\r' && text[i + 1] != '\n');
        line += ends_line;
        if (quoted && letter == '"' && text[i + 1] == '"')
            cell += text[i++];
        else if (letter == '"' && (quoted || trimmed(cell).empty()))
            quoted = !quoted;
        else if (!quoted && letter == separator)
            records.back().cells.emplace_back();
        else if (!quoted && ends_line)
            records.push_back({line, {""}});
        else
            cell += letter;
    }
    for (Record &record : records)
        for (std::string &cell : record.cells)
            cell = trimmed(one_line(cell));
    return records;
}

// "Mpix per s" is still mpix_per_s.
std::string as_column_name(std::string cell) {
    for (char &letter : cell)
        letter =
            letter == ' ' ? '_' : static_cast<char>(std::tolower(static_cast<uint8_t>(letter)));
    return cell;
}

struct Sheet {
    char separator;
    std::vector<std::string> header;
    std::vector<Record> records; // those below the header
};

// The separator is the one that makes some line a header.
Sheet find_sheet(const std::string &text) {
    for (char separator : {',', ';', '\t'}) {
        std::vector<Record> records = split_records(text, separator);
        for (auto record = records.begin(); record != records.end(); ++record) {
            std::vector<std::string> header = record->cells;
            std::transform(header.begin(), header.end(), header.begin(), as_column_name);
            if (contains(header, "shader") && header.size() > 1)
                return {separator, header, {record + 1, records.end()}};
        }
    }
    throw std::runtime_error("no line names the columns, as in " + join(columns_of(""), ",") +
                             ", with commas, semicolons or tabs between them");
}

// "4,400" and "4.400" are each 4400 in one country and 4.4 in another.
bool could_be_grouped(const std::string &number, size_t mark) {
    return mark >= 1 && mark <= 3 && number[0] != '0' && number.size() == mark + 4 &&
           number.find_first_not_of("0123456789", mark + 1) == std::string::npos;
}

double parse_number(std::string number, char separator) {
    bool percent = !number.empty() && number.back() == '%';
    number = trimmed(number, " %");

    size_t mark = number.find_last_of(".,");
    if (mark != std::string::npos) {
        char grouping = number[mark] == '.' ? ',' : '.';
        bool as_written = separator == ',' && number[mark] == '.';
        if (number.find(grouping) == std::string::npos && !as_written &&
            could_be_grouped(number, mark))
            throw std::runtime_error("could be thousands or a fraction; save the file without "
                                     "thousands separators, and with two or four decimals");
        for (size_t at = 0; (at = number.find(grouping)) != std::string::npos; number.erase(at, 1))
            if (number.find_first_not_of("0123456789", at + 1) != at + 4)
                throw std::runtime_error("is not a number");
        std::replace(number.begin(), number.end(), ',', '.');
    }

    char *end = nullptr;
    double value = std::strtod(number.c_str(), &end);
    if (number.empty() || *end || !std::isfinite(value) || value < 0)
        throw std::runtime_error("is not a number from 0 up, in digits with no spaces or units");
    return percent ? value / 100 : value;
}

class RowReader {
  public:
    RowReader(const Sheet &sheet, const Record &record) : sheet_(sheet), record_(record) {}

    Row read(const std::string &table) const {
        for (size_t i = sheet_.header.size(); i < record_.cells.size(); i++)
            if (!record_.cells[i].empty())
                throw std::runtime_error(format("line %d has more cells than the header; a number "
                                                "with a comma in it needs quotes",
                                                record_.line));
        double threads = number("threads");
        if (threads < 1 || threads > NDOTL_MAX_THREADS || threads != std::floor(threads))
            refuse("threads", "is not a thread count");
        if (number("mpix_per_s") == 0)
            refuse("mpix_per_s", "is not above 0");

        std::string detail, last_column = columns_of(table).back();
        if (last_column != "max_error")
            detail = table == "ladder" ? text(last_column) : format("%.0f", number(last_column));
        return {table,
                text("shader"),
                text("workload"),
                text("implementation"),
                static_cast<int>(threads),
                detail,
                number("mpix_per_s"),
                number("spread"),
                number("max_error")};
    }

  private:
    std::string cell(const std::string &column) const {
        const std::vector<std::string> &header = sheet_.header;
        size_t index = std::find(header.begin(), header.end(), column) - header.begin();
        return index < record_.cells.size() ? record_.cells[index] : "";
    }

    [[noreturn]] void refuse(const std::string &column, const std::string &cause) const {
        throw std::runtime_error(format("line %d: ", record_.line) + column + " '" + cell(column) +
                                 "' " + cause);
    }

    std::string text(const std::string &column) const {
        std::string value = cell(column);
        if (value.empty())
            refuse(column, "is empty");
        return value[0] == '\'' ? value.substr(1) : value;
    }

    double number(const std::string &column) const {
        try {
            return parse_number(cell(column), sheet_.separator);
        } catch (const std::runtime_error &cause) {
            refuse(column, cause.what());
        }
    }

    const Sheet &sheet_;
    const Record &record_;
};

} // namespace

std::string write_table(const std::string &table, const std::vector<Row> &rows) {
    std::string text = join(columns_of(table), ",") + "\n";
    for (const Row &row : rows) {
        // Never three decimals, which a reader could take for thousands.
        text += join({text_cell(row.shader), text_cell(row.workload), text_cell(row.implementation),
                      format(row.rate < 1 ? "%d,%.6f" : "%d,%.2f", row.threads, row.rate),
                      format("%.4f,%.3g", row.spread, row.max_error)},
                     ",");
        text += row.detail.empty() ? "\n" : "," + text_cell(row.detail) + "\n";
    }
    return text;
}

std::vector<Row> read_table(const std::string &table, const std::string &text) {
    if (text.find('\0') != std::string::npos)
        throw std::runtime_error(
            "this is UTF-16 or a workbook, not plain text; save it as CSV UTF-8");
    Sheet sheet = find_sheet(text);
    for (const std::string &column : columns_of(table))
        if (auto count = std::count(sheet.header.begin(), sheet.header.end(), column); count != 1)
            throw std::runtime_error((count ? "two columns are named " : "no column is named ") +
                                     column);

    std::vector<Row> rows;
    std::set<std::string> names;
    for (const Record &record : sheet.records) {
        if (join(record.cells, "").empty())
            continue;
        rows.push_back(RowReader(sheet, record).read(table));
        if (!names.insert(rows.back().name()).second)
            throw std::runtime_error(format("line %d repeats ", record.line) + rows.back().name());
    }
    return rows;
}

} // namespace bench

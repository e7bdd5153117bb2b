// The CSV files of a result folder. All have the summary's columns, and a series has one more.
#ifndef NDOTL_BENCH_RESULTS_CSV_H
#define NDOTL_BENCH_RESULTS_CSV_H

#include "results.h"

namespace bench {

// Each is a file, with ".csv" added.
inline const std::vector<std::string> table_names = {"summary", "working-set", "light-count",
                                                     "ladder", "read-back"};

std::string write_table(const std::string &table, const std::vector<Row> &rows);

// Also reads the file as a spreadsheet saves it: with semicolons or tabs, decimal commas, columns
// moved or added, a title, and empty rows. What it cannot be sure of it refuses, naming the line.
std::vector<Row> read_table(const std::string &table, const std::string &text);

} // namespace bench

#endif

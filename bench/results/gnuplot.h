// Draws a chart with one of the fixed scripts in bench/charts. All text reaches gnuplot in data
// files, where nothing is ever evaluated.
#ifndef NDOTL_BENCH_RESULTS_GNUPLOT_H
#define NDOTL_BENCH_RESULTS_GNUPLOT_H

#include <string>
#include <vector>

namespace bench {

// A bar, or a point on a line.
struct Mark {
    std::string name; // beside the bar, or at the end of the line that joins the marks of this name
    int color;        // 0xRRGGBB
    double x;         // a bar's length
    double y;
    std::string text; // a bar's figure, or a point's label on the x axis
};

struct Panel {
    std::string title;
    std::vector<Mark> marks;
    std::vector<Mark> guides; // for lines: an upright rule at x, with its text
};

struct Chart {
    std::string title, subtitle;
    std::vector<Panel> panels;
    int columns = 1;
    std::string x_label, y_label;
    bool log_x = false, log_y = false;
};

// Both return SVG.
std::string draw_bars(const Chart &chart);
std::string draw_lines(const Chart &chart);

} // namespace bench

#endif

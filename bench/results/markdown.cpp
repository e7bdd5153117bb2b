// Escapes text and lines up tables.
#include "markdown.h"

#include "results.h"
#include "support.h"

namespace bench {

std::string plain(const std::string &text) {
    auto in_word = [&](size_t i) { return i < text.size() && std::isalnum(uint8_t(text[i])); };
    const std::string special = "\\`*[]<>|&~$";
    std::string escaped;
    for (size_t i = 0; i < text.size(); i++) {
        bool emphasis = text[i] == '_' && !(i > 0 && in_word(i - 1) && in_word(i + 1));
        if (text[i] == '<') // not every dialect honours a backslash here
            escaped += "&lt;";
        else if (emphasis || special.find(text[i]) != std::string::npos)
            escaped += {'\\', text[i]};
        else
            escaped += text[i];
    }
    return one_line(escaped);
}

std::string markdown_table(std::vector<std::vector<std::string>> lines) {
    std::vector<std::string> rule;
    for (size_t column = 0; column < lines[0].size(); column++) {
        size_t width = 3;
        bool figures = true;
        for (size_t i = 0; i < lines.size(); i++) {
            std::string &cell = lines[i][column];
            cell = plain(cell);
            width = std::max(width, cell.size());
            figures = figures && (i == 0 || cell.empty() || std::isdigit(uint8_t(cell[0])));
        }
        for (std::vector<std::string> &line : lines)
            line[column].insert(figures ? 0 : line[column].size(), width - line[column].size(),
                                ' ');
        rule.push_back(std::string(width - 1, '-') + (figures ? ":" : "-"));
    }
    lines.insert(lines.begin() + 1, rule);

    std::string text;
    for (const std::vector<std::string> &line : lines)
        text += "| " + join(line, " | ") + " |\n";
    return text;
}

} // namespace bench

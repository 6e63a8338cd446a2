// Writes rows of cells in blocks, so that memory does not grow with their number.
#pragma once

#include "core/files/sink.h"
#include "core/motion/geometry.h"
#include "core/text/numbers.h"

namespace kinetape {

struct Dialect {
    DecimalMark mark = DecimalMark::Point;
    char separator = ',';

    static Dialect csv(DecimalMark mark) { return {mark, mark == DecimalMark::Comma ? ';' : ','}; }
    /// For the clipboard, from which spreadsheets take tabs and their own decimal mark.
    static Dialect pasted() { return {localDecimalMark(), '\t'}; }
};

class CsvRows {
public:
    CsvRows(Dialect dialect, Sink sink) : m_dialect(dialect), m_sink(std::move(sink)) {}

    template <typename... Cells> void add(const Cells&... cells) { (append(cells), ...); }
    void endRow();
    void finish();

private:
    /// One of Kinetape's own words, which need no quoting.
    void append(const char* word) { append(std::string_view(word)); }
    void append(std::string_view word);
    /// A user's text, which must reach a spreadsheet as one cell and never as a formula.
    void append(const QString& text);
    /// NaN leaves the cell empty.
    void append(double number);
    void append(std::optional<double> number);
    void append(Vec2 pair) { add(pair.x, pair.y); }

    Dialect m_dialect;
    Sink m_sink;
    std::string m_block;
};

} // namespace kinetape

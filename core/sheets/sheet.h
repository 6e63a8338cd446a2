// Rows of text cells. Every file format is converted to this before it is interpreted.
#pragma once

#include "core/text/message.h"

#include <string>
#include <string_view>
#include <vector>

namespace kinetape {

inline constexpr std::size_t maxTableBytes = 200'000'000; // bytes, also once unpacked
inline constexpr std::size_t maxColumns = 16'384;         // as in a spreadsheet
inline constexpr std::size_t maxCellBytes = 400;          // bytes; the rest of a cell is dropped

/// Stands for a letter that could not be decoded, in one byte rather than three.
inline constexpr char undecodedChar = '\x1a';

QString textOfCell(std::string_view cell);

Refusal damagedFile();
Refusal oversizedFile();

/// It takes about as much memory as the same cells take in a text file.
class Sheet {
public:
    /// Growing past `room` bytes throws a `Refusal`.
    explicit Sheet(std::size_t room) : m_byteLimit(room) {}

    void add(std::string_view cell);
    void addBlanks(std::size_t count);
    void endRow();

    std::size_t rows() const { return m_rows; }
    /// Frees unused memory, and returns the number of bytes still in use.
    std::size_t squeeze();
    /// The rows from `firstRow` on become the columns. Those above it become titles.
    Sheet transposed(std::size_t firstRow = 0) const;

    class Reader {
    public:
        explicit Reader(const Sheet& sheet) : m_rest(sheet.m_text) {}
        /// False after the last row. Throws a `Refusal` for a row with more than `maxColumns`.
        bool next(std::vector<std::string_view>& cells);

    private:
        std::string_view m_rest;
    };

    QString name;
    QStringList titles;        // titles that are not stored as rows
    bool isTransposed = false; // its rows are the columns of the file
    bool isCommaSeparated = false;
    bool storesNumbers = false; // as a workbook does, always with a decimal point

private:
    void reserveFor(std::size_t bytes);

    std::string m_text;
    std::size_t m_rows = 0;
    std::size_t m_byteLimit;
};

} // namespace kinetape

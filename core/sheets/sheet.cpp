#include "core/sheets/sheet.h"

#include <algorithm>

namespace kinetape {
namespace {

constexpr char cellEnd = '\x1f';
constexpr char rowEnd = '\x1e'; // which also ends the row's last cell

/// Removes it from `rest`, along with its `end`.
std::string_view takeUpTo(char end, std::string_view& rest)
{
    const std::string_view part = rest.substr(0, rest.find(end));
    rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    return part;
}

Refusal tooSparseSheet()
{
    return Refusal({QT_TRANSLATE_NOOP(
        "Core", "It spreads over far more cells than it fills. Copy the measurements to a new file.")});
}

} // namespace

QString textOfCell(std::string_view cell)
{
    return toQString(cell).replace(QChar(undecodedChar), QChar::ReplacementCharacter).simplified();
}

Refusal damagedFile()
{
    return Refusal(
        {QT_TRANSLATE_NOOP("Core", "It is damaged or cut short. Save it again from the program that made it.")});
}

Refusal oversizedFile()
{
    return Refusal(
        {QT_TRANSLATE_NOOP("Core", "Its contents are larger than the limit of 200 MB. Export fewer rows or columns.")});
}

void Sheet::reserveFor(std::size_t bytes)
{
    if (bytes > m_byteLimit - m_text.size())
        throw tooSparseSheet();
    // Reserved memory costs nothing until it is used, whereas growing in steps would briefly hold two copies.
    if (m_text.size() + bytes > std::max<std::size_t>(m_text.capacity(), 1 << 20))
        m_text.reserve(m_byteLimit);
}

void Sheet::add(std::string_view cell)
{
    cell = cell.substr(0, maxCellBytes);
    reserveFor(cell.size() + 1);
    m_text += cell;
    const auto isEnd = [](char letter) { return letter == cellEnd || letter == rowEnd; };
    std::replace_if(m_text.end() - std::ssize(cell), m_text.end(), isEnd, ' ');
    m_text += cellEnd;
}

void Sheet::addBlanks(std::size_t count)
{
    reserveFor(count);
    m_text.append(count, cellEnd);
}

void Sheet::endRow()
{
    if (!m_text.ends_with(cellEnd))
        addBlanks(1);
    m_text.back() = rowEnd;
    ++m_rows;
}

std::size_t Sheet::squeeze()
{
    m_text.shrink_to_fit();
    return m_text.size();
}

Sheet Sheet::transposed(std::size_t firstRow) const
{
    Sheet result(3 * m_text.size() + (1 << 16)); // with some room to fill out uneven rows
    result.name = name;
    result.storesNumbers = storesNumbers;
    std::vector<std::string_view> rows;
    std::string_view rest = m_text;
    for (std::size_t row = 0; row < m_rows; ++row) {
        const std::string_view text = takeUpTo(rowEnd, rest);
        if (row >= firstRow)
            rows.push_back(text);
        else
            result.titles += textOfCell(text.substr(0, maxCellBytes)).replace(QChar(cellEnd), u' ').simplified();
        if (rows.size() > maxColumns)
            throw tooSparseSheet();
    }
    while (!rows.empty()) {
        for (std::string_view& row : rows)
            result.add(takeUpTo(cellEnd, row));
        result.endRow();
        while (!rows.empty() && rows.back().empty())
            rows.pop_back();
    }
    result.squeeze();
    return result;
}

bool Sheet::Reader::next(std::vector<std::string_view>& cells)
{
    cells.clear();
    std::size_t start = 0;
    for (std::size_t place = 0; place < m_rest.size(); ++place) {
        const char letter = m_rest[place];
        if (letter != cellEnd && letter != rowEnd)
            continue;
        if (cells.size() == maxColumns)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "A row has more than %1 cells, which is the limit."),
                           {QString::number(maxColumns)}});
        cells.push_back(m_rest.substr(start, place - start));
        start = place + 1;
        if (letter == rowEnd)
            break;
    }
    m_rest.remove_prefix(start);
    return !cells.empty();
}

} // namespace kinetape

#include "core/tables/header_rows.h"

#include <algorithm>
#include <utility>

namespace kinetape {
namespace {

bool isUnitRow(const QStringList& row)
{
    return std::ranges::all_of(row, [](const QString& cell) { return cell.isEmpty() || TableUnit::named(cell); });
}

bool hasOneCell(const QStringList& row)
{
    return row.size() - row.count(QString()) < 2;
}

/// A spreadsheet's merged cells, such as "Position (cm)" over "x" and "y", leave a gap in the first column.
void joinMergedCells(HeaderRows& rows)
{
    if (rows.size() < 2)
        return;
    const QStringList& upper = rows[rows.size() - 2];
    const QStringList& lower = rows.back();
    const auto hasUnit = [](const QString& cell) { return Heading::read(cell).unit != nullptr; };
    const bool isMerged =
        upper.value(0).isEmpty() ? std::ranges::any_of(upper, hasUnit) : lower.value(0).isEmpty() && !hasOneCell(upper);
    if (!isMerged || isUnitRow(lower) || isUnitRow(upper))
        return;
    QStringList joined;
    QString above;
    for (qsizetype column = 0; column < std::max(upper.size(), lower.size()); ++column) {
        if (!upper.value(column).isEmpty() || lower.value(column).isEmpty())
            above = upper.value(column);
        joined += (above + u' ' + lower.value(column)).trimmed();
    }
    rows.push_back(joined);
}

std::ptrdiff_t understandingOf(const std::vector<Heading>& headings)
{
    return 2 * std::ranges::count_if(headings, [](const Heading& heading) { return heading.holds != Holds::Unknown; })
         + std::ranges::count_if(headings, [](const Heading& heading) { return heading.unit; });
}

} // namespace

std::vector<Heading> headingsIn(HeaderRows rows, std::size_t width)
{
    joinMergedCells(rows);
    std::vector<Heading> best(width);
    std::ptrdiff_t bestScore = -1;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const auto unitRow = std::find_if(row, rows.end(), isUnitRow);
        const bool hasNames = unitRow != row && (width == 1 || !hasOneCell(*row));
        std::vector<Heading> headings;
        for (qsizetype column = 0; std::cmp_less(column, width); ++column)
            headings.push_back(Heading::read(hasNames ? row->value(column) : QString(),
                                             unitRow == rows.end() ? QString() : unitRow->value(column)));
        const std::ptrdiff_t score = understandingOf(headings) + (hasNames ? 1 : 0);
        if (score > bestScore || (score == bestScore && score <= 1)) {
            best = std::move(headings);
            bestScore = score;
        }
    }
    return best;
}

} // namespace kinetape

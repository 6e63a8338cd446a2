#include "core/tables/header.h"

#include "core/sheets/sheet.h"

#include <QRegularExpression>

#include <utility>

namespace kinetape {
namespace {

QString withoutBrackets(QString cell)
{
    static const QRegularExpression wrapping(R"(^[(\[（]\s*(?:in\s+(?=\w))?|^(?:in|/)\s+(?=\w)|\s*[)\]）]$)");
    return cell.remove(wrapping);
}

/// A spreadsheet's merged cell has its text in its first column only.
QStringList withMergedCellsFilled(QStringList upper, const QStringList& lower)
{
    upper.resize(std::max(upper.size(), lower.size()));
    for (qsizetype column = 1; column < lower.size(); ++column) {
        if (upper[column].isEmpty() && !lower[column].isEmpty())
            upper[column] = upper[column - 1];
    }
    return upper;
}

bool groupsColumns(const WordRow& upper, const WordRow& names)
{
    const bool repeats = std::ranges::adjacent_find(upper.cells) != upper.cells.end();
    return !upper.hasNumbers && (upper.filled() < names.filled() || repeats);
}

/// "Position (cm)" applies to the "x" and the "Trial 1" below it, but not to a "v" that happens to stand beside them.
bool appliesTo(const QString& upper, const QString& lower)
{
    const Heading own = Heading::read(lower);
    const ColumnKind group = Heading::read(upper).holds;
    const bool isOnlyAnAxis =
        own.name.isEmpty() && own.holds == ColumnKind::Position && own.axis && !own.unit.isStated();
    return own.holds == ColumnKind::Unknown || isOnlyAnAxis
        || (isMotionQuantity(group) && dimensionOf(group) == dimensionOf(own.holds));
}

/// As in a logger's "Time: 100, Distance: 25".
QString nameBeside(std::span<const Cell> row, std::size_t column)
{
    const std::string_view before = column > 0 && column < row.size() ? row[column - 1].text : "";
    return before.ends_with(':') || before.ends_with('=') ? textOfCell(before).chopped(1) : QString();
}

bool isUnitOf(const Heading& heading, const Cell& cell)
{
    const auto named =
        cell.isWord() && cell.text.front() >= 'a' && !heading.unit.isStated() ? unitFromText(cell.text) : nullptr;
    return named
        && (heading.holds == ColumnKind::Unknown
                ? named->unit.kind == dimension::time || named->unit.kind == dimension::length
                : named->unit.kind == dimensionOf(heading.holds));
}

/// After "t1 (s)" and "t2 (s)", a bare "Mean" is their mean.
void continueTrials(const Heading& earlier, const Heading& last, Heading& heading)
{
    const bool isSameKind =
        heading.holds == ColumnKind::Unknown || dimensionOf(heading.holds) == dimensionOf(last.holds);
    if (!heading.is(Qualifier::Mean) || heading.isNamed || !isMotionQuantity(last.holds) || earlier.holds != last.holds
        || !isSameKind)
        return;
    heading.holds = last.holds;
    heading.axis = last.axis;
    heading.isNamed = last.isNamed;
    if (!heading.unit.isStated())
        heading.unit = last.unit;
}

/// The rows of a header, from the top down.
struct HeaderRows {
    ColumnTitle titleOf(qsizetype column) const
    {
        ColumnTitle title{.name = words.value(namesIndex).value(column),
                          .group = namesIndex > 0 ? words[0].value(column) : ""};
        QString text;
        for (qsizetype layer = words.size() - 1; layer >= 0; --layer) {
            const QString cell = words[layer].value(column);
            const bool isOwnName = layer == namesIndex && !ownNames.value(column).isEmpty();
            if (text.isEmpty() || isOwnName || appliesTo(cell, text))
                text = (text + u' ' + cell).trimmed();
            title.fullName = (cell + u' ' + title.fullName).trimmed();
        }
        const QString unit = withoutBrackets(units.value(column));
        title.heading = Heading::read(unit.isEmpty() || unit == "-" ? text : text + " (" + unit + ')');
        return title;
    }

    QList<QStringList> words;
    qsizetype namesIndex = 0;
    QStringList ownNames; // the names before merged cells are filled in
    QStringList units;
};

HeaderRows headerRowsAround(const WordRows& rows, std::size_t names, std::ptrdiff_t numericColumns)
{
    HeaderRows layers;
    if (names > 0 && !isTitle(rows[names - 1], numericColumns) && groupsColumns(rows[names - 1], rows[names])) {
        layers.words += rows[names - 1].cells;
        layers.namesIndex = 1;
    }
    for (std::size_t index = names; index < rows.size(); ++index) {
        const WordRow& row = rows[index];
        if ((index > names || row.filled() > 1) && !isTitle(row, numericColumns) && isUnitRow(row))
            layers.units = row.cells;
        else if (index == names || (!isTitle(row, numericColumns) && !row.hasNumbers))
            layers.words += row.cells;
    }
    layers.ownNames = layers.words.value(layers.namesIndex);
    for (qsizetype layer = layers.words.size() - 2; layer >= 0; --layer)
        layers.words[layer] = withMergedCellsFilled(layers.words[layer], layers.words[layer + 1]);
    return layers;
}

} // namespace

QString remarkIn(const QString& cell)
{
    static const QRegularExpression lead(R"(\s(in|en|em)\s)");
    return cell.contains(lead) ? cell : QString();
}

Header::Header(WordRows rows, std::span<const Cell> firstRow)
{
    // Names that were lined up by eye have more tabs between them than the numbers have.
    for (WordRow& row : rows) {
        if (std::cmp_equal(row.filled(), firstRow.size()) && std::ranges::none_of(firstRow, &Cell::isBlank))
            row.cells.removeAll(QString());
    }
    const auto numericColumns = std::ranges::count_if(firstRow, [](const Cell& cell) { return !cell.isWord(); });
    const std::optional<std::size_t> namesRow = rowOfNames(rows, numericColumns);
    const HeaderRows layers = namesRow ? headerRowsAround(rows, *namesRow, numericColumns) : HeaderRows();
    names = namesRow ? rows[*namesRow].cells : QStringList();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!namesRow || index < *namesRow || isTitle(rows[index], numericColumns))
            titles += rows[index].asTitle();
    }
    for (std::size_t column = 0; column < std::max(firstRow.size(), static_cast<std::size_t>(names.size())); ++column) {
        const QString beside = namesRow ? QString() : nameBeside(firstRow, column);
        columns.push_back(beside.isEmpty() ? layers.titleOf(static_cast<qsizetype>(column))
                                           : ColumnTitle{Heading::read(beside), beside, {}, beside});
        columns.back().hasUnitBeside =
            column + 1 < firstRow.size() && isUnitOf(columns.back().heading, firstRow[column + 1]);
        if (column >= firstRow.size() || !firstRow[column].isNumber())
            titles += remarkIn(columns.back().name);
        if (column >= 2)
            continueTrials(columns[column - 2].heading, columns[column - 1].heading, columns[column].heading);
    }
}

} // namespace kinetape

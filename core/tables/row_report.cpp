#include "core/tables/row_report.h"

#include <algorithm>
#include <array>
#include <map>

namespace kinetape {
namespace {

/// In the order in which they are reported.
constexpr auto rowReasons = std::to_array<std::pair<RowStatus, Text>>({
    //: This and the next texts say what became of a row of an imported table.
    {RowStatus::Used, QT_TRANSLATE_NOOP("Core", "used")},
    {RowStatus::Heading, QT_TRANSLATE_NOOP("Core", "heading")},
    {RowStatus::Empty, QT_TRANSLATE_NOOP("Core", "empty")},
    {RowStatus::Note, QT_TRANSLATE_NOOP("Core", "a note")},
    {RowStatus::Summary, QT_TRANSLATE_NOOP("Core", "a total or a mean")},
    {RowStatus::ExtraCells, QT_TRANSLATE_NOOP("Core", "too many cells")},
    {RowStatus::OtherTable, QT_TRANSLATE_NOOP("Core", "another table")},
    {RowStatus::OtherRun, QT_TRANSLATE_NOOP("Core", "another run")},
    {RowStatus::Missing, QT_TRANSLATE_NOOP("Core", "a value is missing")},
    {RowStatus::NotANumber, QT_TRANSLATE_NOOP("Core", "not a number")},
    {RowStatus::OutOfOrder, QT_TRANSLATE_NOOP("Core", "time out of order")},
    {RowStatus::ShortRun, QT_TRANSLATE_NOOP("Core", "too short a run")},
    {RowStatus::OutsideTimeRange, QT_TRANSLATE_NOOP("Core", "outside the chosen times")},
});

/// The first few ranges of row numbers, as in "3, 7–9…".
class RowList {
public:
    void add(std::size_t number)
    {
        if (!m_ranges.empty() && m_ranges.back().second + 1 == number)
            ++m_ranges.back().second;
        else if (m_ranges.size() < 5)
            m_ranges.emplace_back(number, number);
        else
            m_hasMore = true;
    }

    QString text() const
    {
        QStringList parts;
        for (const auto& [first, last] : m_ranges)
            parts += QString::number(first) + (first == last ? QString() : u'–' + QString::number(last));
        return parts.join(", ") + (m_hasMore ? "…" : "");
    }

    bool isOne() const { return m_ranges.size() == 1 && m_ranges[0].first == m_ranges[0].second; }

private:
    std::vector<std::pair<std::size_t, std::size_t>> m_ranges;
    bool m_hasMore = false;
};

} // namespace

QString reasonFor(RowStatus status)
{
    return translated(std::ranges::find(rowReasons, status, &std::pair<RowStatus, Text>::first)->second);
}

RowStatus initialRowStatus(const Table& table, std::size_t row)
{
    const RowRole role = (*table.roles)[row];
    if (role.kind == RowRole::Heading || role.kind == RowRole::Empty)
        return role.kind == RowRole::Heading ? RowStatus::Heading : RowStatus::Empty;
    if (role.table != table.place)
        return RowStatus::OtherTable;
    switch (role.kind) {
    case RowRole::Note: return RowStatus::Note;
    case RowRole::Summary: return RowStatus::Summary;
    case RowRole::ExtraCells: return RowStatus::ExtraCells;
    default: return RowStatus::OtherRun;
    }
}

RowReport::RowReport(const Table& table) : m_fates(table.roles->size()), m_isTransposed(table.isTransposed)
{
    for (std::size_t row = 0; row < m_fates.size(); ++row)
        m_fates[row] = initialRowStatus(table, row);
}

void RowReport::note(std::size_t row, RowStatus status)
{
    if (m_fates[row] != RowStatus::Used)
        m_fates[row] = status;
}

RowReport::Totals RowReport::totals() const
{
    Totals totals;
    std::map<RowStatus, RowList> skipped;
    for (std::size_t row = 0; row < m_fates.size(); ++row) {
        totals.used += m_fates[row] == RowStatus::Used ? 1U : 0U;
        if (isSkipped(m_fates[row])) {
            ++totals.skipped;
            skipped[m_fates[row]].add(row + 1);
        }
    }
    totals.counts = Message{m_isTransposed ? QT_TRANSLATE_NOOP("Core", "%1 columns used, %2 skipped.")
                                           : QT_TRANSLATE_NOOP("Core", "%1 rows used, %2 skipped."),
                            {QString::number(totals.used), QString::number(totals.skipped)}}
                        .translated();
    for (const auto& [status, reason] : rowReasons) {
        if (!skipped.contains(status))
            continue;
        const RowList& rows = skipped.at(status);
        const Text ofRows =
            rows.isOne() ? QT_TRANSLATE_NOOP("Core", "Row %1: %2.") : QT_TRANSLATE_NOOP("Core", "Rows %1: %2.");
        const Text ofColumns =
            rows.isOne() ? QT_TRANSLATE_NOOP("Core", "Column %1: %2.") : QT_TRANSLATE_NOOP("Core", "Columns %1: %2.");
        totals.reasons += Message{m_isTransposed ? ofColumns : ofRows, {rows.text(), translated(reason)}}.translated();
    }
    return totals;
}

} // namespace kinetape

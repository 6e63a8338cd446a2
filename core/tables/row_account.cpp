#include "core/tables/row_account.h"

#include <algorithm>
#include <array>
#include <map>

namespace kinetape {
namespace {

/// In the order in which they are reported.
constexpr auto rowReasons = std::to_array<std::pair<Fate, Text>>({
    //: This and the next texts say what became of a row of an imported table.
    {Fate::Used, QT_TRANSLATE_NOOP("Core", "used")},
    {Fate::Heading, QT_TRANSLATE_NOOP("Core", "heading")},
    {Fate::Empty, QT_TRANSLATE_NOOP("Core", "empty")},
    {Fate::Note, QT_TRANSLATE_NOOP("Core", "a note")},
    {Fate::Summary, QT_TRANSLATE_NOOP("Core", "a total or a mean")},
    {Fate::ExtraCells, QT_TRANSLATE_NOOP("Core", "too many cells")},
    {Fate::OtherTable, QT_TRANSLATE_NOOP("Core", "another table")},
    {Fate::OtherRun, QT_TRANSLATE_NOOP("Core", "another run")},
    {Fate::Missing, QT_TRANSLATE_NOOP("Core", "a value is missing")},
    {Fate::NotANumber, QT_TRANSLATE_NOOP("Core", "not a number")},
    {Fate::OutOfOrder, QT_TRANSLATE_NOOP("Core", "time out of order")},
    {Fate::ShortRun, QT_TRANSLATE_NOOP("Core", "too short a run")},
    {Fate::OutsideStretch, QT_TRANSLATE_NOOP("Core", "outside the chosen times")},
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

QString reasonFor(Fate fate)
{
    return translated(std::ranges::find(rowReasons, fate, &std::pair<Fate, Text>::first)->second);
}

Fate fateBeforeChoosing(const Table& table, std::size_t row)
{
    const RowRole role = (*table.roles)[row];
    if (role.kind == RowRole::Heading || role.kind == RowRole::Empty)
        return role.kind == RowRole::Heading ? Fate::Heading : Fate::Empty;
    if (role.table != table.place)
        return Fate::OtherTable;
    switch (role.kind) {
    case RowRole::Note: return Fate::Note;
    case RowRole::Summary: return Fate::Summary;
    case RowRole::ExtraCells: return Fate::ExtraCells;
    default: return Fate::OtherRun;
    }
}

RowAccount::RowAccount(const Table& table) : m_fates(table.roles->size()), m_isTransposed(table.isTransposed)
{
    for (std::size_t row = 0; row < m_fates.size(); ++row)
        m_fates[row] = fateBeforeChoosing(table, row);
}

void RowAccount::note(std::size_t row, Fate fate)
{
    if (m_fates[row] != Fate::Used)
        m_fates[row] = fate;
}

RowAccount::Totals RowAccount::totals() const
{
    Totals totals;
    std::map<Fate, RowList> skipped;
    for (std::size_t row = 0; row < m_fates.size(); ++row) {
        totals.used += m_fates[row] == Fate::Used ? 1U : 0U;
        if (isSkipped(m_fates[row])) {
            ++totals.skipped;
            skipped[m_fates[row]].add(row + 1);
        }
    }
    totals.counts = Message{m_isTransposed ? QT_TRANSLATE_NOOP("Core", "%1 columns used, %2 skipped.")
                                           : QT_TRANSLATE_NOOP("Core", "%1 rows used, %2 skipped."),
                            {QString::number(totals.used), QString::number(totals.skipped)}}
                        .translated();
    for (const auto& [fate, reason] : rowReasons) {
        if (!skipped.contains(fate))
            continue;
        const RowList& rows = skipped.at(fate);
        const Text ofRows =
            rows.isOne() ? QT_TRANSLATE_NOOP("Core", "Row %1: %2.") : QT_TRANSLATE_NOOP("Core", "Rows %1: %2.");
        const Text ofColumns =
            rows.isOne() ? QT_TRANSLATE_NOOP("Core", "Column %1: %2.") : QT_TRANSLATE_NOOP("Core", "Columns %1: %2.");
        totals.reasons += Message{m_isTransposed ? ofColumns : ofRows, {rows.text(), translated(reason)}}.translated();
    }
    return totals;
}

} // namespace kinetape

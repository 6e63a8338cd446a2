#include "core/tables/table_finder.h"

#include "core/sheets/cell_reader.h"
#include "core/tables/summary_rows.h"
#include "core/tables/table_builder.h"
#include "core/text/lexicon.h"

#include <QRegularExpression>

#include <utility>

namespace kinetape {
namespace {

using Cells = std::span<const Cell>;

constexpr std::size_t maxCells = 200'000'000;
constexpr std::size_t maxWordRows = 12; // the most rows of text that are examined above or below a table

bool isRunTitle(const QString& note)
{
    static const QRegularExpression numbered(R"(^\W*(\p{L}+)\W*\d)");
    const Term* term = termFor(withoutAccents(numbered.match(note).captured(1)));
    return term && term->qualifiers.testFlag(Qualifier::Trial);
}

class TableFinder {
public:
    TableFinder(std::shared_ptr<const Sheet> sheet, std::size_t& columnsLeft)
        : m_sheet(std::move(sheet)), m_reader(*m_sheet), m_columnsLeft(columnsLeft)
    {
        m_roles->reserve(m_sheet->rows());
    }

    std::vector<Table> find(const Checkpoint& checkpoint)
    {
        while (m_reader.next()) {
            const RowRole::Kind kind = roleOf(m_reader.cells);
            m_roles->push_back({kind, static_cast<std::uint8_t>(m_current % Table::maxPerSheet)});
            if (checkpoint && m_roles->size() % 2048 == 0)
                checkpoint();
        }
        if (!m_tables.empty())
            takeNotes({});
        std::vector<Table> tables;
        for (TableBuilder& builder : m_tables) {
            builder.table.roles = m_roles;
            tables.push_back(builder.finish(m_sheet));
        }
        return tables;
    }

private:
    std::size_t rowNumber() const { return m_roles->size(); }
    bool awaitsNumbers() const { return m_tables.empty() || m_hasHeading; }

    RowRole::Kind roleOf(Cells row)
    {
        if (std::ranges::all_of(row, &Cell::isBlank))
            return RowRole::Empty;
        const bool hasNumbers = std::ranges::any_of(row, &Cell::isNumber);
        if (awaitsNumbers() ? !hasNumbers || belongsToHeading(row)
                            : !hasNumbers && std::ranges::any_of(row, &Cell::isWord))
            return addWords(row);

        bool startsRun = true;
        if (awaitsNumbers())
            openTable({m_words, row}, row);
        else
            startsRun = !m_words.empty() && takeNotes(row);
        if (startsRun)
            m_summaries.startRun();
        if (m_summaries.isSummary(row))
            return RowRole::Summary;
        // A row has extra cells when a decimal comma was typed in a comma-separated file.
        if (const std::size_t width = m_tables[m_current].header.columns.size();
            m_sheet->isCommaSeparated && row.size() > width && row[width].isNumber())
            return RowRole::ExtraCells;
        m_tables[m_current].add(rowNumber(), row, m_columnsLeft);
        if (m_sheet->rows() > maxCells / std::max<std::size_t>(1, m_tables[m_current].table.columns.size()))
            throw tooManyCells();
        return startsRun ? RowRole::FirstOfRun : RowRole::Numbers;
    }

    /// A heading may have numbers in it, as "t, 100 g, 200 g" has, and so may a setting above it.
    bool belongsToHeading(Cells row) const
    {
        const std::vector<Cell> next = m_reader.nextRowOfNumbers();
        const auto leading = static_cast<std::size_t>(std::ranges::find_if(next, &Cell::isNumber) - next.begin());
        const bool lacksLeading = !next.empty() && (leading >= row.size() || !row[leading].isNumber());
        const WordRow words(row);
        if (m_hasHeading)
            return lacksLeading
                && (!words.hasNumbers
                    || (leading < row.size()
                        && Heading::read(words.cells.value(static_cast<qsizetype>(leading))).unit.meaning));
        const auto numbersIn = [](Cells cells) { return std::ranges::count_if(cells, &Cell::isNumber); };
        return lacksLeading || (numbersIn(row) == 1 && numbersIn(next) > 1 && row.front().isWord());
    }

    RowRole::Kind addWords(Cells row)
    {
        const WordRow& words = m_words.emplace_back(row);
        m_wordRows.push_back(rowNumber());
        m_hasHeading = m_hasHeading || isHeading(words);
        if (m_words.size() > maxWordRows) {
            // Drops a one-cell remark rather than a row that may be the header, but keeps the units that it states.
            const auto remark = std::ranges::find(m_words.begin(), m_words.end() - 1, 1, &WordRow::filled);
            const auto place = remark == m_words.end() - 1 ? 0 : remark - m_words.begin();
            addUnitsOf(m_words.begin()[place].asTitle(), m_units);
            m_words.erase(m_words.begin() + place);
            m_wordRows.erase(m_wordRows.begin() + place);
        }
        return m_tables.empty() ? RowRole::Heading : RowRole::Note;
    }

    bool isHeading(const WordRow& words) const
    {
        if (m_tables.empty())
            return words.filled() > 1 && !words.hasNumbers && words.motionNames() > 0;
        const TableBuilder& builder = m_tables[m_current];
        // A row or two of numbers with no heading are more likely settings than a table.
        const bool followsSettings = builder.table.numberRows <= 2 && builder.header.names.isEmpty();
        return words.cells == builder.header.names
            || (words.filled() > 1
                && (followsSettings || words.knownNames() > 1
                    || words.motionNames() > (builder.table.numberRows <= 2 ? 0 : 1)));
    }

    void openTable(Header header, Cells firstRow)
    {
        std::vector<Heading> units = std::exchange(m_units, {});
        for (const QString& title : (m_tables.empty() ? m_sheet->titles : QStringList()) + header.titles)
            addUnitsOf(title, units);
        const auto continues = [&](const TableBuilder& builder) { return builder.continuesUnder(header, units); };
        m_current = static_cast<std::size_t>(std::ranges::find_if(m_tables, continues) - m_tables.begin());
        if (m_current == Table::maxPerSheet)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "It has more than %1 tables with different headings. Copy the "
                                                     "measurements to a new file."),
                           {QString::number(Table::maxPerSheet)}});
        if (m_current == m_tables.size()) {
            const bool isNarrow = !m_words.empty() && std::cmp_less(m_words.back().cells.size(), firstRow.size())
                               && m_words.back().motionNames() > 0;
            m_tables.push_back(
                {{.place = static_cast<std::uint8_t>(m_current), .firstRow = rowNumber(), .titleUnits = units},
                 std::move(header),
                 isNarrow});
        }
        for (const std::size_t row : m_wordRows)
            (*m_roles)[row].kind = RowRole::Heading;
        m_words.clear();
        m_wordRows.clear();
        m_hasHeading = false;
    }

    /// A note among the numbers or below them may give units. Returns whether one names a new run, as "Trial 2" does.
    bool takeNotes(Cells nextRow)
    {
        bool namesARun = false;
        for (const WordRow& words : m_words) {
            addUnitsOf(words.asTitle(), m_units);
            namesARun |= isRunTitle(words.asTitle());
        }
        if (namesARun && !m_units.empty() && !nextRow.empty()) { // the units then apply to that run only
            Header header = m_tables[m_current].header;
            header.titles.clear();
            openTable(std::move(header), nextRow);
        }
        for (const Heading& unit : std::exchange(m_units, {}))
            addUnit(unit, m_tables[m_current].table.titleUnits);
        m_words.clear();
        m_wordRows.clear();
        return namesARun;
    }

    std::shared_ptr<const Sheet> m_sheet;
    CellReader m_reader;
    std::size_t& m_columnsLeft;
    std::shared_ptr<std::vector<RowRole>> m_roles = std::make_shared<std::vector<RowRole>>();
    std::deque<TableBuilder> m_tables;
    std::size_t m_current = 0;
    WordRows m_words; // the rows of text since the last row of numbers
    std::deque<std::size_t> m_wordRows;
    bool m_hasHeading = false;    // whether one of those rows is a header
    std::vector<Heading> m_units; // the units that those rows state
    SummaryRows m_summaries;
};

} // namespace

std::vector<Table> tablesIn(const std::shared_ptr<const Sheet>& sheet, std::size_t& columnsLeft,
                            const Checkpoint& checkpoint)
{
    return TableFinder(sheet, columnsLeft).find(checkpoint);
}

} // namespace kinetape

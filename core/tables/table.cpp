#include "core/tables/table.h"

#include "core/tables/header_rows.h"
#include "core/tables/notation.h"
#include "core/text/message.h"

#include <QTextStream>

#include <map>
#include <utility>

namespace kinetape {
namespace {

constexpr qint64 largestTable = 200'000'000; // bytes
constexpr std::size_t mostCells = 120'000'000;
constexpr double none = std::numeric_limits<double>::quiet_NaN();

void refuseUnlessText(const QByteArray& start)
{
    const auto startsWithAny = [&start](std::initializer_list<const char*> marks) {
        return std::ranges::any_of(marks, [&start](const char* mark) { return start.startsWith(mark); });
    };
    if (startsWithAny({"PK\x03\x04", "\xD0\xCF\x11\xE0"}))
        throw Refusal({QT_TRANSLATE_NOOP(
            "Core",
            "It is a workbook or an archive. Save or export the table as CSV, or copy its cells and paste them.")});
    if (startsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF8", "%PDF", "RIFF"}) || start.mid(4, 4) == "ftyp")
        throw Refusal({QT_TRANSLATE_NOOP(
            "Core", "It is a picture, a video or a PDF. Export the measured numbers as CSV instead.")});
    if (startsWithAny({"<?xml", "<Document"}))
        throw Refusal({QT_TRANSLATE_NOOP(
            "Core", "It is another program’s own project file. Export the data from that program as CSV or text.")});
}

std::string decoded(QIODevice& source, const Checkpoint& checkpoint)
{
    const auto refuseSize = [] {
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "It is larger than the limit of 200 MB. Export fewer rows or columns.")});
    };
    if (source.size() > largestTable)
        refuseSize();
    refuseUnlessText(source.peek(16));
    QTextStream stream(&source);
    std::string text;
    for (qint64 length = 0; !stream.atEnd();) {
        const QString part = stream.read(1 << 20);
        if (part.contains(QChar::Null))
            throw Refusal({QT_TRANSLATE_NOOP("Core", "It is not text. Export the table as CSV.")});
        length += part.size();
        if (length > largestTable)
            refuseSize();
        text += part.toStdString();
        if (checkpoint)
            checkpoint();
    }
    return text;
}

/// Sorts rows into headings and numbers as they come.
class TableBuilder {
public:
    explicit TableBuilder(char separator) : m_separator(separator) {}

    void add(std::span<const Cell> row)
    {
        const auto numbers = std::ranges::count(row, Cell::Kind::Number, &Cell::kind);
        const auto words = std::ranges::count(row, Cell::Kind::Word, &Cell::kind);
        if (words > 0 && (numbers < 2 || (words > numbers && m_table.rows == 0))) {
            addWords(row);
            if (m_table.rows > 0 && numbers > 0)
                ++m_table.rows; // it may be a point with a slip in it, so it counts as skipped
        } else if (numbers > 0 && isSummary(row)) {
            ++m_table.rows;
        } else if (numbers > 0) {
            if (m_table.rows == 1 && firstRowWasNames(row))
                demoteFirstRow();
            addNumbers(row);
        }
    }

    Table finish()
    {
        if (m_table.rows == 0)
            throw Refusal({QT_TRANSLATE_NOOP(
                "Core", "It has no rows of numbers. A table needs a column of times and a column of positions.")});
        m_notation.refuseDoubtfulMarks();
        refuseSplitDecimals();
        std::map<QString, int> uses;
        const std::vector<Heading> headings = headingsIn(m_firstHeader, m_table.columns.size());
        for (const Heading& heading : headings)
            ++uses[heading.name];
        for (std::size_t index = 0; index < headings.size(); ++index) {
            Column& column = m_table.columns[index];
            column.heading = headings[index];
            m_notation.completeHeading(index, column.heading);
            column.values.resize(m_table.rows, none);
            for (double& value : column.values)
                value *= column.heading.factor;
            const QString& name = column.heading.name;
            const bool isUsable = uses[name] == 1 && !name.contains(QChar::ReplacementCharacter)
                               && Cell(name.toStdString()).kind == Cell::Kind::Word;
            column.label = isUsable ? name : QString::number(index + 1);
        }
        return std::move(m_table);
    }

private:
    /// Such as "Total" or "Mean", where the first row has no label.
    bool isSummary(std::span<const Cell> row) const
    {
        return m_table.rows > 1 && row[0].kind == Cell::Kind::Word && m_firstRow[0].kind != Cell::Kind::Word;
    }

    void addWords(std::span<const Cell> row)
    {
        const bool followsNote = m_table.rows == 1; // one row of numbers alone is a date, settings, or a heading
        if (followsNote)
            demoteFirstRow();
        addHeader(row);
        const std::vector<Heading> named =
            followsNote ? headingsIn({m_header.back()}, row.size()) : std::vector<Heading>();
        if (std::ranges::any_of(
                named, [](const Heading& heading) { return heading.holds == Holds::Time && !heading.name.isEmpty(); }))
            m_header.erase(m_header.begin(), m_header.end() - 1);
    }

    void addHeader(std::span<const Cell> row)
    {
        QStringList cells;
        for (const Cell& cell : row) {
            const QString text = QString::fromStdString(cell.text);
            // Between spaces, "x (m)" and "x in m" arrive in pieces.
            const bool joins = m_separator == ' ' && !cells.isEmpty() && !TableUnit::named(cells.front())
                            && (text.startsWith(u'(') || text.startsWith(u'[') || text == "/" || text == "in"
                                || cells.back().endsWith(" /") || cells.back().endsWith(" in")
                                || cells.back().count(u'(') > cells.back().count(u')'));
            if (joins)
                cells.back() += u' ' + text;
            else if (!cells.isEmpty() || text != "#" || m_separator != ' ')
                cells += text;
        }
        m_header.push_back(cells);
        if (m_header.size() > 8)
            m_header.pop_front();
    }

    /// As when runs are named by their masses, with a word or nothing above the times.
    bool firstRowWasNames(std::span<const Cell> second) const
    {
        const auto leading =
            static_cast<std::size_t>(std::ranges::find(second, Cell::Kind::Number, &Cell::kind) - second.begin());
        if (leading >= m_firstRow.size() || m_firstRow[leading].kind == Cell::Kind::Number)
            return false;
        const std::vector<Heading> named = headingsIn(m_firstHeader, second.size());
        return std::ranges::count(named, Holds::Time, &Heading::holds) == 0;
    }

    void demoteFirstRow()
    {
        m_table = {};
        m_notation = {};
        const HeaderRows later = std::exchange(m_header, m_firstHeader);
        addHeader(m_firstRow);
        m_header.insert(m_header.end(), later.begin(), later.end());
    }

    void addNumbers(std::span<const Cell> row)
    {
        if (m_table.rows == 0) {
            m_firstHeader = m_header;
            m_firstRow.assign(row.begin(), row.end());
        } else if (!m_header.empty()) {
            refuseAnotherLayout();
        }
        m_header.clear();
        for (std::size_t index = 0; index < row.size(); ++index) {
            if (row[index].kind != Cell::Kind::Number)
                continue;
            m_table.columns.resize(std::max(m_table.columns.size(), index + 1));
            std::vector<double>& values = m_table.columns[index].values;
            values.resize(m_table.rows, none);
            values.push_back(row[index].value);
            m_notation.note(index, row[index]);
        }
        if (++m_table.rows * m_table.columns.size() > mostCells)
            throw Refusal(
                {QT_TRANSLATE_NOOP("Core", "It has more than 120 million cells. Export fewer rows or columns.")});
    }

    /// Runs may be stacked, each under its own heading, but only if their columns mean the same.
    void refuseAnotherLayout()
    {
        if (m_header == std::exchange(m_lastHeader, m_header) || m_header.back().size() < 2)
            return;
        const std::vector<Heading> first = headingsIn(m_firstHeader, m_table.columns.size());
        const std::vector<Heading> later = headingsIn(m_header, m_table.columns.size());
        const auto meaning = [](const Heading& heading) { return std::pair(heading.holds, heading.unit); };
        const auto isKnown = [](const Heading& heading) { return heading.holds != Holds::Unknown; };
        if (std::ranges::count_if(later, isKnown) >= 2 && !std::ranges::equal(first, later, {}, meaning, meaning))
            throw Refusal({QT_TRANSLATE_NOOP("Core", "After %1 rows, another table begins with different columns or "
                                                     "units (%2). Put each table in a file of its own."),
                           {QString::number(m_table.rows), m_header.back().join(", ").left(80)}});
    }

    void refuseSplitDecimals() const
    {
        const auto isNarrower = [this](const QStringList& row) {
            return std::cmp_less(row.size(), m_table.columns.size());
        };
        if (m_separator == ',' && !m_notation.hasMarks() && !m_firstHeader.empty()
            && std::ranges::all_of(m_firstHeader, isNarrower)
            && Heading::read(m_firstHeader.back().front()).holds != Holds::Unknown)
            throw Refusal({QT_TRANSLATE_NOOP(
                "Core", "Its rows have more cells than its heading, so its commas may be decimal commas. "
                        "Export it with semicolons or tabs; for a bare list of positions, give the rate.")});
    }

    char m_separator;
    Table m_table;
    HeaderRows m_header; // the rows of words since the last numbers
    HeaderRows m_firstHeader;
    HeaderRows m_lastHeader;
    std::vector<Cell> m_firstRow;
    Notation m_notation;
};

} // namespace

bool Column::hasNumbers() const
{
    return std::ranges::any_of(values, [](double value) { return !std::isnan(value); });
}

Table readTable(QIODevice& source, bool isList, const Checkpoint& checkpoint)
{
    const std::string text = decoded(source, checkpoint);
    const char separator = separatorOf(text, isList);
    TableBuilder builder(separator);
    std::size_t rows = 0;
    splitRows(text, separator, [&](std::span<const Cell> row) {
        builder.add(row);
        if (checkpoint && ++rows % 8192 == 0)
            checkpoint();
    });
    return builder.finish();
}

} // namespace kinetape

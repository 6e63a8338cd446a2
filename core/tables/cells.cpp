#include "core/tables/cells.h"

#include "core/text/message.h"

#include <csv.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

namespace kinetape {
namespace {

constexpr std::size_t mostCellsInARow = 10'000;

bool isMissingValue(std::string word)
{
    std::ranges::transform(word, word.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    const bool isSpreadsheetError =
        (word.starts_with('#') && word.size() < 12
         && (word.ends_with('!') || word.ends_with('?') || word.starts_with("#n") || word.starts_with("##")))
        || word.starts_with("err:");
    return isSpreadsheetError || word == "-" || word == "--" || word == "–" || word == "na" || word == "n/a"
        || word == "null" || word == "none";
}

/// Spells a number in ASCII: full-width digits, a true minus, and no thin spaces between thousands.
std::string withPlainSigns(const std::string& number)
{
    if (std::ranges::all_of(number, [](unsigned char byte) { return byte < 0x80; }))
        return number;
    QString plain = QString::fromStdString(number);
    plain.removeIf([](QChar letter) { return letter.isSpace() || letter == u'’'; });
    for (QChar& letter : plain) {
        if (letter.decompositionTag() == QChar::Wide)
            letter = letter.decomposition().front();
    }
    return plain.replace(u'−', u'-').toStdString();
}

/// Owns libcsv's parser, and hands on one row at a time.
class Splitter {
public:
    Splitter(char separator, const RowReader& read) : m_separator(separator), m_read(read)
    {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
    }
    ~Splitter() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(Splitter)

    void split(std::string_view text, bool unwraps)
    {
        // Rows are gathered and read between blocks, so that nothing is thrown through libcsv's C.
        constexpr std::size_t block = 4096;
        for (std::size_t start = 0; start < text.size(); start += block) {
            const std::string_view part = text.substr(start, block);
            csv_parse(&m_parser, part.data(), part.size(), addCell, endRow, this);
            deliver(unwraps);
        }
        csv_fini(&m_parser, addCell, endRow, this);
        deliver(unwraps);
    }

private:
    static void addCell(void* data, std::size_t size, void* self)
    {
        auto& splitter = *static_cast<Splitter*>(self);
        const std::string_view text(static_cast<const char*>(data), size);
        if (!text.empty() || splitter.m_separator != ' ')
            splitter.m_cells.emplace_back(text);
    }

    static void endRow(int /*terminator*/, void* self)
    {
        auto& splitter = *static_cast<Splitter*>(self);
        splitter.m_ends.push_back(splitter.m_cells.size());
    }

    void deliver(bool unwraps)
    {
        std::size_t start = 0;
        for (const std::size_t end : m_ends) {
            const std::span<const Cell> row = std::span(m_cells).subspan(start, end - start);
            // Some programs put quotes round a whole line, which makes it one cell.
            if (unwraps && row.size() == 1 && row[0].text.find(m_separator) != std::string::npos)
                Splitter(m_separator, m_read).split(row[0].text, false);
            else
                m_read(row);
            start = end;
        }
        m_cells.erase(m_cells.begin(), m_cells.begin() + static_cast<std::ptrdiff_t>(start));
        m_ends.clear();
        if (m_cells.size() > mostCellsInARow)
            throw Refusal({QT_TRANSLATE_NOOP(
                "Core", "A row has more than 10,000 cells. Each measurement needs a row of its own.")});
    }

    csv_parser m_parser{};
    char m_separator;
    const RowReader& m_read;
    std::vector<Cell> m_cells;
    std::vector<std::size_t> m_ends;
};

double tableLikeness(std::string_view sample, char separator)
{
    double likeness = 0;
    try {
        splitRows(sample, separator, [&](std::span<const Cell> row) {
            const auto numbers = static_cast<double>(std::ranges::count(row, Cell::Kind::Number, &Cell::kind));
            const auto words = static_cast<double>(std::ranges::count(row, Cell::Kind::Word, &Cell::kind));
            likeness += numbers >= (separator == noSeparator ? 1 : 2) ? numbers / (numbers + words) : 0;
        });
    } catch (const Refusal&) {
        return 0; // under this separator it is no table at all
    }
    return likeness;
}

} // namespace

Cell::Cell(std::string_view written)
{
    const std::size_t first = written.find_first_not_of(" \t");
    text = first == std::string_view::npos ? "" : written.substr(first, written.find_last_not_of(" \t") + 1 - first);
    if (text.empty() || text.size() > 40) {
        kind = text.empty() ? Kind::Blank : Kind::Word;
        return;
    }
    std::string plain = withPlainSigns(text.substr(text[0] == '+' ? 1 : 0));
    const std::size_t last = plain.find_last_of(".,");
    if (last != std::string::npos) {
        // With both marks, the later one is the decimal mark and the other groups thousands.
        const char decimal = plain[last];
        const std::size_t lead = plain[0] == '-' ? 1 : 0;
        mayBeGrouped = plain.size() == last + 4 && last > lead && last <= lead + 3 && plain[lead] != '0'
                    && plain.find('E') == std::string::npos;
        if (const char other = decimal == '.' ? ',' : '.'; last >= 4 && plain[last - 4] == other)
            std::erase(plain, other);
        std::ranges::replace(plain, ',', '.');
        mark = decimal;
    }
    const char* const end = plain.data() + plain.size();
    const auto [stop, error] = std::from_chars(plain.data(), end, value);
    if (error == std::errc() && stop != end)
        unit = TableUnit::withSymbol({*stop == ' ' ? stop + 1 : stop, end});
    if (error == std::errc() && (stop == end || unit))
        kind = std::abs(value) < 1e100 ? Kind::Number : Kind::Missing;
    else if (isMissingValue(text))
        kind = Kind::Missing;
}

void splitRows(std::string_view text, char separator, const RowReader& read)
{
    Splitter(separator, read).split(text, true);
}

char separatorOf(std::string_view text, bool isList)
{
    const std::string_view sample = text.substr(0, 1 << 16);
    char best = noSeparator;
    double bestLikeness = 0;
    // On a tie the earlier wins: a comma is the one that may also be a decimal mark.
    for (const char candidate : {'\t', ';', ' ', isList ? noSeparator : ',', isList ? ',' : noSeparator}) {
        if (const double likeness = tableLikeness(sample, candidate); likeness > 1.05 * bestLikeness) {
            best = candidate;
            bestLikeness = likeness;
        }
    }
    return best;
}

} // namespace kinetape

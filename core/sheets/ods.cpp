// OpenDocument workbooks, in which one document has every sheet, and cells and rows say how often they repeat.
#include "core/sheets/cell.h"
#include "core/sheets/formats.h"
#include "core/sheets/sparse_sheet.h"

#include <QRegularExpression>

#include <utility>

namespace kinetape {
namespace {

/// A time is stored as in "PT01H05M02.5S". One that is `shown` as "1:05" keeps that form, since it may mean
/// minutes and seconds.
std::string clockOfDuration(std::string_view stored, const std::string& shown)
{
    static const QRegularExpression duration(R"(^P(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)");
    const QRegularExpressionMatch match = duration.match(toQString(stored));
    if (!match.hasMatch())
        return shown;
    const auto part = [&match](int number) { return match.captured(number).toDouble(); };
    const double days = part(1) + (part(2) + (part(3) + part(4) / 60) / 60) / 24;
    std::string brief = timeAsText(days, TimeStyle::HoursAndMinutes);
    return shown == brief || shown == '0' + brief ? brief : timeAsText(days, TimeStyle::Clock);
}

class OdsCells : public XmlHandler {
public:
    explicit OdsCells(std::size_t bytes) : sheets(bytes) {}

    void start(const XmlElement& element) override
    {
        if (m_ignoredDepth > 0 || element.name == "annotation" || element.name == "frame" || element.name == "shapes") {
            ++m_ignoredDepth;
        } else if (element.name == "table") {
            sheets.startSheet(toQString(element.attribute("name")));
            m_row = 0;
        } else if (element.name == "table-row") {
            m_rowRepeats = element.count("number-rows-repeated", 1);
            m_cells.clear();
        } else if (element.name.ends_with("table-cell")) {
            m_cellRepeats = element.count("number-columns-repeated", 1);
            m_stored = element.attribute(element.attribute("value-type") == "date" ? "date-value" : "value");
            m_duration = element.attribute("time-value");
            m_shown.clear();
        } else if (element.name == "p" || element.name == "s" || element.name == "tab"
                   || element.name == "line-break") {
            text(m_shown.empty() ? "" : " ");
        }
    }

    void text(std::string_view part) override
    {
        if (m_ignoredDepth == 0)
            m_shown += part.substr(0, maxCellBytes - m_shown.size());
    }

    void end(std::string_view name) override
    {
        if (m_ignoredDepth > 0)
            --m_ignoredDepth;
        else if (name.ends_with("table-cell"))
            endCell();
        else if (name == "table-row")
            endRow();
    }

    SparseSheets sheets;

private:
    struct RepeatedCell {
        std::size_t first;
        std::size_t end;
        std::string text;
    };

    std::string cellText() const
    {
        std::string shown(trimmed(m_shown));
        if (!m_duration.empty())
            return clockOfDuration(m_duration, shown);
        // A formula that failed stores a zero, and shows its error. A number's format may show its unit.
        const Cell seen(shown);
        if (m_stored.empty() || (seen.kind == Cell::Kind::Missing && !shown.starts_with("##") && shown != "-"))
            return shown;
        return seen.isNumber() && seen.unit && seen.unit->text != "%" ? m_stored + ' ' + seen.unit->text.toStdString()
                                                                      : m_stored;
    }

    void endCell()
    {
        std::string text = cellText();
        const std::size_t first = std::exchange(m_column, std::min(m_column + m_cellRepeats, maxColumns));
        if (!text.empty() && first < m_column)
            m_cells.push_back({first, m_column, std::move(text)});
    }

    void endRow()
    {
        for (std::size_t repeat = 0; repeat < m_rowRepeats && !m_cells.empty(); ++repeat) {
            for (const RepeatedCell& cell : m_cells) {
                for (std::size_t column = cell.first; column < cell.end; ++column)
                    sheets.put(m_row + repeat, column, cell.text);
            }
        }
        m_row += m_rowRepeats;
        m_column = 0;
        m_cells.clear();
    }

    int m_ignoredDepth = 0; // how deep inside a comment or a drawing
    std::size_t m_row = 0;
    std::size_t m_column = 0;
    std::size_t m_rowRepeats = 1;
    std::size_t m_cellRepeats = 1;
    std::vector<RepeatedCell> m_cells;
    std::string m_stored;
    std::string m_duration;
    std::string m_shown;
};

} // namespace

std::vector<Sheet> readOds(Archive& archive)
{
    OdsCells cells(archive.sizeOf("content.xml"));
    archive.read("content.xml", cells);
    return cells.sheets.finish();
}

} // namespace kinetape

// Excel's workbooks: a list of sheets, a list of the texts that cells share, their styles, and the sheets themselves.
#include "core/sheets/formats.h"
#include "core/sheets/xlsx_styles.h"

#include <map>

namespace kinetape {
namespace {

/// Gathers the text of one cell or shared string, without the phonetic guides that Japanese text may have.
class XlsxText : public XmlHandler {
public:
    void start(const XmlElement& element) override
    {
        m_isPhonetic |= element.name == "rPh";
        m_isWanted = !m_isPhonetic && (element.name == "t" || element.name == "v");
    }
    void text(std::string_view part) override
    {
        if (m_isWanted)
            m_text += part.substr(0, maxCellBytes - m_text.size());
    }
    void end(std::string_view name) override
    {
        m_isPhonetic &= name != "rPh";
        m_isWanted = false;
        if (name == "si" || name == "c") {
            use(m_text);
            m_text.clear();
        }
    }

private:
    virtual void use(const std::string& text) = 0;

    std::string m_text;
    bool m_isWanted = false;
    bool m_isPhonetic = false;
};

class SharedStrings : public XlsxText {
public:
    std::string_view at(std::size_t index) const
    {
        if (index >= m_starts.size() - 1)
            throw damagedFile();
        return std::string_view(m_all).substr(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

private:
    void use(const std::string& text) override
    {
        m_starts.push_back(static_cast<std::uint32_t>((m_all += text).size()));
    }

    std::string m_all;
    std::vector<std::uint32_t> m_starts{0};
};

struct XlsxBook {
    SharedStrings strings;
    CellStyles styles;
    double firstDay = 0;
};

class XlsxCells : public XlsxText {
public:
    XlsxCells(const XlsxBook& book, SparseSheets& sheets) : m_book(book), m_sheets(sheets) {}

    void start(const XmlElement& element) override
    {
        XlsxText::start(element);
        if (element.name == "row") {
            m_row = element.count("r", m_row + 1);
            m_column = 0;
        } else if (element.name == "c") {
            // Columns are lettered A to Z, then AA and on.
            std::size_t lettered = 0;
            for (const char letter : element.attribute("r").substr(0, 4))
                lettered =
                    letter >= 'A' && letter <= 'Z' ? 26 * lettered + static_cast<std::size_t>(letter - '@') : lettered;
            m_column = lettered > 0 ? lettered : m_column + 1;
            m_type = element.attribute("t");
            const std::size_t style = element.count("s", 0);
            m_style = style < m_book.styles.size() ? m_book.styles[style].get() : nullptr;
        }
    }

private:
    void use(const std::string& text) override
    {
        const auto put = [this](std::string_view shown) { m_sheets.put(m_row - 1, m_column - 1, shown); };
        const QByteArrayView stored(text);
        if (text.empty() || m_row == 0)
            return;
        if (m_type == "s")
            put(m_book.strings.at(stored.toUInt()));
        else if (m_type == "b")
            put(text == "0" ? "FALSE" : "TRUE");
        else if (!m_style || !(m_type.empty() || m_type == "n"))
            put(text);
        else if (m_style->time == TimeStyle::None)
            put(text + m_style->unit);
        else
            put(timeAsText(stored.toDouble() + (showsDate(m_style->time) ? m_book.firstDay : 0), m_style->time));
    }

    const XlsxBook& m_book;
    SparseSheets& m_sheets;
    std::size_t m_row = 0; // both counted from 1
    std::size_t m_column = 0;
    std::string m_type;
    const CellStyle* m_style = nullptr;
};

} // namespace

std::vector<Sheet> readXlsx(Archive& archive)
{
    XlsxBook book;
    book.styles = stylesIn(archive);
    std::map<std::string, std::string, std::less<>> paths; // by the id of their relationship
    std::size_t bytes = 0;
    archive.readElements("xl/_rels/workbook.xml.rels", [&](const XmlElement& element) {
        const std::string target(element.attribute("Target"));
        const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        if (element.attribute("Type").ends_with("/sharedStrings"))
            archive.read(path, book.strings);
        else if (element.attribute("Type").ends_with("/worksheet"))
            bytes += archive.sizeOf(paths[std::string(element.attribute("Id"))] = path);
    });

    SparseSheets sheets(std::min(bytes, maxTableBytes));
    archive.readElements("xl/workbook.xml", [&](const XmlElement& element) {
        if (const std::string_view from1904 = element.attribute("date1904"); from1904 == "1" || from1904 == "true")
            book.firstDay = 1462;
        const auto path = element.name == "sheet" ? paths.find(element.attribute("id")) : paths.end();
        if (path != paths.end() && element.attribute("state") != "hidden"
            && element.attribute("state") != "veryHidden") {
            sheets.startSheet(toQString(element.attribute("name")));
            XlsxCells cells(book, sheets);
            archive.read(path->second, cells);
        }
    });
    return sheets.finish();
}

} // namespace kinetape

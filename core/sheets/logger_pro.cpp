// Logger Pro's projects: data sets, whose columns each have a name, a unit and one value on each line.
#include "core/sheets/cell.h"
#include "core/sheets/formats.h"

#include <utility>

namespace kinetape {
namespace {

/// Each column is written as a row, since that is the order in which they come.
class LoggerProColumns : public XmlHandler {
public:
    explicit LoggerProColumns(std::size_t bytes) : columns(bytes) {}

    void start(const XmlElement& element) override
    {
        m_text.clear();
        if (element.name == "DataSet")
            m_isMeasured = true;
        else if (element.name == "DataColumn")
            m_name = m_unit = {};
        m_isInCells = element.name == "ColumnCells" && m_isMeasured;
        m_isFirstLine = true;
        m_rowsAreUnknown = false;
        if (m_isInCells) {
            if (m_isOfVideo && m_unit.empty() && (m_name.starts_with('X') || m_name.starts_with('Y')))
                m_unit = "px"; // the video has no scale
            columns.add(std::exchange(m_setName, {}));
            columns.add(m_unit.empty() ? m_name : m_name + " (" + m_unit + ')');
        }
    }

    void text(std::string_view part) override
    {
        for (const char letter : part) {
            if (letter == '\n' && m_isInCells)
                endLine();
            else if (m_text.size() < maxCellBytes)
                m_text += letter;
        }
    }

    void end(std::string_view name) override
    {
        const std::string_view value = trimmed(m_text);
        if (name == "DataSetName") {
            m_setName = value;
        } else if (name == "DataObjectName") {
            m_name = value;
        } else if (name == "DataSetVideoAnalysis") {
            m_isOfVideo = value == "1";
        } else if (name == "ColumnUnits") {
            m_unit = value;
        } else if (name == "DataSetPrediction" || name == "DataSetGraphMatch" || name == "DataSetFFT"
                   || name == "DataSetHistogram") {
            m_isMeasured &= value != "1";
        } else if (std::exchange(m_isInCells, false)) {
            endLine();
            columns.endRow();
        }
    }

    Sheet columns;

private:
    void endLine()
    {
        // The values start on the line after their tag. "Z1 1:" is a value that the sensor missed. After any other
        // such mark it is not known which rows the values belong to.
        const std::string_view line = trimmed(m_text);
        m_rowsAreUnknown |= line.starts_with('Z') && line.ends_with(':') && line != "Z1 1:";
        if (!std::exchange(m_isFirstLine, false) || !line.empty())
            columns.add(m_rowsAreUnknown || line == "Z1 1:" ? "" : line);
        m_text.clear();
    }

    std::string m_text;
    std::string m_setName;
    std::string m_name;
    std::string m_unit;
    bool m_isMeasured = false; // false for predictions and calculated data
    bool m_isInCells = false;
    bool m_isFirstLine = false;
    bool m_rowsAreUnknown = false;
    bool m_isOfVideo = false;
};

} // namespace

Sheet readLoggerProProject(const XmlReader& read, std::size_t bytes)
{
    LoggerProColumns project(bytes);
    read(project);
    project.columns.storesNumbers = true;
    return project.columns.transposed();
}

} // namespace kinetape

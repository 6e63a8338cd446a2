#include "core/sheets/sparse_sheet.h"

#include <QDate>
#include <QLocale>

#include <cmath>
#include <utility>

namespace kinetape {

constexpr std::size_t maxSheets = 2000;

std::string timeAsText(double days, TimeStyle style)
{
    if (days < 0 || !(days < 3e6))
        return "#NUM!";
    // A date leaves fewer digits of a double for the time. A stopwatch time may be stored with any date.
    const bool hasDate = showsDate(style) || days > 400;
    const qint64 perSecond = hasDate ? 10'000 : 1'000'000;
    const qint64 ticks = std::llround(days * 86'400 * static_cast<double>(perSecond));
    const qint64 seconds = ticks / perSecond;
    const QString date = QDate(1899, 12, 30).addDays(seconds / 86'400).toString(Qt::ISODate);
    if (style == TimeStyle::Date)
        return date.toStdString();

    QString text = QString::asprintf("%lld:%02lld", (hasDate ? seconds % 86'400 : seconds) / 3600, seconds / 60 % 60);
    if (style != TimeStyle::HoursAndMinutes || ticks % (60 * perSecond) != 0) {
        const double rest = static_cast<double>(ticks % (60 * perSecond)) / static_cast<double>(perSecond);
        text += (rest < 10 ? ":0" : ":") + QString::number(rest, 'f', QLocale::FloatingPointShortest);
    }
    return (hasDate ? date + u' ' + text : text).toStdString();
}

void SparseSheets::startSheet(const QString& name)
{
    endSheet();
    if (m_sheets.size() == maxSheets)
        throw damagedFile();
    Sheet& sheet = m_sheets.emplace_back(m_byteLimit);
    sheet.name = name.simplified().left(60);
    sheet.storesNumbers = true;
}

void SparseSheets::put(std::size_t row, std::size_t column, std::string_view text)
{
    if (m_sheets.empty())
        throw damagedFile();
    if (text.empty() || column >= maxColumns)
        return;
    Sheet& sheet = m_sheets.back();
    for (; sheet.rows() < row; m_nextColumn = 0)
        sheet.endRow();
    if (row < sheet.rows() || column < m_nextColumn)
        throw damagedFile();
    sheet.addBlanks(column - m_nextColumn);
    sheet.add(text);
    m_nextColumn = column + 1;
}

void SparseSheets::endSheet()
{
    if (m_sheets.empty())
        return;
    if (std::exchange(m_nextColumn, 0) > 0)
        m_sheets.back().endRow();
    m_byteLimit -= m_sheets.back().squeeze();
}

std::vector<Sheet> SparseSheets::finish()
{
    endSheet();
    return std::move(m_sheets);
}

} // namespace kinetape

#include "core/files/csv_rows.h"

namespace kinetape {

void CsvRows::endRow()
{
    m_block.back() = '\n';
    if (m_block.size() >= 1 << 16)
        finish();
}

void CsvRows::finish()
{
    m_sink(m_block);
    m_block.clear();
}

void CsvRows::append(std::string_view word)
{
    m_block.append(word) += m_dialect.separator;
}

void CsvRows::append(const QString& text)
{
    QString cell = text.simplified();
    if (!cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()))
        cell.prepend(u'\'');
    append(std::string_view('"' + cell.replace(u'"', "\"\"").toStdString() + '"'));
}

void CsvRows::append(double number)
{
    if (!std::isnan(number))
        appendCsvNumber(m_block, number, m_dialect.mark);
    m_block += m_dialect.separator;
}

void CsvRows::append(std::optional<double> number)
{
    if (number)
        append(*number);
    else
        append("");
}

} // namespace kinetape

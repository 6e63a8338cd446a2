#include "ui/export/print/pages.h"

#include "core/text/language.h"
#include "ui/look/shapes.h"

#include <QApplication>
#include <QScreen>
#include <QTextLayout>

namespace kinetape {

Pages::Pages(QPageSize::PageSizeId paper, const QString& title)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setCreator("Kinetape");
    // At the screen's resolution, charts and figures come out with the fonts and lines that they have there.
    m_writer.setResolution(qRound(QApplication::primaryScreen()->logicalDotsPerInchY()));
    m_writer.setPageSize(paper);
    m_writer.setPageMargins({16, 14, 16, 10}, QPageLayout::Millimeter);
    m_painter.begin(&m_outlining);
}

QFont Pages::fontOf(TextStyle style)
{
    QFont font = QApplication::font();
    font.setPointSizeF(style == TextStyle::Title     ? 17
                       : style == TextStyle::Heading ? 11
                       : style == TextStyle::Body    ? 10
                                                     : 8);
    font.setWeight(style == TextStyle::Title || style == TextStyle::Heading ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    return unshaped(font); // `withShapingFor` turns shaping on for a text that needs it
}

QRectF Pages::take(double millimetres)
{
    keepTogether(millimetres);
    return {0, std::exchange(m_y, m_y + mm(millimetres)), width(), mm(millimetres)};
}

void Pages::keepTogether(double millimetres)
{
    if (m_y + mm(millimetres) > bottom())
        newPage();
}

void Pages::newPage()
{
    if (std::exchange(m_y, 0) > 0) {
        writeFooter();
        m_writer.newPage();
    }
}

void Pages::writeFooter()
{
    m_painter.setFont(withShapingFor(m_footer, fontOf(TextStyle::Small)));
    m_painter.setPen(Theme::light().muted);
    drawLabel(m_painter, m_painter.fontMetrics().elidedText(m_footer, Qt::ElideMiddle, m_writer.width()),
              {width(), static_cast<double>(m_writer.height())}, Qt::AlignRight | Qt::AlignBottom);
}

void Pages::write(const QString& text, TextStyle style)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const QString& paragraph : text.isEmpty() ? QStringList() : text.split(u'\n')) {
        QTextLayout layout(paragraph, withShapingFor(paragraph, fontOf(style)));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(width());
        layout.endLayout();
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QRectF room = take(1.15 * layout.lineAt(index).height() / mm(1));
            m_painter.setPen(style == TextStyle::Small ? Theme::light().muted : Qt::black);
            layout.lineAt(index).draw(&m_painter, room.topLeft());
        }
    }
}

void Pages::heading(const QString& text)
{
    take(3);
    keepTogether(22);
    write(text, TextStyle::Heading);
}

void Pages::table(const QList<QStringList>& rows, double rowMillimetres)
{
    keepTogether(rowMillimetres * static_cast<double>(rows.size()) + 1);
    take(1);
    const QFontMetricsF headings(fontOf(TextStyle::Small));
    const double spare =
        (width() - headings.horizontalAdvance(rows.front().join(QString()))) / static_cast<double>(rows.front().size());
    for (const QStringList& row : rows) {
        QRectF cell = take(rowMillimetres);
        const bool isHeading = &row == rows.data();
        m_painter.setFont(fontOf(isHeading || rowMillimetres < 5 ? TextStyle::Small : TextStyle::Body));
        for (qsizetype column = 0; column < row.size(); ++column) {
            cell.setWidth(headings.horizontalAdvance(rows.front()[column]) + spare);
            m_painter.setPen(QPen(Theme::light().rule, mm(0.15)));
            m_painter.setBrush(isHeading ? QBrush(Theme::light().background) : Qt::NoBrush);
            m_painter.drawRect(cell);
            m_painter.setPen(Qt::black);
            drawLabel(m_painter, row[column], cell.center(), Qt::AlignCenter);
            cell.translate(cell.width(), 0);
        }
    }
}

void Pages::ruledLines(int count)
{
    for (int line = 0; line < count; ++line) {
        const QRectF room = take(7.5);
        m_painter.setPen(QPen(Theme::light().rule, mm(0.15)));
        m_painter.drawLine(room.bottomLeft(), room.bottomRight());
    }
    take(2.5);
}

QByteArray Pages::finish()
{
    writeFooter();
    m_painter.end();
    return m_buffer.data();
}

QPageSize::PageSizeId localPaper()
{
    const QList letterUsers{QLocale::UnitedStates, QLocale::Canada,   QLocale::Mexico,
                            QLocale::Chile,        QLocale::Colombia, QLocale::Philippines};
    return letterUsers.contains(regionalLocale().territory()) ? QPageSize::Letter : QPageSize::A4;
}

} // namespace kinetape

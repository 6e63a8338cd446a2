// A PDF that is filled from the top down, starting a new page whenever the next thing would not fit.
#pragma once

#include "ui/export/print/outlining_device.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace kinetape {

class Pages {
public:
    enum class TextStyle : std::uint8_t { Title, Heading, Body, Small };

    Pages(QPageSize::PageSizeId paper, const QString& title);

    /// A length on the paper, in the painter's units.
    double mm(double millimetres) const { return millimetres * m_writer.resolution() / 25.4; }
    double width() const { return m_writer.width(); }
    QPainter& painter() { return m_painter; }
    static QFont fontOf(TextStyle style);

    /// Reserves a band of this height across the page, and returns it.
    QRectF take(double millimetres);
    /// Starts a new page now unless there is this much room left.
    void keepTogether(double millimetres);
    /// Does nothing at the top of a page.
    void newPage();
    void write(const QString& text, TextStyle style = TextStyle::Body);
    void heading(const QString& text);
    /// The first row is the headings, which all get the same room around them.
    void table(const QList<QStringList>& rows, double rowMillimetres);
    void ruledLines(int count);
    /// The text goes at the foot of this page and those after it.
    void setFooter(const QString& text) { m_footer = text; }

    QByteArray finish();

private:
    double bottom() const { return m_writer.height() - mm(6); }
    void writeFooter();

    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    OutliningDevice m_outlining{m_writer, OutliningDevice::Outlines::ShapedText};
    QPainter m_painter;
    double m_y = 0;
    QString m_footer;
};

/// Letter where that is the custom, and otherwise A4.
QPageSize::PageSizeId localPaper();

} // namespace kinetape

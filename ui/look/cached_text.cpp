#include "ui/look/cached_text.h"

#include "ui/look/pixels.h"

#include <QTextLayout>

namespace kinetape {
namespace {

QStaticText plainStaticText(const QString& text)
{
    QStaticText prepared(text);
    prepared.setTextFormat(Qt::PlainText);
    return prepared;
}

} // namespace

NumberText::NumberText(const QFont& font) : m_font(unshaped(font)), m_ascent(QFontMetricsF(font).ascent()) {}

double NumberText::width(const QString& number) const
{
    double total = 0;
    for (const QChar character : number)
        total += glyph(character).cell;
    return total;
}

void NumberText::draw(QPainter& painter, QPointF baseline, const QString& number, double from) const
{
    painter.setFont(m_font);
    QPointF corner(baseline.x(), baseline.y() - m_ascent);
    for (const QChar character : number) {
        const Glyph& next = glyph(character);
        if (corner.x() + next.cell > from)
            painter.drawStaticText(corner + QPointF(next.indent, 0), next.text);
        corner.rx() += next.cell;
    }
}

const NumberText::Glyph& NumberText::glyph(QChar character) const
{
    Glyph& entry = m_glyphs[character];
    if (entry.cell == 0) {
        const QFontMetricsF metrics(m_font);
        const double own = metrics.horizontalAdvance(character);
        const double cell = character.isDigit() ? metrics.horizontalAdvance(u'8') : own;
        entry = {plainStaticText(character), cell, (cell - own) / 2};
    }
    return entry;
}

SymbolText::SymbolText(const Symbol& symbol, const QFont& font)
{
    append(symbol.letter, scaled(font, 1, font.weight(), true), 0);
    append(symbol.subscript, scaled(font, 0.78, font.weight()), QFontMetricsF(font).xHeight() * 0.45);
    append(symbol.word, font, 0);
}

void SymbolText::append(const QString& text, const QFont& font, double drop)
{
    if (text.isEmpty())
        return;
    const QFontMetricsF metrics(font);
    QTextLayout layout(text, font); // gives the ascent of a fallback font, as for Japanese
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    m_parts.push_back({plainStaticText(text), font, {m_width, drop - line.ascent()}});
    m_width += metrics.horizontalAdvance(text);
}

void SymbolText::draw(QPainter& painter, QPointF baseline) const
{
    for (const Part& part : m_parts) {
        painter.setFont(part.font);
        painter.drawStaticText(baseline + part.offset, part.text);
    }
}

} // namespace kinetape

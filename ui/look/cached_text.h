// Draws text that changes every frame: without laying it out, and with digits of equal width.
#pragma once

#include "core/text/symbol.h"

#include <QHash>
#include <QPainter>
#include <QStaticText>

namespace kinetape {

/// For numbers, whose characters stand side by side without shaping.
class NumberText {
public:
    explicit NumberText(const QFont& font = {});

    double width(const QString& number) const;
    /// Characters wholly left of `from` are skipped.
    void draw(QPainter& painter, QPointF baseline, const QString& number, double from) const;

private:
    struct Glyph {
        QStaticText text;
        double cell = 0;
        double indent = 0;
    };
    const Glyph& glyph(QChar character) const;

    QFont m_font;
    double m_ascent;
    mutable QHash<QChar, Glyph> m_glyphs;
};

/// A symbol that is laid out once.
class SymbolText {
public:
    SymbolText() = default;
    SymbolText(const Symbol& symbol, const QFont& font);

    double width() const { return m_width; }
    void draw(QPainter& painter, QPointF baseline) const;

private:
    struct Part {
        QStaticText text;
        QFont font;
        QPointF offset;
    };
    void append(const QString& text, const QFont& font, double drop);

    std::vector<Part> m_parts;
    double m_width = 0;
};

} // namespace kinetape

// Sizes that grow with the font, so that a large system font enlarges the whole design.
#pragma once

#include "ui/look/shaping.h"

#include <QFontInfo>

namespace kinetape {

class Pixels {
public:
    /// The font size for which every length in the code is written.
    static constexpr double designFontSize = 13;

    Pixels() = default;
    explicit Pixels(const QFont& font) : m_factor(QFontInfo(font).pixelSize() / designFontSize) {}

    double operator()(double length) const { return length * m_factor; }
    int whole(double length) const { return qRound(length * m_factor); }
    /// The thinnest line that is still seen, in whole pixels.
    double hairline() const { return std::max(1, whole(1)); }

private:
    double m_factor = 1;
};

inline QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal, bool italic = false)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    font.setItalic(italic);
    return font;
}

/// For tick labels and other minor text.
inline QFont smallFont(const QFont& font)
{
    return unshaped(scaled(font, 12.0 / 13));
}
inline QFont boldFont(const QFont& font)
{
    return scaled(font, 1, QFont::DemiBold);
}

} // namespace kinetape

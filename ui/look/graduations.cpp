#include "ui/look/graduations.h"

#include "core/analysis/round_numbers.h"
#include "core/text/numbers.h"
#include "ui/look/shapes.h"

namespace kinetape {

void Graduations::draw(QPainter& painter, double top, const QFont& font, const QColor& colour) const
{
    const Pixels px(font);
    // Marks come in tens and fives, as on a real ruler.
    const double decade = std::pow(10, std::floor(std::log10(std::max(finest * 1.001, px(2.2) / scale))));
    const double step = decade * scale >= px(2.2) ? decade : decade * (5 * decade * scale >= px(2.2) ? 5 : 10);
    const double unit = step > 6 * decade ? step : decade;
    const double numbered = roundUp125(std::max(px(44) / scale, step));
    const Range metres{(x.min - zeroX) / scale, (x.max - zeroX) / scale};

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1));
    for (const double mark : multiplesWithin(metres, step)) {
        const auto count = std::llround(mark / unit);
        const double reach = px(count % 10 == 0 ? 12 : count % 5 == 0 ? 8.5 : 5);
        painter.drawLine(QLineF(0, 0, 0, reach).translated(zeroX + mark * scale, top));
    }
    painter.setFont(scaled(font, 11.0 / 13));
    const Digits digits{Digits::ofStep(numbered * unitsPerMetre).decimals, true};
    for (const double mark : multiplesWithin(metres, numbered))
        drawLabel(painter, formatNumber(mark * unitsPerMetre, digits), {zeroX + mark * scale, top + px(13)},
                  Qt::AlignTop);
}

} // namespace kinetape

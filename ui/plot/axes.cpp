#include "ui/plot/axes.h"

#include "core/runs/parameter.h"
#include "core/text/numbers.h"
#include "ui/look/shapes.h"

namespace kinetape {
namespace {

/// Large numbers are shortened to fit beside the axis: 20k, 1.5M.
QString tickLabel(double value, const RoundAxis& axis)
{
    int thousands = 0;
    double step = axis.step;
    while (axis.range.magnitude() >= 1e4 && step >= 500 && thousands < 4) {
        ++thousands;
        step /= 1000;
        value /= 1000;
    }
    const QString number = formatNumber(value, {Digits::ofStep(step).decimals, thousands > 0 || value == 0});
    return thousands == 0 || value == 0 ? number : number + QStringView(u"kMGT").at(thousands - 1);
}

} // namespace

Axes::Axes(QSizeF fullSize, const QFont& baseFont, const Theme& colours)
    : size(fullSize), font(smallFont(baseFont)), theme(&colours), px(baseFont),
      area(px(42), px(8), std::max(1.0, size.width() - px(42 + 12)), std::max(1.0, size.height() - px(8 + 23)))
{
}

Vec2 Axes::roundAt(QPointF point) const
{
    const auto rounded = [this](double value, const RoundAxis& axis, double pixels) {
        const SliderScale scale{.step = roundUp125(axis.range.size() / pixels * px(4))};
        return axis.range.clamp(scale.snapped(value));
    };
    return {rounded(timeAt(point.x()), times, area.width()), rounded(valueAt(point.y()), values, area.height())};
}

bool Axes::operator==(const Axes& other) const
{
    return times == other.times && values == other.values && size == other.size && font == other.font
        && theme == other.theme && area == other.area && interval == other.interval;
}

std::vector<Axes::Tick> Axes::timeTicks() const
{
    std::vector<Tick> ticks;
    for (const double time : multiplesWithin(times.range, times.step))
        ticks.push_back({time, tickLabel(time, times)});
    return ticks;
}

std::vector<Axes::Tick> Axes::valueTicks() const
{
    const bool isCramped = yOf(0) - yOf(values.step) < px(14);
    std::vector<Tick> ticks;
    for (const double value : multiplesWithin(values.range, values.step)) {
        const bool isOdd = std::llround(value / values.step) % 2 != 0;
        ticks.push_back({value, isCramped && isOdd ? QString() : tickLabel(value, values)});
    }
    return ticks;
}

std::vector<Axes::Tick> Axes::velocityTicks() const
{
    if (!interval)
        return {};
    std::vector<Tick> ticks;
    for (const double length : multiplesWithin(values.range, values.step))
        ticks.push_back({length, formatNumber(length / *interval, Digits::significant(3, length / *interval))});
    return ticks;
}

void Axes::drawCaption(QPainter& painter, const QString& text, QPointF anchor, Qt::Alignment alignment,
                       const QColor& colour) const
{
    painter.setFont(font);
    painter.setPen(colour.isValid() ? colour : theme->muted);
    drawLabel(painter, text, anchor, alignment);
}

} // namespace kinetape

#include "ui/widgets/card.h"

#include "ui/look/shapes.h"

#include <QGraphicsOpacityEffect>
#include <QPaintEvent>

namespace kinetape {

void Card::setDimmed(bool dimmed)
{
    if (dimmed == (graphicsEffect() != nullptr))
        return;
    auto* effect = dimmed ? new QGraphicsOpacityEffect : nullptr;
    if (effect)
        effect->setOpacity(0.45);
    setGraphicsEffect(effect);
}

void Card::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::of(palette());
    const int radius = Pixels(font()).whole(9);
    QPainter painter(this);
    if (rect().adjusted(radius, radius, -radius, -radius).contains(event->rect()))
        painter.fillRect(event->rect(), theme.card);
    else
        drawPanel(painter, rect(), radius, theme.card, theme.border);
}

QLabel* plainLabel(QPalette::ColorRole colour, double size, QFont::Weight weight)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(colour);
    label->setFont(scaled(label->font(), size, weight));
    return label;
}

QWidget* divider()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace kinetape

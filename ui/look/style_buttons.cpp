#include "ui/look/style_buttons.h"

#include "ui/look/shapes.h"

#include <QPixmapCache>
#include <QRegularExpression>
#include <QWidget>

namespace kinetape {
namespace {

struct ButtonShape {
    double height;
    double padding;
    double radius;
    double fontScale;
    QSizeF glyph;
};

ButtonShape shapeOf(ButtonLook look)
{
    switch (look) {
    case ButtonLook::Chip: return {26, 11, 13, 12.0 / 13, {}};
    case ButtonLook::Tab: return {40, 9, 8, 14.0 / 13, {32, 28}};
    case ButtonLook::Glyph: return {34, 5, 8, 1, {24, 24}};
    case ButtonLook::RoundGlyph: return {44, 10, 22, 1, {24, 24}};
    default: return {32, 12, 6, 1, {}};
    }
}

/// Shortens "Angle 30° · Height 2 m" by dropping the last parts and then the first words, so that a value is left.
QString shortened(QString label, const QFontMetrics& metrics, int room)
{
    const auto isTooWide = [&] { return metrics.horizontalAdvance(label) > room; };
    while (isTooWide() && label.contains(" · "))
        label = label.section(" · ", 0, -2);
    static const QRegularExpression beforeNumber(R"(^\D+ (?=[#−\d]))");
    if (!isTooWide())
        return label;
    if (!label.contains(beforeNumber)) {
        const QString start = metrics.elidedText(label, Qt::ElideRight, room);
        return start.size() > 4 ? start : QString(); // a few letters say nothing
    }
    label.remove(beforeNumber);
    if (isTooWide())
        label = label.section(u' ', 0, 0);
    return isTooWide() ? QString() : label; // part of a number would be another number
}

constexpr double glyphGap = 7;
constexpr double chevronRoom = 14;
constexpr double badgeRoom = 16;

QFont buttonFont(const QStyleOptionToolButton& option, ButtonLook look)
{
    return scaled(withShapingFor(option.text, option.font), shapeOf(look).fontScale,
                  look == ButtonLook::Primary ? QFont::DemiBold : QFont::Medium);
}

QPixmap tintedPixmap(const QIcon& icon, QSize size, qreal pixelRatio, const QColor& colour)
{
    const QString key =
        QString::asprintf("glyph %lld %d %g %x", icon.cacheKey(), size.width(), pixelRatio, colour.rgb());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap) && !icon.isNull()) {
        pixmap = icon.pixmap(size, pixelRatio);
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), colour);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

/// Returns the colour for the glyph and the label.
QColor drawButtonPanel(QPainter& painter, const QStyleOption& option, ButtonLook look, Pixels px)
{
    const Theme& theme = Theme::of(option.palette);
    const bool checked = option.state.testFlag(QStyle::State_On);
    const bool down = option.state.testFlag(QStyle::State_Sunken);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);

    QColor fill = checked || down ? theme.accentSoft : hovered ? theme.background : QColor(Qt::transparent);
    QColor ink = checked ? theme.accent : theme.ink;
    if (look == ButtonLook::Primary || look == ButtonLook::RoundGlyph) {
        fill = theme.accent.darker(down ? 130 : hovered ? 114 : 100);
        ink = theme.onAccent;
    }
    QPen edge(Qt::NoPen);
    if (option.state.testFlag(QStyle::State_HasFocus))
        edge = QPen(theme.ink, 2);
    else if (look == ButtonLook::Chip || look == ButtonLook::Outlined)
        edge = QPen(checked ? theme.accent : theme.border);

    drawPanel(painter, option.rect, px(shapeOf(look).radius) - 0.5, fill, edge);
    return ink;
}

} // namespace

std::optional<ButtonDetails> ButtonDetails::of(const QWidget* widget)
{
    const QVariant details = widget ? widget->property(property) : QVariant();
    return details.isValid() ? std::optional(details.value<ButtonDetails>()) : std::nullopt;
}

QSize toolButtonSize(const QStyleOptionToolButton& option, const ButtonDetails& details)
{
    const Pixels px(option.font);
    const ButtonShape shape = shapeOf(details.look);
    const bool hasMenu = option.features.testFlag(QStyleOptionToolButton::HasMenu);
    int width = px.whole(2 * shape.padding + (hasMenu ? chevronRoom : 0) + (details.badge.isEmpty() ? 0 : badgeRoom));
    if (option.toolButtonStyle != Qt::ToolButtonTextOnly)
        width += px.whole(shape.glyph.width());
    if (option.toolButtonStyle != Qt::ToolButtonIconOnly)
        width += QFontMetrics(buttonFont(option, details.look)).size(Qt::TextHideMnemonic, option.text).width();
    if (option.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
        width += px.whole(glyphGap);
    return {width, px.whole(shape.height)};
}

void drawToolButton(QPainter& painter, const QStyleOptionToolButton& option, const ButtonDetails& details)
{
    const Theme& theme = Theme::of(option.palette);
    const Pixels px(option.font);
    const ButtonShape shape = shapeOf(details.look);
    const QSize size = option.rect.size();
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    const QColor ink = drawButtonPanel(painter, option, details.look, px);

    QRect content = option.rect.adjusted(px.whole(shape.padding), 0, 0, 0);
    if (option.toolButtonStyle != Qt::ToolButtonTextOnly) {
        const bool muted = details.look == ButtonLook::Tab && !option.state.testFlag(QStyle::State_On);
        const QSize glyph = (shape.glyph * px(1)).toSize();
        painter.drawPixmap(
            content.left(), (size.height() - glyph.height()) / 2,
            tintedPixmap(option.icon, glyph, painter.device()->devicePixelRatio(), muted ? theme.muted : ink));
        content.setLeft(content.left() + glyph.width() + px.whole(glyphGap));
    }
    QFont font = buttonFont(option, details.look);
    if (!details.badge.isEmpty()) {
        painter.setFont(font);
        drawBadge(painter, QPointF(size.height(), size.height()) / 2, px(9), details.badge,
                  details.isStruckOut ? theme.muted : details.badgeColour, theme);
        font.setStrikeOut(details.isStruckOut);
        content.setLeft(content.left() + px.whole(badgeRoom));
    }
    const bool squeezed = size.width() < toolButtonSize(option, details).width();
    if (option.toolButtonStyle != Qt::ToolButtonIconOnly) {
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(content, Qt::AlignVCenter | Qt::TextHideMnemonic,
                         squeezed ? shortened(option.text, painter.fontMetrics(), content.width() - px.whole(6))
                                  : option.text);
    }
    if (option.features.testFlag(QStyleOptionToolButton::HasMenu) && !squeezed)
        drawChevron(painter, {size.width() - px(shape.padding + 3), size.height() / 2.0}, theme.muted, px);
}

} // namespace kinetape

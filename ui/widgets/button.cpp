#include "ui/widgets/button.h"

#include "ui/look/shapes.h"

#include <QKeyEvent>
#include <QRegularExpression>

namespace kinetape {
namespace {

struct ButtonShape {
    double height;
    double padding;
    double radius;
    double type; // the size of the label, against the usual
    QSizeF glyph;
};

ButtonShape shapeOf(Button::Look look)
{
    switch (look) {
    case Button::Look::Chip: return {26, 11, 13, 12.0 / 13, {}};
    case Button::Look::Tab: return {40, 9, 8, 14.0 / 13, {32, 28}};
    case Button::Look::Glyph: return {34, 5, 8, 1, {24, 24}};
    case Button::Look::RoundGlyph: return {44, 10, 22, 1, {24, 24}};
    default: return {32, 12, 6, 1, {}};
    }
}

/// Of "Angle 30° · Height 2 m", the last parts go first, and then the first words, so that a value is left.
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

} // namespace

Button::Button(Look look, QAction* action) : m_look(look)
{
    setAttribute(Qt::WA_Hover);
    setPopupMode(InstantPopup);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setToolButtonStyle(look >= Look::Glyph ? Qt::ToolButtonIconOnly
                       : look == Look::Tab ? Qt::ToolButtonTextBesideIcon
                                           : Qt::ToolButtonTextOnly);
    if (action)
        setDefaultAction(action);
    followAction();
}

void Button::setGlyph(const QString& name)
{
    m_glyph = name;
    update();
}

void Button::setLabel(const QString& label)
{
    setText(QString(label).replace(u'&', "&&"));
    setAccessibleName(label);
}

void Button::setBadge(const QString& number, const QColor& colour, bool solid)
{
    if (std::tie(number, colour, solid) == std::tie(m_badge, m_badgeColour, m_badgeIsSolid))
        return;
    m_badge = number;
    m_badgeColour = colour;
    m_badgeIsSolid = solid;
    updateGeometry();
    update();
}

QSize Button::minimumSizeHint() const
{
    return m_badge.isEmpty() ? sizeHint() : QSize(sizeHint().height(), sizeHint().height());
}

void Button::actionEvent(QActionEvent* event)
{
    QToolButton::actionEvent(event);
    followAction();
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        menu() ? showMenu() : click();
    else
        QToolButton::keyPressEvent(event);
}

void Button::followAction()
{
    if (const QAction* action = defaultAction()) {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        setAccessibleName(text());
        setToolTip(key.isEmpty() ? action->toolTip() : action->toolTip() + " (" + key + ')');
    }
}

QFont Button::labelFont() const
{
    return scaled(suitedTo(text(), font()), shapeOf(m_look).type,
                  m_look == Look::Primary ? QFont::DemiBold : QFont::Medium);
}

QSize Button::glyphSize() const
{
    return (shapeOf(m_look).glyph * Pixels(font())(1)).toSize();
}

QSize Button::sizeAs(Qt::ToolButtonStyle style) const
{
    const Pixels px(font());
    const ButtonShape shape = shapeOf(m_look);
    int width = px.whole(2 * shape.padding + (menu() ? chevronRoom : 0) + (m_badge.isEmpty() ? 0 : badgeRoom));
    if (style != Qt::ToolButtonTextOnly)
        width += glyphSize().width();
    if (style != Qt::ToolButtonIconOnly)
        width += QFontMetrics(labelFont()).size(Qt::TextHideMnemonic, text()).width();
    if (style == Qt::ToolButtonTextBesideIcon)
        width += px.whole(glyphGap);
    return {width, px.whole(shape.height)};
}

QColor Button::drawBackground(QPainter& painter) const
{
    const Theme& theme = Theme::of(palette());
    const bool solid = m_look == Look::Primary || m_look == Look::RoundGlyph;
    const bool outlined = m_look == Look::Chip || m_look == Look::Outlined;
    const bool hovered = underMouse() && isEnabled();

    QColor fill = isChecked() || isDown() ? theme.accentSoft : hovered ? theme.background : QColor(Qt::transparent);
    QColor ink = isChecked() ? theme.accent : theme.ink;
    if (solid) {
        fill = theme.accent.darker(isDown() ? 130 : hovered ? 114 : 100);
        ink = theme.onAccent;
    }
    QPen edge = outlined ? QPen(isChecked() ? theme.accent : theme.border) : QPen(Qt::NoPen);
    if (hasFocus())
        edge = QPen(theme.ink, 2);

    drawPanel(painter, rect(), Pixels(font())(shapeOf(m_look).radius) - 0.5, fill, edge);
    return ink;
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    const Pixels px(font());
    const ButtonShape shape = shapeOf(m_look);
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const QColor ink = drawBackground(painter);

    QRect content = rect().adjusted(px.whole(shape.padding), 0, 0, 0);
    if (toolButtonStyle() != Qt::ToolButtonTextOnly) {
        const QColor tint = m_look == Look::Tab && !isChecked() ? theme.muted : ink;
        painter.drawPixmap(content.left(), (height() - glyphSize().height()) / 2,
                           tintedIcon(m_glyph, glyphSize(), devicePixelRatioF(), tint));
        content.setLeft(content.left() + glyphSize().width() + px.whole(glyphGap));
    }
    painter.setFont(labelFont());
    if (!m_badge.isEmpty()) {
        const QPointF centre = QPointF(height(), height()) / 2;
        drawBadge(painter, centre, px(9), m_badge, m_badgeIsSolid ? m_badgeColour : theme.muted, theme);
        QFont struck = labelFont();
        struck.setStrikeOut(!m_badgeIsSolid);
        painter.setFont(struck);
        content.setLeft(content.left() + px.whole(badgeRoom));
    }
    const bool squeezed = width() < sizeHint().width();
    if (toolButtonStyle() != Qt::ToolButtonIconOnly) {
        painter.setPen(ink);
        painter.drawText(content, Qt::AlignVCenter | Qt::TextHideMnemonic,
                         squeezed ? shortened(text(), painter.fontMetrics(), content.width() - px.whole(6)) : text());
    }
    if (menu() && !squeezed)
        drawChevron(painter, {width() - px(shape.padding + 3), height() / 2.0}, theme.muted, px);
}

} // namespace kinetape

#include "ui/look/style.h"

#include "ui/look/shapes.h"
#include "ui/look/style_buttons.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QFocusFrame>
#include <QLineEdit>
#include <QStyleOption>

namespace kinetape {
namespace {

Pixels pixelsOf(const QWidget* widget)
{
    return Pixels(widget ? widget->font() : QApplication::font());
}

bool isSet(const QStyleOption& option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

void drawField(QPainter& painter, const QStyleOption& option, const QColor& fill, Pixels px)
{
    const Theme& theme = Theme::of(option.palette);
    const bool focused = isSet(option, QStyle::State_HasFocus);
    const QColor edge = focused ? theme.accent : isSet(option, QStyle::State_MouseOver) ? theme.rule : theme.border;
    drawPanel(painter, option.rect, px(6), fill, QPen(edge, focused ? 2 : 1));
}

bool isDefaultButton(const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton)
        && isSet(option, QStyle::State_Enabled);
}

void drawComboBox(QPainter& painter, const QStyleOption& option, Pixels px)
{
    const Theme& theme = Theme::of(option.palette);
    drawField(painter, option, theme.card, px);
    drawChevron(painter, {option.rect.right() - px(14), QRectF(option.rect).center().y()}, theme.muted, px);
}

} // namespace

void Style::install()
{
    QApplication::setStyle(new Style);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    const double shortfall = Pixels::designFontSize / QFontInfo(font).pixelSize();
    font.setPointSizeF(font.pointSizeF() * std::max(1.0, shortfall));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
}

void Style::setFontForScript(QLocale::Script script)
{
    QFont font = QApplication::font();
    QStringList families{font.families().front()};
    if (script == QLocale::JapaneseScript)
        families += {"Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"};
    else if (script == QLocale::SimplifiedHanScript)
        families += {"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"};
    font.setFamilies(families << font.families().back());
    if (font != QApplication::font())
        QApplication::setFont(font);
}

void Style::polish(QWidget* widget)
{
    // Otherwise an empty field reports a caret move just before its first focus, and Orca then does not read it.
    if (auto* field = qobject_cast<QLineEdit*>(widget); field && field->text().isEmpty())
        field->setCursorPosition(0);
    QProxyStyle::polish(widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0)
        drawField(*painter, *option, theme.card, pixelsOf(widget));
    else if (element == PE_PanelTipLabel)
        drawPanel(*painter, option->rect, 0, theme.card, theme.rule);
    else if (element == PE_Frame)
        drawField(*painter, *option, Qt::transparent, pixelsOf(widget));
    else if (element == PE_PanelButtonCommand)
        drawField(*painter, *option,
                  isSet(*option, State_Sunken) || isDefaultButton(*option) ? theme.accentSoft : theme.card,
                  pixelsOf(widget));
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuBarEmptyArea || element == CE_MenuBarItem)
        painter->fillRect(option->rect, theme.card);
    if (element == CE_MenuBarItem && item) {
        if (isSet(*option, State_Selected))
            drawPanel(*painter, option->rect, 4, theme.accentSoft);
        painter->setPen(theme.ink);
        painter->drawText(option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, item->text);
    } else if (element == CE_FocusFrame) {
        drawPanel(*painter, option->rect, 5, Qt::NoBrush, QPen(theme.accent, 2));
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (const auto details = button ? ButtonDetails::of(widget) : std::nullopt) {
        drawToolButton(*painter, *button, *details);
    } else if (control == CC_ComboBox) {
        drawComboBox(*painter, *option, pixelsOf(widget));
    } else if (control == CC_SpinBox) {
        drawField(*painter, *option, theme.card, pixelsOf(widget));
        for (const SubControl part : {SC_SpinBoxUp, SC_SpinBoxDown}) {
            const QPointF centre = QRectF(subControlRect(control, option, part, widget)).center();
            drawChevron(*painter, centre + QPointF(-2, part == SC_SpinBoxUp ? 1 : -1), theme.muted, pixelsOf(widget),
                        part == SC_SpinBoxUp);
        }
    } else if (control == CC_Slider) {
        const QRectF handle = subControlRect(control, option, SC_SliderHandle, widget);
        painter->setOpacity(isSet(*option, State_Enabled) ? 1 : 0.35);
        drawSlider(*painter, option->rect, handle.center().x(), isSet(*option, State_HasFocus), theme,
                   pixelsOf(widget));
        painter->setOpacity(1);
    } else if (control == CC_ScrollBar) {
        const QRectF thumb = subControlRect(control, option, SC_ScrollBarSlider, widget);
        painter->fillRect(option->rect, theme.card);
        drawPanel(*painter, thumb.adjusted(2, 2, -2, -2), 3,
                  isSet(*option, State_MouseOver) ? theme.muted : theme.rule);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(pixelsOf(widget).whole(8), 2, pixelsOf(widget).whole(-22), -2);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (const auto details = button ? ButtonDetails::of(widget) : std::nullopt)
        return toolButtonSize(*button, *details);
    const Pixels px = pixelsOf(widget);
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_PushButton: return {std::max(size.width(), contents.width() + px.whole(24)), px.whole(28)};
    case CT_ComboBox: return {contents.width() + px.whole(36), px.whole(28)};
    case CT_MenuBarItem: return {contents.width() + px.whole(24), px.whole(26)};
    default: return size;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SliderLength:
    case PM_SliderThickness: return pixelsOf(widget).whole(2 * sliderInset);
    case PM_DefaultFrameWidth: return qobject_cast<const QAbstractScrollArea*>(widget) ? 3 : 1;
    case PM_FocusFrameHMargin:
    case PM_FocusFrameVMargin:
        if (!widget || qobject_cast<const QFocusFrame*>(widget)) // item views take their padding from these too
            return pixelsOf(widget).whole(5);
        break;
    case PM_ToolTipLabelFrameWidth: return pixelsOf(widget).whole(6);
    case PM_ScrollBarExtent: return pixelsOf(widget).whole(10);
    default: break;
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_FocusFrame_AboveWidget: return 1;
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace kinetape

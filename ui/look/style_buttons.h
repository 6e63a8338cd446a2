// The part of the style that sizes and draws tool buttons.
#pragma once

#include <QColor>
#include <QStyleOptionToolButton>

#include <optional>

namespace kinetape {

enum class ButtonLook : std::uint8_t { Chip, Tab, Outlined, Primary, Glyph, RoundGlyph };

/// What the style needs to know of a button, beyond its QStyleOptionToolButton.
struct ButtonDetails {
    /// A button holds its details in the dynamic property of this name.
    static constexpr auto property = "buttonDetails";
    /// None for the tool buttons in Qt's own dialogs.
    static std::optional<ButtonDetails> of(const QWidget* widget);

    ButtonLook look = ButtonLook::Chip;
    QString badge;
    QColor badgeColour;
    bool isStruckOut = false;

    bool operator==(const ButtonDetails&) const = default;
};

QSize toolButtonSize(const QStyleOptionToolButton& option, const ButtonDetails& details);
void drawToolButton(QPainter& painter, const QStyleOptionToolButton& option, const ButtonDetails& details);

} // namespace kinetape

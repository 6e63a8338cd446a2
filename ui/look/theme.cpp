#include "ui/look/theme.h"

#include <QApplication>
#include <QToolTip>

namespace kinetape {

const Theme& Theme::light()
{
    static const Theme theme{
        .background = 0xf3f5f8,
        .card = 0xffffff,
        .border = 0xdce2eb,
        .grid = 0xedf0f5,
        .rule = 0xb3bdcc,
        .ink = 0x1b2433,
        .muted = 0x5b687c,
        .accent = 0x1f5fbf,
        .accentSoft = 0xe3edfc,
        .onAccent = 0xffffff,
        .path = 0x8fb2e3,
        .x = 0x0072b2,
        .y = 0xd55e00,
        .yText = 0xb34e00,
        .velocity = 0x008a64,
        .velocityText = 0x007a58,
        .acceleration = 0xa8488a,
        .paper = 0xfdf6e0,
        .paperEdge = 0xe8d7a3,
        .warning = 0xb3261e,
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .background = 0x11151c,
        .card = 0x1b212b,
        .border = 0x343e4e,
        .grid = 0x272f3c,
        .rule = 0x566378,
        .ink = 0xe8ecf3,
        .muted = 0x9eabbe,
        .accent = 0x74abff,
        .accentSoft = 0x223654,
        .onAccent = 0x0d1726,
        .path = 0x4d74ad,
        .x = 0x56b4e9,
        .y = 0xff9147,
        .yText = 0xff9147,
        .velocity = 0x35c79a,
        .velocityText = 0x35c79a,
        .acceleration = 0xe08cc4,
        .paper = 0x383424,
        .paperEdge = 0x5f5738,
        .warning = 0xff8f87,
    };
    return theme;
}

const Theme& Theme::of(const QPalette& palette)
{
    return palette.window().color().lightness() < 128 ? dark() : light();
}

QColor Theme::ofKept(int number) const
{
    constexpr std::array<QRgb, 10> colours{0x7b45c9, 0x007f80, 0xc2307f, 0x6f7a00, 0x94592b,
                                           0xc92f3c, 0x278227, 0x506a8c, 0x996d00, 0x3f3fb0};
    const QColor colour(colours.at(static_cast<std::size_t>(number - 1) % colours.size()));
    return this == &dark() ? QColor::fromHslF(colour.hslHueF(), 0.6F, 0.71F) : colour;
}

QPalette Theme::palette() const
{
    QPalette palette(card, card);
    const auto assign = [&palette](std::initializer_list<QPalette::ColorRole> roles, const QColor& colour) {
        for (const auto role : roles)
            palette.setColor(role, colour);
    };
    assign({QPalette::Base, QPalette::ToolTipBase}, card);
    assign({QPalette::AlternateBase}, background);
    assign({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, ink);
    assign({QPalette::PlaceholderText}, muted);
    assign({QPalette::BrightText}, warning);
    assign({QPalette::Mid, QPalette::Midlight}, border);
    assign({QPalette::Highlight, QPalette::Link}, accent);
    assign({QPalette::HighlightedText}, onAccent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, rule);
    return palette;
}

void applyTheme(ThemeChoice choice)
{
    if (choice == ThemeChoice::System) // clearing our palette uncovers the system's
        QApplication::setPalette(QPalette());
    const Theme& theme = choice == ThemeChoice::System ? Theme::of(QApplication::palette())
                       : choice == ThemeChoice::Dark   ? Theme::dark()
                                                       : Theme::light();
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
}

} // namespace kinetape

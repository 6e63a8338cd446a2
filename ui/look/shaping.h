// Shaping joins Arabic and places Thai marks. It takes longer than drawing does, so it is used only where needed.
#pragma once

#include <QFont>

#include <algorithm>

namespace kinetape {

/// For numbers, symbols and units.
inline QFont unshaped(QFont font)
{
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

inline QFont withShapingFor(const QString& text, QFont font)
{
    // These need no shaping: Latin without combining marks, Greek, Cyrillic, punctuation and mathematical signs.
    const auto standsAlone = [](QChar letter) {
        return letter < u'\u0300' || (letter >= u'\u0370' && letter < u'\u0483')
            || (letter >= u'\u2010' && letter < u'\u20D0') || (letter >= u'\u2100' && letter < u'\u2600');
    };
    font.setStyleStrategy(std::ranges::all_of(text, standsAlone) ? QFont::PreferNoShaping : QFont::PreferDefault);
    return font;
}

} // namespace kinetape

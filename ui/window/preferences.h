// The theme and the language: what was last chosen in the menus, which holds from one start to the next.
#pragma once

#include "core/text/language.h"
#include "ui/look/theme.h"

namespace kinetape {

// A choice that cannot be saved still takes effect, and a `Failure` is then thrown.

ThemeChoice preferredTheme();
void preferTheme(ThemeChoice choice);

/// Empty to follow the system.
QString preferredLanguageCode();
Language preferredLanguage();
void preferLanguage(const QString& code);
/// Switches to a language without saving the choice.
void applyLanguage(const Language& language);

} // namespace kinetape

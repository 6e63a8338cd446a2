// The theme and the language: what was last chosen in the menus, which holds from one start to the next.
#pragma once

#include "core/text/language.h"
#include "ui/look/theme.h"

namespace kinetape {

// Each choice takes effect even if it cannot be remembered, which is then thrown as a `Failure`.

ThemeChoice preferredTheme();
void preferTheme(ThemeChoice choice);

/// Empty to follow the system.
QString preferredLanguageCode();
Language preferredLanguage();
void preferLanguage(const QString& code);
/// For now, without remembering it.
void applyLanguage(const Language& language);

} // namespace kinetape

#include "ui/window/preferences.h"

#include "ui/look/style.h"
#include "ui/system/settings.h"

namespace kinetape {

constexpr auto themeKey = "window/theme";
constexpr auto languageKey = "window/language";

/// The setting is an index into this, so its order never changes.
const QList savedThemes{ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark};

ThemeChoice preferredTheme()
{
    return savedThemes.value(readSetting(themeKey).toInt(), ThemeChoice::System);
}

void preferTheme(ThemeChoice choice)
{
    writeSetting(themeKey, savedThemes.indexOf(choice));
    applyTheme(choice);
    requireSettingsSaved();
}

QString preferredLanguageCode()
{
    return readSetting(languageKey).toString();
}

Language preferredLanguage()
{
    return Language::matching(preferredLanguageCode()).value_or(Language::ofSystem());
}

void preferLanguage(const QString& code)
{
    writeSetting(languageKey, code);
    applyLanguage(preferredLanguage());
    requireSettingsSaved();
}

void applyLanguage(const Language& language)
{
    setLanguage(language);
    Style::setFontForScript(language.locale.script());
}

} // namespace kinetape

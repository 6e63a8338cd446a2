#include "ui/window/preferences.h"

#include "ui/look/style.h"
#include "ui/system/settings.h"

namespace kinetape {

constexpr auto themeKey = "window/theme";
constexpr auto languageKey = "window/language";

ThemeChoice preferredTheme()
{
    return static_cast<ThemeChoice>(std::clamp(readSetting(themeKey).toInt(), 0, 2));
}

void preferTheme(ThemeChoice choice)
{
    writeSetting(themeKey, static_cast<int>(choice));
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
    Style::suitFontTo(language.locale.script());
}

} // namespace kinetape

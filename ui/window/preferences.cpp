#include "ui/window/preferences.h"

#include "core/files/output.h"
#include "core/text/message.h"
#include "ui/look/style.h"

#include <QDir>
#include <QSettings>

namespace kinetape {

constexpr auto themeKey = "window/theme";
constexpr auto languageKey = "window/language";

namespace {

void requireSaved()
{
    QSettings settings;
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        throw FileFailure({QT_TRANSLATE_NOOP("Core", "This choice holds until Kinetape closes. It cannot be "
                                                     "remembered, because “%1” cannot be written."),
                           {QDir::toNativeSeparators(settings.fileName())}});
}

} // namespace

void checkSettings()
{
    QSettings settings;
    settings.allKeys(); // sections are only parsed when they are read
    if (settings.status() != QSettings::FormatError)
        return;
    const QString aside = settings.fileName() + ".damaged";
    QFile::remove(aside);
    QFile file(settings.fileName());
    if (!file.copy(aside))
        throw writeFailure(aside, file);
    settings.clear();
    throw FileFailure({QT_TRANSLATE_NOOP("Core", "Kinetape’s settings were damaged, so it has gone back to the usual "
                                                 "ones. Your lessons are not affected. The old settings are in “%1”."),
                       {QDir::toNativeSeparators(aside)}});
}

ThemeChoice preferredTheme()
{
    return static_cast<ThemeChoice>(std::clamp(QSettings().value(themeKey).toInt(), 0, 2));
}

void preferTheme(ThemeChoice choice)
{
    QSettings().setValue(themeKey, static_cast<int>(choice));
    applyTheme(choice);
    requireSaved();
}

QString preferredLanguageCode()
{
    return QSettings().value(languageKey).toString();
}

Language preferredLanguage()
{
    return Language::matching(preferredLanguageCode()).value_or(Language::ofSystem());
}

void preferLanguage(const QString& code)
{
    QSettings().setValue(languageKey, code);
    applyLanguage(preferredLanguage());
    requireSaved();
}

void applyLanguage(const Language& language)
{
    setLanguage(language);
    Style::suitFontTo(language.locale.script());
}

} // namespace kinetape

// The languages that Kinetape speaks: English, and one for each file in translations/.
#pragma once

#include <QLocale>
#include <QStringList>

#include <optional>

namespace kinetape {

struct Language {
    QString code = "en";           // as in the name of its file
    QLocale locale = QLocale::c(); // for numbers and dates

    /// Takes "it", "zh-CN", "pt_BR.UTF-8" and the like. None if Kinetape does not speak it.
    static std::optional<Language> matching(const QString& name);
    /// As `matching`, but throws a `Refusal` that lists the choices.
    static Language named(const QString& name);
    /// The first of the system's preferences that Kinetape speaks, or else English.
    static Language ofSystem();
    /// In the language itself.
    QString name() const;
};

std::vector<Language> languages();

/// Holds for the application object that exists now, whose widgets are told.
void setLanguage(const Language& language);

/// The code of the language that was last given to `setLanguage`.
QString currentLanguageCode();

/// Whose paper the printer holds and whose numbers spreadsheets expect, whichever language is on show.
QLocale homeLocale();

} // namespace kinetape

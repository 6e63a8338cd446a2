// The available languages: English, and one for each file in translations/.
#pragma once

#include <QLocale>
#include <QStringList>

#include <optional>

namespace kinetape {

struct Language {
    QString code = "en";           // as in the name of its file
    QLocale locale = QLocale::c(); // for numbers and dates

    /// Takes "it", "zh-CN", "pt_BR.UTF-8" and the like. None if there is no such translation.
    static std::optional<Language> matching(const QString& name);
    /// As `matching`, but throws a `Refusal` that lists the choices.
    static Language named(const QString& name);
    /// The first of the system's preferred languages that is available, or else English.
    static Language ofSystem();
    /// The language's own name for itself.
    QString name() const;
};

std::vector<Language> languages();

/// Widgets are told. Until there is an application object, only the form of numbers changes.
void setLanguage(const Language& language);

/// The code of the language that was last given to `setLanguage`.
QString currentLanguageCode();

/// The locale for paper sizes and for numbers in exported files. It does not follow the interface's language.
QLocale regionalLocale();

} // namespace kinetape

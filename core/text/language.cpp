#include "core/text/language.h"

#include "core/text/message.h"
#include "core/text/resources.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace kinetape {
namespace {

//: The name of the language that you are translating into, in that language.
constexpr Text ownName = QT_TRANSLATE_NOOP("Core", "English");

/// Qt's file dialog shows these, and most of Qt's own translations lack them.
[[maybe_unused]] constexpr std::array fileKinds{QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown")};

QString cataloguePath(const QString& code)
{
    return ":/translations/kinetape_" + code;
}

} // namespace

std::vector<Language> languages()
{
    std::vector<Language> all{{"en", QLocale(QLocale::English, QLocale::UnitedKingdom)}};
    for (const QString& path : resourcesIn(":/translations")) {
        const QString code = path.section(u'_', 1).section(u'.', 0, 0);
        all.push_back({code, QLocale(code)});
    }
    return all;
}

std::optional<Language> Language::matching(const QString& name)
{
    const QLocale wanted(name.trimmed());
    std::optional<Language> found;
    for (const Language& language : languages()) {
        if (language.locale.language() == wanted.language() && language.locale.script() == wanted.script()
            && (!found || language.locale.territory() == wanted.territory()))
            found = language;
    }
    // Mexico writes numbers unlike Spain, so a region that was named counts, and so does the system's own.
    const bool namesARegion = name.contains(u'_') || name.contains(u'-');
    if (found && (namesARegion || QLocale::system().language() == wanted.language()))
        found->locale = namesARegion ? wanted : QLocale::system();
    return found;
}

Language Language::named(const QString& name)
{
    if (const auto language = matching(name))
        return *language;
    QStringList choices;
    for (const Language& language : languages())
        choices += language.code + " (" + language.name() + ')';
    throw Refusal(
        {QT_TRANSLATE_NOOP("Core", "There is no language “%1”. The languages are: %2."), {name, choices.join(", ")}});
}

Language Language::ofSystem()
{
    for (const QString& preference : QLocale::system().uiLanguages()) {
        if (const auto language = matching(preference))
            return {language->code, QLocale::system()};
    }
    return {.locale = QLocale::system()};
}

QString Language::name() const
{
    QTranslator catalogue;
    return catalogue.load(cataloguePath(code)) ? catalogue.translate("Core", ownName) : ownName;
}

void setLanguage(const Language& language)
{
    QLocale::setDefault(language.locale);
    if (!qApp)
        return;
    qApp->setProperty("language", language.code);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString ofQt = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language.code;
    for (const QString& path : {ofQt, cataloguePath(language.code)}) {
        auto* catalogue = new QTranslator(qApp);
        if (catalogue->load(path))
            QCoreApplication::installTranslator(catalogue);
    }
    QEvent change(QEvent::LanguageChange); // even with the same words, the numbers may look different
    QCoreApplication::sendEvent(qApp, &change);
}

QString currentLanguageCode()
{
    return qApp->property("language").toString();
}

QLocale regionalLocale()
{
    return QLocale::system().language() == QLocale::C ? QLocale() : QLocale::system();
}

} // namespace kinetape

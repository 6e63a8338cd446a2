// Holds every catalogue in translations/ against the texts that lupdate finds in today's source.
#include "core/files/lesson_file.h"
#include "core/text/language.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/runs.h"
#include "ui/system/lesson_storage.h"

#include <QTest>
#include <QXmlStreamReader>

#include <ranges>

namespace kinetape {

class TranslationsTest : public QObject {
    Q_OBJECT

    /// By context, English and comment. One that is marked unfinished is empty.
    using Catalogue = std::map<QStringList, QString>;

    static Catalogue read(const QString& path)
    {
        Catalogue catalogue;
        QXmlStreamReader xml(contentsOf(path));
        QStringList key(3);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                key[0] = xml.readElementText();
            } else if (xml.name() == u"source") {
                key = {key[0], xml.readElementText(), {}};
            } else if (xml.name() == u"comment") {
                key[2] = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const bool isFinished = !xml.attributes().hasAttribute("type");
                catalogue[key] = isFinished ? xml.readElementText() : QString();
            }
        }
        return catalogue;
    }

    /// All that must come through translation unchanged.
    static QSet<QString> marksIn(const QString& text)
    {
        static const QRegularExpression mark(R"(%L?\d|\{\w+\}|</?\w+>|\*\.\w+|;;|--[a-z][a-z-]*|\n|&)");
        QSet<QString> marks;
        for (const QRegularExpressionMatch& match : mark.globalMatch(text))
            marks += match.captured();
        return marks;
    }

    static QStringList faultsIn(const Catalogue& translated, const Catalogue& wanted)
    {
        QStringList faults;
        for (const auto& [key, unused] : wanted) {
            const QString text = translated.contains(key) ? translated.at(key) : QString();
            if (text.trimmed().isEmpty())
                faults += "not translated: " + key.join(" | ");
            else if (marksIn(text) != marksIn(key[1]))
                faults += "placeholders differ: " + key[1] + " | " + text;
        }
        for (const auto& [key, unused] : translated) {
            if (!wanted.contains(key))
                faults += "no longer used: " + key.join(" | ");
        }
        return faults;
    }

private slots:
    void everyLanguageIsComplete()
    {
        const Catalogue wanted = read(KINETAPE_TEXTS);
        QCOMPARE_GT(wanted.size(), 900U);
        QStringList codes;
        for (const Language& language : languages() | std::views::drop(1)) {
            codes += language.code;
            const QStringList faults =
                faultsIn(read(KINETAPE_TESTS_DIR "/../translations/kinetape_" + language.code + ".ts"), wanted);
            QVERIFY2(faults.isEmpty(), qPrintable(language.code + " (see ./dev translate)\n" + faults.join('\n')));
        }
        for (const char* code : {"de", "es", "fr", "it", "ja", "pt_BR", "zh_CN"})
            QVERIFY2(codes.contains(code), code);
    }

    void aMissingTextOrPlaceholderIsAFault()
    {
        const Catalogue wanted{{{"Core", "%1 at {v0}", ""}, ""}};
        QCOMPARE(faultsIn({{{"Core", "%1 at {v0}", ""}, "{v0}: %1"}}, wanted).size(), 0);
        QCOMPARE(faultsIn({}, wanted).size(), 1);
        for (const char* wrong : {"", "%2 a {v0}", "%1 a {v}", "%1 %2 {v0}"})
            QCOMPARE(faultsIn({{{"Core", "%1 at {v0}", ""}, wrong}}, wanted).size(), 1);
    }

    void everyTextOfTheBuiltInLessonsIsOfferedForTranslation()
    {
        const Catalogue wanted = read(KINETAPE_TEXTS);
        for (const QString& path : builtInLessons()) {
            Lesson lesson = openLesson(path);
            for (const QString* text : lesson.texts())
                QVERIFY2(text->isEmpty() || wanted.contains({"Lessons", *text, ""}), qPrintable(*text));
        }
    }

    void schoolTermsAreUsed()
    {
        const std::map<QString, QStringList> terms{{"it", {"moto uniformemente accelerato"}},
                                                   {"zh_CN", {"打点计时器", "逐差法", "平抛运动"}},
                                                   {"ja", {"記録タイマー", "鉛直投げ上げ"}}};
        for (const auto& [code, words] : terms) {
            const QString all = contentsOf(KINETAPE_TESTS_DIR "/../translations/kinetape_" + code + ".ts");
            for (const QString& word : words)
                QVERIFY2(all.contains(word, Qt::CaseInsensitive), qPrintable(word));
        }
    }

    void aLanguageIsFoundHoweverItsCodeIsWritten()
    {
        const std::map<QString, QString> codes{
            {"it", "it"},    {"IT", "it"},         {"it_IT@euro", "it"}, {"zh-CN", "zh_CN"},
            {"zh", "zh_CN"}, {"zh-Hans", "zh_CN"}, {"pt", "pt_BR"},      {"pt_BR.UTF-8", "pt_BR"},
            {"de-AT", "de"}, {"en_US", "en"},      {"ja_JP.utf8", "ja"}};
        for (const auto& [typed, code] : codes)
            QCOMPARE(Language::named(typed).code, code);
        QCOMPARE(Language::named("es").locale.decimalPoint(), ",");
        QCOMPARE(Language::named("es_MX").locale.decimalPoint(), ".");
        for (const char* unknown : {"xx", "", "ru", "zh_TW", "../de"})
            VERIFY_CONTAINS(refusalOf([&] { Language::named(unknown); }), "de (Deutsch), es (Español)");
    }
};

KINETAPE_SUITE(TranslationsTest)

} // namespace kinetape

#include "translations_test.moc"

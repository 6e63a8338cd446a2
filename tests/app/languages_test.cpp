// --lang and the system's language, on the command line.
#include "core/text/language.h"
#include "tests/support/pdf.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/runs.h"

#include <QTemporaryDir>
#include <QTest>

namespace kinetape {

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void messagesFollowTheSystemUnlessALanguageIsGiven()
    {
        VERIFY_CONTAINS(runProgram("trace jump --set v0=x", "de_DE.UTF-8").errors, "Zahl");
        VERIFY_CONTAINS(runProgram("--lang it trace jump --set v0=x", "de_DE.UTF-8").errors, "numero");
        VERIFY_CONTAINS(runProgram("trace jump --set v0=x --lang=en", "de_DE.UTF-8").errors, "must be a number");
        VERIFY_CONTAINS(runProgram("trace jump --set v0=x", "fi_FI.UTF-8").errors, "must be a number");
        VERIFY_CONTAINS(runProgram("trace gone.kinetape --lang de").errors, "Verzeichnis");
    }

    void anUnknownLanguageListsTheChoices()
    {
        for (const char* call : {"--lang klingon", "models --lang", "trace jump --lang="}) {
            const Outcome outcome = runProgram(call);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, "ja (日本語)");
        }
    }

    void filesAndIdsAreTheSameInEveryLanguage()
    {
        for (const QString call : {"trace pong", "events pong"})
            QCOMPARE(runProgram(call + " --lang fr").output, runProgram(call).output);
        QCOMPARE(runProgram("models", "it_IT.UTF-8").output, runProgram("models").output);
        VERIFY_CONTAINS(runProgram("models jump --lang ja").output, "jump");
        VERIFY_CONTAINS(runProgram("models jump --lang ja").output, "鉛直投げ上げ");
    }

    void aWorksheetCanBeReadBackInEveryLanguage()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.pdf");
        for (const Language& language : languages()) {
            QCOMPARE(runProgram("worksheet jump --lang " + language.code + " -o " + path).status, 0);
            setLanguage(language);
            const QString title = QCoreApplication::translate("WorksheetPdf", "Answer key");
            setLanguage(languages().front());
            // A character that no typeface has is drawn as a box, and does not come back as text.
            VERIFY_CONTAINS(pagesOf(path).back().normalized(QString::NormalizationForm_KC), title);
        }
    }

    void aLessonFromTheSourceTreeIsPrintedInTheLanguageToo()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.pdf");
        runProgram("worksheet \"" KINETAPE_TESTS_DIR "/../resources/lessons/06-measuring-g.kinetape\" --lang de -o "
                   + path);
        VERIFY_CONTAINS(pagesOf(path).front(), "Freier Fall");
    }

    void theManualPageHasEveryOption()
    {
        const QString page = contentsOf(KINETAPE_TESTS_DIR "/../resources/desktop/kinetape.1").replace("\\-", "-");
        int options = 0;
        for (const auto& option : QRegularExpression("--[a-z-]+").globalMatch(runProgram("--help").output)) {
            VERIFY_CONTAINS(page, option.captured());
            ++options;
        }
        QCOMPARE_GT(options, 20);
    }
};

KINETAPE_SUITE(LanguagesTest)

} // namespace kinetape

#include "languages_test.moc"

// No export replaces a lesson or the table that measurements came from.
#include "tests/support/lesson_work.h"
#include "ui/export/export_dialog.h"
#include "ui/instruments/bench/bench_window.h"

#include <filesystem>

namespace kinetape {

class OriginalsTest : public QObject {
    Q_OBJECT

    QString file(const QString& name) const { return m_folder->filePath(name); }

    void importTable(Learner& learner) const
    {
        plant(file("cart.csv"), "precious");
        showMeasurement(learner,
                        {.samples = {{0, {0, 0}}, {1, {1, 0}}, {2, {4, 0}}, {3, {9, 0}}}, .file = file("cart.csv")});
    }

    /// Gives the open file dialog a name, and returns what is said against it.
    static QString refusalOfName(const Learner& learner, const QString& path)
    {
        QString message;
        answerWith({}, &message);
        learner.chooseFile(path);
        return message;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        plant(file("g.kinetape"), hiddenGravityLesson);
    }

    void commandsRefuseTheirSourceByAnyName()
    {
        const auto native = [this](const QString& name) { return QFileInfo(file(name)).filesystemFilePath(); };
        for (const QString command : {"trace.csv", "events.csv", "render.svg", "worksheet.pdf"}) {
            std::filesystem::create_hard_link(native("g.kinetape"), native("hard-" + command));
            std::filesystem::create_symlink(native("g.kinetape"), native("soft-" + command));
            for (const QString& output : {file("g.kinetape"), QDir().relativeFilePath(file("g.kinetape")),
                                          file("hard-" + command), file("soft-" + command)}) {
                const Outcome outcome = runProgram(
                    QString(R"(%1 "%2" -o "%3")").arg(command.section('.', 0, 0), file("g.kinetape"), output));
                VERIFY_CONTAINS(outcome.errors, "is the file being read");
                QCOMPARE(outcome.status, 2);
                QCOMPARE(contentsOf(output), hiddenGravityLesson);
            }
        }
    }

    void commandsRefuseAnyOtherLessonButReplaceTheirOwnExports()
    {
        QVERIFY(plant(file("no ending"), hiddenGravityLesson));
        for (const char* name : {"g.kinetape", "no ending"}) {
            const Outcome outcome = runProgram("trace pong -o \"" + file(name) + '"');
            VERIFY_CONTAINS(outcome.errors, "is a lesson");
            QCOMPARE(outcome.status, 2);
            QCOMPARE(contentsOf(file(name)), hiddenGravityLesson);
        }
        for (int round = 0; round < 2; ++round)
            QCOMPARE(runProgram("trace pong -o \"" + file("g.kinetape.csv") + '"').status, 0);
    }

    void exportCsvRefusesAndStaysOpenForAnotherName()
    {
        Learner learner;
        importTable(learner);
        Learner::press(Qt::Key_E, Qt::ControlModifier);
        auto& dialog = learner.dialog<ExportDialog>();
        for (const auto& [name, reason] : {std::pair("g.kinetape", "is a lesson"), {"cart", "came from “cart.csv”"}}) {
            QString message;
            findIn<QLineEdit>(dialog, "File").setText(file(name));
            answerWith({}, &message);
            QTest::keyClick(&dialog, Qt::Key_Return);
            Learner::settle();
            VERIFY_CONTAINS(message, reason);
        }
        findIn<QLineEdit>(dialog, "File").setText(file("other"));
        QTest::keyClick(&dialog, Qt::Key_Return);
        QTRY_VERIFY(QFile::exists(file("other.csv")));
        QCOMPARE(contentsOf(file("cart.csv")), "precious");
        QCOMPARE(contentsOf(file("g.kinetape")), hiddenGravityLesson);
    }

    void aStudentsWorkIsNotExportedOverTheLesson()
    {
        Learner learner;
        openHiddenGravity(learner, file("g.kinetape"));
        learner.choose("File", "Export My Work");
        VERIFY_CONTAINS(refusalOfName(learner, file("g.kinetape")), "is a lesson");
        learner.chooseFile(file("work"));
        QVERIFY(contentsOf(file("work.pdf")).startsWith("%PDF"));
        QCOMPARE(contentsOf(file("g.kinetape")), hiddenGravityLesson);
    }

    void theTableOfAKeptRunIsSafeFromTheBench()
    {
        Learner learner;
        importTable(learner);
        learner.click("Keep this run");
        showMeasurement(learner, {.samples = {{0, {0, 0}}, {1, {2, 0}}, {2, {8, 0}}, {3, {18, 0}}}});
        learner.click("Measure");
        Learner::click(findIn<QAbstractButton>(learner.dialog<BenchWindow>(), "Export"));
        VERIFY_CONTAINS(refusalOfName(learner, file("cart.csv")), "came from “cart.csv”");
        QCOMPARE(contentsOf(file("cart.csv")), "precious");
    }

    void aLessonIsNotSavedOverItsTable()
    {
        Learner learner;
        importTable(learner);
        QString message;
        Learner::whenAsked([&] {
            answerWith({}, &message, [&] { Learner::whenAsked([&] { learner.chooseFile(file("cart")); }); });
            learner.chooseFile(file("cart.csv"));
        });
        Learner::press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(message, "came from “cart.csv”");
        QCOMPARE(contentsOf(file("cart.csv")), "precious");
        QVERIFY(openLesson(file("cart.kinetape")).source().measurement());
    }
};

KINETAPE_SUITE(OriginalsTest)

} // namespace kinetape

#include "originals_test.moc"

// Being killed, a full disk, a closed pipe and damaged settings: old files stay whole, and a message says what
// happened.
#include "core/files/lesson_file.h"
#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "ui/system/lesson_storage.h"
#include "ui/system/settings.h"
#include "ui/window/preferences.h"

#include <QSettings>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace kinetape {

class MishapsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

#ifdef Q_OS_UNIX
    /// A write past this size raises SIGXFSZ, which kills. If that is ignored, the write fails as on a full disk.
    static void limitFilesTo(rlim_t bytes)
    {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = std::min(bytes, limit.rlim_max);
        setrlimit(RLIMIT_FSIZE, &limit);
    }
#endif

private slots:
#ifdef Q_OS_UNIX
    void dyingAtAnyPointOfASaveLeavesTheOldLesson()
    {
        const QString path = m_folder.filePath("dying.kinetape");
        const Lesson lesson = openLesson(builtInLessons().front());
        const auto size = static_cast<rlim_t>(lessonToJson(lesson).size());
        QVERIFY(plant(path, "precious"));
        for (const rlim_t written : {rlim_t{0}, size / 2, size - 1}) {
            const pid_t child = fork();
            if (child == 0) {
                signal(SIGXFSZ, [](int) { raise(SIGKILL); });
                limitFilesTo(written);
                saveLesson(lesson, path);
                _exit(0);
            }
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
            QCOMPARE(contentsOf(path), "precious");
        }
    }

    void aFullDiskIsReportedByEveryCommandThatWrites()
    {
        for (const QString command : {"trace.csv", "events.csv", "render.png", "render.svg", "worksheet.pdf"}) {
            const QString path = m_folder.filePath(command);
            QVERIFY(plant(path, "precious"));
            QProcess process;
            process.setChildProcessModifier([] { limitFilesTo(200); });
            startProgram(process, {command.section('.', 0, 0), "pong", "-o", path});
            process.waitForFinished(-1);
            VERIFY_CONTAINS(process.readAllStandardError(), "Cannot write “" + path + "”: File too large");
            QCOMPARE(process.exitCode(), 1);
            QCOMPARE(contentsOf(path), "precious");
        }
    }

    void aFullDiskInTheWindowKeepsTheFileAndTheWork()
    {
        const QString path = m_folder.filePath("class.kinetape");
        const QByteArray old = contentsOf(builtInLessons().front());
        QVERIFY(plant(path, old));
        Learner learner;
        learner.open(path);
        signal(SIGXFSZ, SIG_IGN);
        const auto restore = qScopeGuard([] { limitFilesTo(RLIM_INFINITY); });
        limitFilesTo(300);
        learner.enter("Your name", "A student");
        QTRY_VERIFY(learner.labels().contains("could not be recovered after a crash"));
        learner.find<QMessageBox>().close();
        learner.focusWindow();
        Learner::press(Qt::Key_S, Qt::ControlModifier);
        limitFilesTo(RLIM_INFINITY);
        VERIFY_CONTAINS(learner.labels(), "Cannot write “" + path);
        QCOMPARE(contentsOf(path), old);
        QVERIFY(learner.window.files().hasUnsavedWork());
        learner.window.files().saver().save();
        Learner::settle();
        QCOMPARE(openLesson(path).work.name, "A student");
    }

    void aClosedPipeIsReported()
    {
        QProcess shell;
        shell.start("sh",
                    {"-c", "{ \"$0\" trace pong --rate 100000; echo status $? >&2; } | head -c 5", KINETAPE_PROGRAM});
        shell.waitForFinished(-1);
        QCOMPARE(shell.readAllStandardOutput(), "t (s)");
        QCOMPARE(QString(shell.readAllStandardError()),
                 "kinetape: Cannot write “standard output”: Broken pipe.\nstatus 1\n");
    }
#endif

    void damagedSettingsAreSetAsideWithAMessage()
    {
        const QString path = QSettings().fileName();
        const QByteArray junk = "[window\n\xff\xfe theme\n[lessons]\nno equals sign\n";
        QVERIFY(QDir().mkpath(QFileInfo(path).path()) && plant(path, junk));
        VERIFY_CONTAINS(refusalOf(checkSettings),
                        "The old settings are in “" + QDir::toNativeSeparators(path) + ".damaged”");
        QCOMPARE(contentsOf(path + ".damaged"), junk);
        QCOMPARE(refusalOf(checkSettings), "nothing was refused");
    }

    void nonsenseInTheSettingsIsPassedOver()
    {
        for (const char* key : {"window/geometry", "window/theme", "window/language", "lessons/recent", "export/folder",
                                "games/best/pong"})
            QSettings().setValue(key, QByteArray("\x01\xd9\xd0\xcb nonsense"));
        MainWindow::prepareApplication();
        QCOMPARE(preferredLanguage().code, "en");
        const Learner learner;
        learner.choose("Games", "Pong against");
        VERIFY_CONTAINS(learner.labels(), "Best score: 0");
    }
};

KINETAPE_SUITE(MishapsTest)

} // namespace kinetape

#include "mishaps_test.moc"

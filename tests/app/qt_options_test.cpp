// The window takes the options that every Qt program does.
#include "tests/support/program.h"
#include "tests/support/runs.h"

namespace kinetape {

class QtOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreLeftForQtAndTheRestIsStillChecked()
    {
        for (const QString options : {"-session 10abc_123", "-style fusion", "--style=fusion", "-display :9 -reverse",
                                      "-geometry 900x600+0+0 -name k -title K", "--platform offscreen"}) {
            VERIFY_CONTAINS(runProgram(options + " jump --set nonsense=1").errors, "“nonsense”");
            VERIFY_CONTAINS(runProgram("jump " + options + " --set nonsense=1").errors, "“nonsense”");
        }
        QCOMPARE(runProgram("-sessions 1").status, 2);
        QCOMPARE(runProgram("trace jump -style fusion").status, 2);
    }

    void theyReachQt()
    {
        // With no display, only a window that obeys -platform gets as far as looking for this plug-in.
        QProcess process;
        qputenv("QT_LOGGING_RULES", "default.warning=true");
        startProgram(process, {"-session", "10abc_123", "-platform", "offscreen", "-plugin", "absent"});
        QByteArray errors;
        QTRY_VERIFY(errors.append(process.readAllStandardError()).contains("absent"));
        QCOMPARE(process.state(), QProcess::Running);
        process.kill();
        process.waitForFinished();
    }
};

KINETAPE_SUITE(QtOptionsTest)

} // namespace kinetape

#include "qt_options_test.moc"

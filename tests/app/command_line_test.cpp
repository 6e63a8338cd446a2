// The real executable, with no display.
#include "tests/support/program.h"
#include "tests/support/runs.h"

#include <QDir>
#include <QTemporaryDir>

namespace kinetape {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void traceHasARowAtEachTickAndOneAtTheEnd()
    {
        const Outcome outcome = runProgram("trace JUMP --set V0=2,5 --set gravity=4 --rate 2");
        QCOMPARE(outcome.output, "t (s),x (m),y (m),vx (m/s),vy (m/s),ax (m/s^2),ay (m/s^2),speed (m/s),distance (m)\n"
                                 "0,0,0,0,2.5,0,-4,2.5,0\n"
                                 "0.5,0,0.75,0,0.5,0,-4,0.5,0.75\n"
                                 "1,0,0.5,0,-1.5,0,-4,1.5,1.0625\n"
                                 "1.25,0,0,0,-2.5,0,-4,2.5,1.5625\n");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
    }

    void anEndOnTheGridIsOneRow()
    {
        QCOMPARE(runProgram("trace uniform --set walls=stop --set v=0.1 --set length=0.3 --rate 1").output.count('\n'),
                 5);
        QCOMPARE(runProgram("trace projectile --set angle=0").output.count('\n'), 2);
        QCOMPARE(runProgram("trace uniform").output.count('\n'), 402);
    }

    void eventsGiveTheVelocityBeforeAndAfter()
    {
        QCOMPARE(
            runProgram("events bounce --set vx=4 --set vy=2 --set restitution=0.5 --set duration=2 --decimal-comma")
                .output,
            "t (s);event;x (m);y (m);vx before (m/s);vy before (m/s);vx after (m/s);vy after (m/s)\n"
            "1,5;wall;6;3;4;2;-2;2\n"
            "1,5;wall;6;3;-2;2;-2;-1\n"
            "2;end;5;2,5;-2;-1;-2;-1\n");
    }

    void outputIgnoresTheLocale()
    {
        QCOMPARE(runProgram("trace pong", "de_DE.UTF-8").output, runProgram("trace pong").output);
    }

    void modelsListsParametersAndPresets()
    {
        const QString sheet = QString(runProgram("models projectile").output).simplified();
        VERIFY_CONTAINS(sheet, "gravity Gravity m/s² 9.81 0 to 1000");
        VERIFY_CONTAINS(sheet, "Off a cliff --set angle=50 --set height=4");
        QVERIFY(!sheet.contains("pong"));
        VERIFY_CONTAINS(runProgram("models").output, "pong: Pong bounce");
    }

    void helpAndVersionAnswer()
    {
        VERIFY_CONTAINS(runProgram("trace --help").output, "--decimal-comma");
        QVERIFY(runProgram("--version").output.startsWith("kinetape 0."));
    }

    void aWrongCallIsNamed_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* call, const char* message) { QTest::newRow(call) << call << message; };
        add("trace", "or a model: uniform, bounce");
        add("trace rocket", "no model “rocket”. The models are: uniform");
        add("models rocket", "no model “rocket”");
        add("tarce uniform", "“tarce” is neither a command nor a model");
        add("trace jump --set sped=3", "no parameter “sped”. Its parameters are: v0, height");
        add("trace jump --set v0", "“v0” has no value");
        add("trace jump --set v0=fast", "v0 cannot be “fast”. It must be a number from -10000 to 10000 m/s");
        add("trace jump --set v0=nan", "“nan”");
        add("trace jump --set gravity=-1", "from 0 to 1000 m/s²");
        add("trace jump --set v0=1 height=2", "“height=2” is one word too many");
        add("trace uniform --set walls=glass", "one of: none, stop, bounce");
        add("trace journey --set stages=4:2,5", "“5” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY");
        add("trace journey --set stages=4:2,0@1", "Stage 2 cannot have 0 s");
        add("trace journey --set stages=3000:0,601:0", "3601 s together");
        add("events bounce --set x0=7", "x0 = 7 contradicts width = 6");
        add("pong --set speed=20", "speed = 20 contradicts max_speed = 15");
        add("trace uniform --rate 0", "--rate cannot be “0”. It must be a number from 0.01 to 1000000 Hz");
        add("trace uniform --set duration=3600 --rate 1e6", "the limit is 50 million");
        add("events uniform --rate 5", "Unknown option 'rate'");
        add("uniform --set walls=bounce --set v=1e4 --set length=0.01", "1,000,000 events");
    }

    void aWrongCallIsNamed()
    {
        QFETCH(QString, call);
        QFETCH(QString, message);
        const Outcome outcome = runProgram(call);
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(outcome.output, "");
        QCOMPARE(outcome.status, 2);
    }

    void anUnwritableFileIsNamed()
    {
        const QTemporaryDir folder;
        QStringList paths{folder.filePath("missing/out.csv"), folder.path()};
        if (QFile::exists("/dev/full"))
            paths += "/dev/full";
        for (const QString& path : paths) {
            const Outcome outcome = runProgram("trace uniform -o \"" + path + '"');
            VERIFY_CONTAINS(outcome.errors, "Cannot write “" + QDir::toNativeSeparators(path));
            QCOMPARE(outcome.status, 1);
        }
    }

    void aRefusalOrAnInterruptionLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.csv");
        QVERIFY(plant(path, "precious"));
        QCOMPARE(runProgram("trace uniform --set duration=3600 --rate 1e6 -o \"" + path + '"').status, 2);

        QProcess process;
        startProgram(process, {"trace", "pong", "--rate", "1e6", "-o", path});
        QVERIFY(!process.waitForFinished(300));
        process.kill();
        process.waitForFinished();
        QCOMPARE(contentsOf(path), "precious");

        QCOMPARE(runProgram("trace uniform -o \"" + path + '"').output, "");
        QCOMPARE(contentsOf(path), runProgram("trace uniform").output);
    }

    void aUnitThatCannotBeReadIsNotGuessed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("latin1.csv");
        QVERIFY(plant(path, "t (s),x (\xE5\xEB\xED)\n0,0\n1,100\n2,400\n3,900\n"));
        VERIFY_CONTAINS(runProgram("fit " + path).errors, "The unit of column 2 cannot be read");
        VERIFY_CONTAINS(runProgram("fit --unit cm " + path).output, "acceleration            2.0");
        QVERIFY(plant(path, "t (с),x (см)\n0,0\n1,100\n2,400\n3,900\n"));
        VERIFY_CONTAINS(runProgram("fit " + path).output, "acceleration            2.0");
    }

    void theWindowOpensAndStaysOpen()
    {
        QProcess process;
        process.start(KINETAPE_PROGRAM, {"bounce", "--set", "vy=1", "--play", "--loop"});
        QVERIFY(process.waitForStarted());
        QVERIFY2(!process.waitForFinished(1000), process.readAllStandardError());
        process.kill();
        process.waitForFinished();
    }
};

KINETAPE_SUITE(CommandLineTest)

} // namespace kinetape

#include "command_line_test.moc"

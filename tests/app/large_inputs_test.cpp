// The memory that the real program takes for large tables and for small lessons that ask for a great deal.
#include "tests/support/program.h"
#include "tests/support/runs.h"

#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace kinetape {

class LargeInputsTest : public QObject {
    Q_OBJECT

    /// The program fails if it asks for more memory than this.
    Outcome runWithin(qsizetype bytes, const QString& command, const QByteArray& content) const
    {
        plant(m_folder.filePath("input"), content);
        QProcess process;
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
        process.setChildProcessModifier([bytes] {
            const rlimit limit{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
            setrlimit(RLIMIT_DATA, &limit);
        });
#else
        Q_UNUSED(bytes)
#endif
        startProgram(process, QProcess::splitCommand(command) << m_folder.filePath("input"));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Outcome fit(const QByteArray& table, const QString& options = {}) const
    {
        return runWithin(3 * table.size() + 25'000'000, "fit " + options, table);
    }

    QTemporaryDir m_folder;

private slots:
    void aTableOfShortCellsTakesAtMostThreeTimesItsSize()
    {
        QByteArray table = "t,x,a,a,a,a,a,a,a,a,a,a\n";
        for (int row = 0; row < 600'000; ++row)
            table += QByteArray::number(row) + ",1,1,1,1,1,1,1,1,1,1,1\n";
        VERIFY_CONTAINS(fit(table).output, "600000 rows used");
        VERIFY_CONTAINS(fit(QByteArray("1\n2\n").repeated(2'000'000), "--rate 50").output, "4000000 rows used");
    }

    void manyShortRunsAreAllFitted()
    {
        QByteArray table;
        for (int run = 1; run <= 50'000; ++run)
            table += "Run " + QByteArray::number(run) + "\nt (s),x (m)\n0,0\n1,1\n2,4\n3,9\n";
        QCOMPARE(fit(table, "--json").output.count("\"n\":4"), 50'000);
    }

    void questionsAndSketchesDoNotEachHoldARun()
    {
        const QByteArray sketch = R"({"sketch": [0)" + QByteArray(", 0").repeated(120) + R"(], "set": {"vx": @}},)";
        QByteArray questions;
        QByteArray sketches;
        for (int speed = 200; speed < 250; ++speed) {
            questions += R"({"answer": "impacts", "set": {"vx": )" + QByteArray::number(speed) + "}},";
            sketches += QByteArray(sketch).replace('@', QByteArray::number(speed));
        }
        const Outcome outcome = runWithin(
            600'000'000, "trace --rate 0.01",
            R"({"format": 1, "model": "bounce", "set": {"vx": 250, "width": 1, "duration": 3600}, "questions": [)"
                + questions.chopped(1) + R"(], "student": {"predictions": [)" + sketches.chopped(1) + "]}}");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
    }
};

KINETAPE_SUITE(LargeInputsTest)

} // namespace kinetape

#include "large_inputs_test.moc"

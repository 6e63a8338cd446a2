// The table, the export and the trace of a measured run are its points, at their own times.
#include "tests/support/lesson_work.h"
#include "ui/export/export_dialog.h"
#include "ui/instruments/table_window.h"

#include <QClipboard>
#include <QComboBox>
#include <QTableView>

namespace kinetape {

class MeasuredRowsTest : public QObject {
    Q_OBJECT

    /// The times are uneven, and one is repeated.
    static Measurement drop()
    {
        return {"Drop",
                {Axis::Y},
                {{0, {0, 2}}, {0.0333, {0, 1.9946}}, {0.1, {0, 1.9509}}, {0.1, {0, 1.9511}}, {0.5, {0, 0.7737}}}};
    }
    static constexpr auto points = "0 2|0.0333 1.9946|0.1 1.9509|0.1 1.9511|0.5 0.7737";

    /// The time and y of each row.
    static QString pointsIn(const QStringList& rows, QChar separator = u',', int timeColumn = 0)
    {
        QStringList found;
        for (const QString& row : rows)
            found += row.section(separator, timeColumn, timeColumn) + u' '
                   + row.section(separator, timeColumn + 2, timeColumn + 2);
        return found.join(u'|');
    }
    static QStringList rowsOf(const QString& text) { return text.split(u'\n', Qt::SkipEmptyParts).mid(1); }

    QString exported(const Learner& learner, const QString& name, const QString& choice) const
    {
        Learner::press(Qt::Key_E, Qt::ControlModifier);
        const auto& dialog = learner.dialog<ExportDialog>();
        if (findIn<QComboBox>(dialog, "Rate").currentText() != choice)
            return {};
        Learner::write(findIn<QLineEdit>(dialog, "File"), m_folder.filePath(name));
        Learner::press(Qt::Key_Return);
        return QTest::qWaitFor([&] { return QFile::exists(m_folder.filePath(name)); })
                 ? contentsOf(m_folder.filePath(name))
                 : QByteArray();
    }

    QTemporaryDir m_folder;

private slots:
    void theExportAndTheTraceAreThePointsUnlessARateIsGiven()
    {
        Learner learner;
        showMeasurement(learner, drop());
        const QString csv = exported(learner, "drop.csv", "The measured points");
        QCOMPARE(pointsIn(rowsOf(csv)), points);

        saveLesson(learner.session.document.lesson(), m_folder.filePath("drop.kinetape"));
        const QString call = "trace \"" + m_folder.filePath("drop.kinetape") + '"';
        QCOMPARE(runProgram(call).output, csv);
        QCOMPARE(rowsOf(runProgram(call + " --rate 50").output).size(), 26);
    }

    void aKeptMeasurementKeepsItsPointsBesideAModel()
    {
        Learner learner;
        showMeasurement(learner, drop());
        learner.click("Keep this run");
        learner.click("Uniform");
        const QStringList rows = rowsOf(exported(learner, "both.csv", "The measured points, and 5 Hz for other runs"));
        QCOMPARE(pointsIn(rows.filter("Run 1"), u',', 1), points);
        QCOMPARE(rows.filter("Current").size(), qRound(learner.run().duration() * 5) + 1);
    }

    void theTableListsCopiesAndGoesToThePoints()
    {
        Learner learner;
        showMeasurement(learner, drop());
        Learner::press(Qt::Key_T, Qt::ControlModifier);
        const auto& table = findIn<QTableView>(learner.dialog<TableWindow>());
        QCOMPARE(table.model()->rowCount(), 5);
        Learner::press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(pointsIn(rowsOf(QApplication::clipboard()->text()), u'\t'), points);

        const QModelIndex second = table.model()->index(1, 0);
        Learner::mouse(QTest::MouseClick, *table.viewport(), table.visualRect(second).center());
        QCOMPARE(learner.time(), 0.0333);
        QVERIFY(second.data(Qt::BackgroundRole).isValid());
    }
};

KINETAPE_SUITE(MeasuredRowsTest)

} // namespace kinetape

#include "measured_rows_test.moc"

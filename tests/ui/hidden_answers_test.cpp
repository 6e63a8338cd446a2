// With answers hidden, no view, dialog, export or spoken text gives one away.
#include "core/files/lesson_file.h"
#include "tests/support/lesson_work.h"
#include "tests/support/pdf.h"
#include "ui/motion/charts/chart_view.h"
#include "ui/motion/controls/journey_graph.h"

#include <QClipboard>
#include <QTableView>
#include <QTemporaryDir>

namespace kinetape {

/// Collects all the text that somebody at the window can get at, by the place where it was found.
class Snoop {
public:
    explicit Snoop(Learner& learner) : m_learner(learner) {}

    /// With every instrument switched on, and the playhead at a time.
    QMap<QString, QString> everything(double time)
    {
        for (const Option option : {Option::Components, Option::PositionChart, Option::AccelerationChart,
                                    Option::EnergyChart, Option::Speed, Option::Displacement, Option::Distance,
                                    Option::Tangent, Option::Chord, Option::Area, Option::Ruler, Option::Twin})
            m_learner.session.document.setOption(option, true);
        m_learner.session.playback.seek(time);
        Learner::press(Qt::Key_F, Qt::ControlModifier);
        m_learner.enter("Value to find", "0");
        m_learner.session.playback.seek(time);
        Learner::settle();
        read("window", m_learner.window);

        readTool("table", Qt::Key_T, {"Copy", "Events", "Copy"});
        readTool("bench", Qt::Key_M, {"Reveal answers", "Copy"});
        m_learner.session.playback.seek(time);
        readExports();

        m_learner.window.setPresenting(true);
        m_learner.focusWindow();
        m_learner.click("Show");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Q);
        Learner::settle();
        read("presentation", m_learner.window);
        return m_found;
    }

private:
    /// Labels, fields, tooltips, cells, and whatever a screen reader would be told.
    void read(const QString& place, QWidget& root)
    {
        QStringList texts{labelsIn(root)};
        for (QWidget* widget : root.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            const QAccessibleInterface* control = QAccessible::queryAccessibleInterface(widget);
            texts += {widget->toolTip(), control->text(QAccessible::Name), control->text(QAccessible::Description),
                      control->text(QAccessible::Value)};
            if (const QAccessibleValueInterface* slider =
                    QAccessible::queryAccessibleInterface(widget)->valueInterface())
                texts += slider->maximumValue().toString();
            if (const auto* view = qobject_cast<QAbstractItemView*>(widget))
                texts += cellsOf(*view->model());
        }
        m_found[place] += texts.join('\n');
    }

    static QStringList cellsOf(const QAbstractItemModel& model)
    {
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row) {
            for (int column = 0; model.index(row, column).isValid(); ++column)
                cells += model.index(row, column).data().toString();
        }
        return cells;
    }

    void readTool(const QString& place, Qt::Key key, const QStringList& buttons)
    {
        Learner::press(key, Qt::ControlModifier);
        auto& tool = m_learner.dialog<QDialog>();
        for (const QString& button : buttons) {
            read(place, tool);
            Learner::click(findIn<QAbstractButton>(tool, button));
            m_found["copy of the " + place] += QApplication::clipboard()->text();
        }
        tool.close();
        m_learner.focusWindow();
    }

    void readExports()
    {
        Learner::press(Qt::Key_E, Qt::ControlModifier);
        auto& dialog = m_learner.dialog<QDialog>();
        read("export dialog", dialog);
        Learner::write(findIn<QLineEdit>(dialog, "File"), m_folder.filePath("run.csv"));
        Learner::press(Qt::Key_Return);
        if (!QTest::qWaitFor([&] { return !QApplication::activeModalWidget(); }))
            throw std::runtime_error("the export did not end");
        m_found["CSV"] = contentsOf(m_folder.filePath("run.csv"));
        m_learner.focusWindow();

        Learner::press(Qt::Key_E, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_C);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_W);
        plant(m_folder.filePath("picture.pdf"), QApplication::clipboard()->mimeData()->data("application/pdf"));
        m_found["picture"] = pagesOf(m_folder.filePath("picture.pdf")).join('\n');
        m_learner.focusWindow();

        m_learner.choose("File", "Export My Work");
        m_learner.chooseFile(m_folder.filePath("work.pdf"));
        m_found["hand-in"] = pagesOf(m_folder.filePath("work.pdf")).join('\n');
        m_learner.focusWindow();

        Learner::press(Qt::Key_P, Qt::ControlModifier);
        m_learner.dialog<QDialog>();
        Learner::press(Qt::Key_Return);
        m_learner.chooseFile(m_folder.filePath("worksheet.pdf"));
        m_found["worksheet"] = pagesOf(m_folder.filePath("worksheet.pdf")).join('\n');
        m_learner.focusWindow();
    }

    Learner& m_learner;
    QTemporaryDir m_folder;
    QMap<QString, QString> m_found;
};

class HiddenAnswersTest : public QObject {
    Q_OBJECT

    static void give(Learner& learner, const QByteArray& keys)
    {
        learner.window.files().adopt(lessonFromJson(R"({"format": 1, "title": "Test", )" + keys + '}'), {});
        Learner::settle();
    }

    /// The places that have one of the secrets, to three significant digits or more.
    static QStringList leaksIn(const QMap<QString, QString>& found, const QList<double>& secrets)
    {
        static const QRegularExpression number(R"(\d+\.\d{2,}|\d\d\.\d)");
        QStringList places;
        for (const auto& [place, text] : found.asKeyValueRange()) {
            for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
                const double slack = std::max(
                    1e-4, 0.5001 * std::pow(10, -static_cast<double>(match.captured().section('.', 1).size())));
                if (std::ranges::any_of(secrets, [&](double secret) {
                        return std::abs(match.captured().toDouble() - secret) <= slack;
                    }))
                    places += place;
            }
        }
        places.removeDuplicates();
        return places;
    }

private slots:
    void nothingGivesAnAnswerAway_data()
    {
        QTest::addColumn<QByteArray>("open");
        QTest::addColumn<QByteArray>("hiding");
        QTest::addColumn<QList<double>>("secrets");
        QTest::addColumn<QStringList>("usualPlaces");

        QTest::newRow("a hidden gravity")
            << QByteArray(
                   R"("model": "jump", "set": {"v0": 0, "height": 1, "gravity": 8.87}, "kept": [{"set": {"height": 2}}])")
            << QByteArray(R"("hidden": ["gravity"], "questions": [{"text": "Is it {gravity}?", "answer": "gravity"}])")
            << QList{8.87} << QStringList{"CSV",   "bench",  "copy of the table", "hand-in", "picture", "presentation",
                                          "table", "window", "worksheet"};
        QTest::newRow("a hidden gravity, asked for as an acceleration")
            << QByteArray(R"("model": "jump", "set": {"v0": 0, "height": 1, "gravity": 8.87})")
            << QByteArray(R"("hidden": ["gravity", "v0"], "questions": [{"answer": "v0"}, {"answer": "ay at 0.1"}])")
            << QList{8.87} << QStringList{"CSV", "table", "window"};
        QTest::newRow("a hidden velocity on the tape bench")
            << QByteArray(R"("model": "uniform", "set": {"v": 0.731, "duration": 0.9})")
            << QByteArray(R"("hidden": ["v"], "questions": [{"text": "How fast?"}])") << QList{0.731, 73.1}
            << QStringList{"CSV", "copy of the bench", "window"};
        QTest::newRow("a hidden speed, asked for in words")
            << QByteArray(R"("model": "projectile", "set": {"speed": 7.31, "angle": 0, "height": 4})")
            << QByteArray(R"("hidden": ["speed"], "questions": [{"text": "How fast was it thrown?"}])") << QList{7.31}
            << QStringList{"CSV", "copy of the table", "picture", "table", "window", "worksheet"};
        QTest::newRow("a hidden height") << QByteArray(R"("model": "jump", "set": {"v0": 0, "height": 4.37})")
                                         << QByteArray(R"("hidden": ["height"], "questions": [{"text": "How high?"}])")
                                         << QList{4.37}
                                         << QStringList{"CSV",    "copy of the table", "presentation", "table",
                                                        "window", "worksheet"};
        // 2v·sin θ/g, v²·sin 2θ/g, (v·sin θ)²/2g and v·sin θ/g, for 17 m/s at 52°.
        const QList future{2.731128, 28.584651, 9.146673, 1.365564};
        const QByteArray launch = R"("model": "projectile", "set": {"speed": 17, "angle": 52})";
        const QStringList withResults{"CSV", "copy of the table", "picture", "presentation", "table", "window"};
        QTest::newRow("Hide answers") << launch << QByteArray(R"("view": {"show": ["hide_answers"]})") << future
                                      << withResults;
        QTest::newRow("a question tried wrongly")
            << launch << QByteArray(R"("questions": [{"answer": "range", "reply": {"text": "3", "tries": 1}}])")
            << future << withResults;
    }

    void nothingGivesAnAnswerAway()
    {
        QFETCH(QByteArray, open);
        QFETCH(QByteArray, hiding);
        QFETCH(QList<double>, secrets);
        QFETCH(QStringList, usualPlaces);
        const auto leaksWith = [&](const QByteArray& keys) {
            Learner learner;
            give(learner, keys);
            return leaksIn(Snoop(learner).everything(0.4), secrets);
        };

        // The search does find the values when nothing is hidden.
        const QStringList found = leaksWith(open + R"(, "questions": [{"text": "Why?"}])");
        for (const QString& place : usualPlaces)
            QVERIFY2(found.contains(place), qPrintable(place + " is not among: " + found.join(", ")));
        QCOMPARE(leaksWith(open + ", " + hiding).join(", "), "");
    }

    void whatIsToBeMeasuredIsShownAndTheChartComesBackOnceItIsFound()
    {
        Learner learner;
        learner.window.files().adopt(lessonFromJson(hiddenGravityLesson), {});
        learner.session.playback.seek(0.2);
        Learner::settle();
        VERIFY_CONTAINS(descriptionOf(learner.find<ChartView>("Chart: Velocity")), "vertical velocity −1.77 m/s");
        for (const ChartView* chart : learner.window.findChildren<ChartView*>())
            QVERIFY(!chart->isVisible() || !chart->accessibleName().contains("Acceleration"));
        VERIFY_CONTAINS(learner.labels(), "This chart is hidden");
        learner.enter("Your answer", "8.9");
        VERIFY_CONTAINS(descriptionOf(learner.find<ChartView>("Chart: Acceleration")), "−8.87 m/s²");
    }

    void anAnswerThatWasShownCannotBeClearedOrUndoneButByATeacher()
    {
        Learner learner;
        give(learner, R"("model": "uniform", "questions": [{"answer": "distance"}])");
        learner.enter("Your answer", "3");
        learner.click("Show the answer");
        Learner::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(learner.session.document.lesson().work.replyTo(0).wasShown);
        learner.choose("Lessons", "Clear Answers");
        QCOMPARE(learner.session.document.lesson().work.replyTo(0), (Reply{.wasShown = true}));

        learner.choose("Lessons", "Edit Lesson");
        learner.choose("Lessons", "Clear Answers");
        QVERIFY(learner.session.document.lesson().work == StudentWork());
    }

    void predictingAJourneyTakesItsGraphAway()
    {
        const Learner learner("journey");
        const auto& graph = learner.find<JourneyGraph>();
        learner.click("Predict");
        QVERIFY(!graph.isVisible());
        learner.click("Predict");
        QVERIFY(graph.isVisible());
    }

    void aKeptRunStaysHiddenBesideAMeasurement()
    {
        Learner learner;
        give(learner, R"("model": "projectile", "questions": [{"answer": "range"}])");
        learner.session.document.keepRun();
        showMeasurement(learner, {.samples = {{0, {0, 0}}, {1, {1, 0}}, {2, {2, 0}}}});
        QCOMPARE(learner.session.disclosure().keptRuns().size(), 1U);
        QCOMPARE(learner.session.disclosure().at(0.5).shownUntil(), 0.5);
    }

    void aHiddenValueIsNotFoundByAnsweringInAnotherModel()
    {
        Learner learner;
        give(
            learner,
            R"("model": "jump", "set": {"gravity": 8.87}, "hidden": ["gravity"], "questions": [{"answer": "gravity"}])");
        learner.click("Projectile");
        learner.enter("Your answer", "9.81");
        VERIFY_CONTAINS(learner.labels(), "Not yet");
    }

    void aChartThatIsHeldBackCannotBePredicted()
    {
        Learner learner;
        give(learner, R"("model": "uniform", "hidden": ["v"], "questions": [{"answer": "v"}])");
        learner.click("Predict");
        const auto& pad = *learner.window.findChild<SketchPad*>();
        QVERIFY(!pad.isVisible());
        VERIFY_CONTAINS(learner.labels(), "This chart is hidden");
        learner.enter("Your answer", "1");
        QVERIFY(pad.isVisible());
    }

    void aHiddenFitCannotBeReadFromTheModel()
    {
        Learner learner;
        showMeasurement(learner, {.samples = {{0, {0, 0}}, {1, {1.37, 0}}, {2, {5.48, 0}}, {3, {12.33, 0}}}});
        VERIFY_CONTAINS(learner.labels(), "2.74");
        learner.click("Hide answers");
        QVERIFY(!learner.labels().contains("2.74"));
        QVERIFY(!learner.find<QAbstractButton>("Set the model").isEnabled());
    }
};

KINETAPE_SUITE(HiddenAnswersTest)

} // namespace kinetape

#include "hidden_answers_test.moc"
#include "ui/motion/predict/sketch_pad.h"

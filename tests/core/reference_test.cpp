// Answers that were worked out apart from Kinetape: at 50 digits, and in published textbooks.
#include "tests/support/program.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinetape {

class ReferenceTest : public QObject {
    Q_OBJECT

    static void addCases(const QString& file)
    {
        QTest::addColumn<QJsonObject>("example");
        const QJsonArray cases = QJsonDocument::fromJson(contentsOf(KINETAPE_TESTS_DIR "/reference/" + file)).array();
        QVERIFY(!cases.isEmpty());
        for (const auto& example : cases)
            QTest::newRow(qPrintable(example[u"name"].toString())) << example.toObject();
    }

private slots:
    void agreesWithFiftyDigits_data() { addCases("exact.json"); }
    void agreesWithFiftyDigits()
    {
        QFETCH(QJsonObject, example);
        const SharedRun run = runOf(callFor(example));
        const double tolerance = example["set"].toObject().contains("drag") ? 1e-7 : 1e-9;
        COMPARE_WITHIN(run->duration(), example["end"].toDouble(), tolerance);

        for (const auto& expected : example["states"].toArray()) {
            const auto actual = columnsOf(run->trajectory().at(expected[u"t"].toDouble()));
            for (const auto& [column, value] : actual.asKeyValueRange())
                COMPARE_WITHIN(value, expected[column].toDouble(), tolerance);
        }

        QList<double> impacts;
        QList<double> rests;
        for (const Event& event : run->events) {
            if (event.isImpact() && impacts.size() < 4)
                impacts += event.time;
            if (event.kind == EventKind::Rest)
                rests += event.time;
        }
        for (const auto& [key, times] : {std::pair("first_impacts", impacts), std::pair("rests", rests)}) {
            QCOMPARE(times.size(), example[key].toArray().size());
            for (qsizetype index = 0; index < times.size(); ++index)
                COMPARE_NEAR(times[index], example[key].toArray()[index].toDouble());
        }
    }

    void agreesWithTextbooks_data() { addCases("textbook.json"); }
    void agreesWithTextbooks()
    {
        QFETCH(QJsonObject, example);
        const SharedRun run = runOf(callFor(example));
        for (const auto& expected : example["expect"].toArray()) {
            const QJsonValue when = expected[u"when"];
            double time = when.toDouble(run->duration());
            if (when.isString() && when != "last") {
                const auto isIt = [&](const Event& event) { return toQString(event.kind->id) == when.toString(); };
                const auto event = std::ranges::find_if(run->events, isIt);
                QVERIFY(event != run->events.end());
                time = event->time;
            }
            const double actual = columnsOf(run->trajectory().at(time)).value(expected[u"column"].toString(), infinity);
            QCOMPARE_LE(std::abs(actual - expected[u"value"].toDouble()), expected[u"within"].toDouble());
        }
    }
};

KINETAPE_SUITE(ReferenceTest)

} // namespace kinetape

#include "reference_test.moc"

// Checks that every model with forces has to pass.
#pragma once

#include "tests/support/program.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinetape {

/// A row for each case in tests/reference, which were worked out apart from Kinetape at 50 digits.
inline void addWorkedCases(const QString& model)
{
    QTest::addColumn<QJsonObject>("example");
    const QJsonArray cases =
        QJsonDocument::fromJson(contentsOf(KINETAPE_TESTS_DIR "/reference/" + model + ".json")).array();
    QVERIFY(!cases.isEmpty());
    for (qsizetype index = 0; index < cases.size(); ++index)
        QTest::newRow(qPrintable(QString::number(index + 1))) << cases[index].toObject();
}

inline void checkWorkedCase(const QJsonObject& example)
{
    const SharedRun run = runOf(callFor(example));
    COMPARE_NEAR(run->duration(), example["end"].toDouble());
    QCOMPARE(toQString(run->ending()->id), example["closing"].toString());

    std::vector<Event> events = run->events;
    std::erase_if(events, [](const Event& event) { return event.body > 0; });
    for (std::size_t index = 0; const auto& expected : example["first_events"].toArray()) {
        QCOMPARE(toQString(events.at(index).kind->id), expected[0].toString());
        COMPARE_NEAR(events.at(index).time, expected[1].toDouble());
        ++index;
    }

    for (const auto& expected : example["states"].toArray()) {
        const Body& body = run->bodies.at(static_cast<std::size_t>(expected[u"body"].toInt() - 1));
        const State state = body.trajectory.at(expected[u"t"].toDouble());
        const QMap<QString, double> actual = columnsOf(state);
        for (const auto& [column, value] : actual.asKeyValueRange())
            COMPARE_NEAR(value, expected[column].toDouble());

        Vec2 resultant;
        for (const Force& force : body.forces)
            resultant = resultant + force.of(state);
        COMPARE_NEAR(resultant.x, body.mass * expected[u"ax"].toDouble());
        COMPARE_NEAR(resultant.y, body.mass * expected[u"ay"].toDouble());
    }
}

} // namespace kinetape

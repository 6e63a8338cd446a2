// Lessons that version 0.2.0 saved open whole.
#include "core/files/lesson_file.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinetape {

class ReleasedLessonsTest : public QObject {
    Q_OBJECT

    static QByteArray saved(const QString& name)
    {
        return contentsOf(KINETAPE_TESTS_DIR "/lessons/released/" + name + ".kinetape");
    }

    /// The place of the first value of `old` that is not in `now`, or nothing.
    static QString lossIn(const QJsonValue& old, const QJsonValue& now, const QString& place = {})
    {
        if (!old.isObject() && !old.isArray())
            return old == now ? QString() : place;
        if (old.isArray() && old.toArray().size() != now.toArray().size())
            return place;
        QString loss;
        for (qsizetype index = 0; index < old.toArray().size() && loss.isEmpty(); ++index)
            loss = lossIn(old[index], now[index], place + '/' + QString::number(index));
        for (const QString& key : old.toObject().keys())
            loss = loss.isEmpty() ? lossIn(old[key], now[key], place + '/' + key) : loss;
        return loss;
    }

private slots:
    void everyValueIsThereWhenItIsSavedAgain_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"game", "hand-in", "measured", "teacher"})
            QTest::newRow(name) << name;
    }

    void everyValueIsThereWhenItIsSavedAgain()
    {
        QFETCH(QString, name);
        QJsonObject old = QJsonDocument::fromJson(saved(name)).object();
        QCOMPARE(old.take("format"), 1);
        const Lesson lesson = lessonFromJson(saved(name));

        // Another model that is just as it comes is not written again, and nor are the sliders of what has none.
        const QJsonObject others = old.take("other_models").toObject();
        for (const QString& id : others.keys()) {
            const QJsonValue again =
                QJsonDocument::fromJson(lessonToJson(Lesson::of(lesson.experiment.sourceFor(modelNamed(id))))).object();
            QCOMPARE(lossIn(others[id], again), "");
        }
        if (!lesson.source().model())
            QCOMPARE(old.take("presented"), QJsonArray());
        QCOMPARE(lossIn(old, QJsonDocument::fromJson(lessonToJson(lesson)).object()), "");
    }

    void theHandInIsMarkedAsItWas()
    {
        const Lesson lesson = lessonFromJson(saved("hand-in"));
        QCOMPARE(lesson.tally(), std::pair(1, 3));
        QVERIFY(lesson.work.replyTo(2).wasShown);
        // 20 m/s for 0.7 s, and then 1.3 s at −6 m/s².
        for (const auto& [index, expected] : {std::pair(0U, 14.0), std::pair(1U, -6.0), std::pair(2U, 12.2)}) {
            const Question& question = lesson.assignment.questions.at(index);
            COMPARE_NEAR(answerTo(question.rule.value(), solve(question.about.value()), question.apparatus)->value,
                         expected);
        }
    }

    void theGameAndTheMeasurementsMoveAsTheyDid()
    {
        const SharedRun rally = lessonFromJson(saved("game")).experiment.kept.at(0).run;
        QCOMPARE(eventsOf(*rally), "wall wall end");
        COMPARE_NEAR(rally->scene.room().y.max, 5.3);
        const SharedRun drop = solve(lessonFromJson(saved("measured")).source());
        COMPARE_NEAR(drop->trajectory().at(0.3).acceleration.y, -9.81);
    }
};

KINETAPE_SUITE(ReleasedLessonsTest)

} // namespace kinetape

#include "released_lessons_test.moc"

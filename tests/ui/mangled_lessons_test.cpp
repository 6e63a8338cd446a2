// A lesson file, however mangled, is either refused with a reason, or can be shown, saved and opened again.
#include "core/files/lesson_file.h"
#include "core/games/game.h"
#include "core/runs/solve.h"
#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "tests/support/rounds.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinetape {

class MangledLessonsTest : public QObject {
    Q_OBJECT

    Chance m_chance;

    static QList<QByteArray> originals()
    {
        QByteArrayList files(5, contentsOf(KINETAPE_TESTS_DIR "/lessons/format-1.kinetape"));
        files += QByteArrayList(2, contentsOf(KINETAPE_TESTS_DIR "/lessons/format-2.kinetape"));
        for (const QString& path : builtInLessons())
            files += contentsOf(path);
        for (const GameKind& kind : games()) {
            const auto game = kind.start(kind.defaults(), 1);
            for (int step = 0; step < 500; ++step)
                game->step({.right = 1, .acts = true});
            files += lessonToJson(Lesson::of(Source::of(game->recording())));
        }
        const Measurement points{"tape", {Axis::X, Axis::Y}, {{0, {0, 1}}, {1, {1, 3}}, {2, {4, 2}}, {3, {9, 0}}}};
        return files + QByteArrayList(3, lessonToJson(Lesson::of(Source::of(points))));
    }

    QJsonValue oddValue(const QJsonValue& old)
    {
        static const QJsonArray numbers{0, -1, 1, 2, 0.5, 1e-9, 1e-300, 100, 3600, 1e4, -1e4, 1e9, -1e9, 1e308, -1e308};
        static const QJsonArray others{QJsonValue(),
                                       true,
                                       "",
                                       "x",
                                       "y",
                                       "ax",
                                       "pong",
                                       "journey",
                                       "recording",
                                       "measurement",
                                       "quadratic",
                                       "stop",
                                       "drag",
                                       "stages",
                                       "height",
                                       "gap 0",
                                       "gap 1e300",
                                       "vy at -1",
                                       "t at rest",
                                       "t when speed = 0",
                                       "twin range",
                                       "1@0,1:-1e6",
                                       "{points} {stages} %1",
                                       "twin",
                                       "area",
                                       "ruler",
                                       "energy_chart",
                                       "all_passes",
                                       QJsonArray(),
                                       QJsonObject()};
        const QJsonArray& values = old.isDouble() == m_chance.oneIn(8) ? others : numbers;
        return values[m_chance.below(values.size())];
    }

    /// Changes, repeats or removes one value somewhere inside.
    QJsonValue mangled(const QJsonValue& value)
    {
        if (QJsonObject object = value.toObject(); !object.isEmpty() && !m_chance.oneIn(20)) {
            const QString key = m_chance.oneOf(object.keys() + object.keys().filter(QRegularExpression("set|view"))
                                               + object.keys().filter("set"));
            object.insert(key, m_chance.oneIn(8) ? QJsonValue::Undefined : mangled(object[key]));
            return object;
        }
        if (QJsonArray list = value.toArray(); !list.isEmpty() && !m_chance.oneIn(20)) {
            const int index = m_chance.below(list.size());
            if (const int way = m_chance.below(6); way == 0)
                list.removeAt(index);
            else if (way == 1)
                list.insert(index, list.at(index));
            else
                list[index] = mangled(list.at(index));
            return list;
        }
        return oddValue(value);
    }

    QByteArray mangledFile(QByteArray file)
    {
        if (m_chance.oneIn(5)) {
            const int place = m_chance.below(file.size());
            return m_chance.oneIn(3) ? file.left(place)
                                     : file.replace(place, 1, QByteArray(1, static_cast<char>(m_chance.below(256))));
        }
        QJsonValue tree = QJsonDocument::fromJson(file).object();
        do
            tree = mangled(tree);
        while (m_chance.oneIn(2));
        return QJsonDocument(tree.toObject()).toJson();
    }

private slots:
    void eachIsRefusedOrWorks()
    {
        const QList<QByteArray> files = originals();
        Learner learner("uniform", {1024, 600});
        Document& document = learner.session.document;
        const int rounds = roundsOr(800);
        int opened = 0;
        for (int round = 0; round < rounds; ++round) {
            const QByteArray file = mangledFile(m_chance.oneOf(files));
            Lesson lesson;
            try {
                lesson = lessonFromJson(file);
            } catch (const Refusal& refusal) {
                QVERIFY2(refusal.message().translated().endsWith('.'), file);
                continue;
            }
            ++opened;
            const QByteArray saved = lessonToJson(lesson);
            QVERIFY2(lessonToJson(lessonFromJson(saved)) == saved, file);
            document.open(lesson);
            QTRY_VERIFY_WITH_TIMEOUT(!document.isStale() || document.fieldError(), 60'000);
            learner.session.playback.seek(m_chance.part() * learner.session.playback.duration());
            Learner::settle();
            QVERIFY2(!labelsIn(learner.window).contains(QRegularExpression("\\b(nan|inf)\\b")), file);
        }
        QVERIFY(opened > rounds / 10 && opened < rounds * 9 / 10);
    }

    void aMarkerStopsAtTheLongestRun()
    {
        const Lesson lesson = lessonFromJson(R"({"format": 1, "model": "jump", "view": {"markers": {"to": 1e308}}})");
        QCOMPARE(lesson.view.markers.value().max, 3600.0);
    }

    void deepNestingIsRefused()
    {
        VERIFY_CONTAINS(refusalOf([] { lessonFromJson("{\"title\":" + QByteArray(1'000'000, '[')); }), "damaged");
    }
};

KINETAPE_SUITE(MangledLessonsTest)

} // namespace kinetape

#include "mangled_lessons_test.moc"

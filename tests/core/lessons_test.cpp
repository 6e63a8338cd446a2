// Lesson files, their questions, and the lessons that come with Kinetape.
#include "core/disclosure/worksheet.h"
#include "core/files/lesson_file.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "ui/system/lesson_storage.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinetape {

class LessonsTest : public QObject {
    Q_OBJECT

    static std::optional<double> answer(const QString& call, const QString& ask)
    {
        const auto found = answerTo(AnswerRule::read(ask), runOf(call), {});
        return found ? std::optional(found->value) : std::nullopt;
    }

private slots:
    void theSmallestLessonOpensHoweverItWasSaved()
    {
        const QByteArray clean = R"({"format": 1, "model": "projectile", "set": {"speed": 20.5, "angle": 30}})";
        const QByteArray typed =
            "{\"format\": 1,\r\n\t\"model\": \"Projectile\", \"set\": {\"SPEED\": \"20,5\", \"angle\": 3e1}}\r\n";
        for (const QByteArray& json : {clean, "\xEF\xBB\xBF" + clean, typed})
            QCOMPARE(lessonFromJson(json).source(), runOf("projectile speed=20.5 angle=30")->source);
    }

    void aFileOfFormatOneOpensWhole()
    {
        const QString path = KINETAPE_TESTS_DIR "/lessons/format-1.kinetape";
        const Lesson lesson = openLesson(path);
        QVERIFY(lesson.source().simulation()->settings.number("gravity") == 9.80665);
        QCOMPARE(lesson.assignment.accessTo(*lesson.source().model(), "height"), Access::Hidden);
        QCOMPARE(lesson.experiment.settingsOf(modelNamed("journey"))[Key<Legs>{"stages"}],
                 (Legs{{4, 1.5, true}, {2, -3}}));
        QCOMPARE(lesson.experiment.kept.at(0).name, "<b>Moon</b> 月");
        QCOMPARE(lesson.work.replyTo(0), (Reply{"35,3", 2, true, false}));
        QCOMPARE(lesson.work.predictions.at(0).score, 12);
    }

    /// Later formats may add keys, but nothing of an earlier one may go missing.
    void aFileOfEveryFormatIsSavedWhole()
    {
        const std::function<void(const QJsonValue&, const QJsonValue&)> holds = [&](const QJsonValue& saved,
                                                                                    const QJsonValue& old) {
            const QJsonObject object = old.toObject();
            for (const QString& key : object.keys())
                holds(saved[key], key == "format" ? saved[key] : object[key]);
            for (qsizetype index = 0; index < old.toArray().size(); ++index)
                holds(saved[index], old[index]);
            QVERIFY(old.isObject() || old.isArray() || saved == old);
        };
        for (int format = 1; format <= lessonFormat; ++format) {
            const QString path = QString(KINETAPE_TESTS_DIR "/lessons/format-%1.kinetape").arg(format);
            holds(QJsonDocument::fromJson(lessonToJson(openLesson(path))).object(),
                  QJsonDocument::fromJson(contentsOf(path)).object());
        }
    }

    void savingWritesEveryParameterWithAllItsDigits()
    {
        Lesson lesson = Lesson::of(Source::of(modelNamed("jump")));
        lesson.experiment.store(readSettings(lesson.source(), {"v0=0.30000000000000004"}));
        const QByteArray json = lessonToJson(lesson);
        VERIFY_CONTAINS(json, "\"gravity\": 9.81");
        QVERIFY(lessonFromJson(json) == lesson);
    }

    void aQuestionKeepsItsAnswerWhenTheTapeIsTurnedBeforeSaving()
    {
        Lesson lesson =
            lessonFromJson(R"({"format": 1, "model": "projectile", "set": {"speed": 3, "angle": 0, "height": 9},
                                           "questions": [{"answer": "gap 1", "set": {}}]})");
        lesson.view.apparatus.tapeAxis = Axis::Y;
        const Question question = lessonFromJson(lessonToJson(lesson)).assignment.questions.front();
        COMPARE_NEAR(answerTo(*question.rule, solve(question.about.value()), question.apparatus)->value, 0.6);
    }

    void aValueOfAnotherModelIsRefused()
    {
        const auto open = [] {
            lessonFromJson(
                R"({"format": 1, "model": "jump", "set": {"v0": 7, "height": 0, "gravity": 2, "duration": 9, "speed": 17}})");
        };
        VERIFY_CONTAINS(refusalOf(open), "jump has no parameter “speed”");
    }

    void aWorksheetsGapQuestionMeansItsPrintedGapOrSaysOtherwise()
    {
        Lesson lesson = lessonFromJson(R"({"format": 1, "model": "projectile", "set": {"gravity": 3.71},
                                           "questions": [{"text": "Gap?", "answer": "gap 2", "set": {}}]})");
        const WorksheetVersion sheet = worksheetVersions(lesson, 1, 1).front();
        QCOMPARE(sheet.questions.back().text, "Gap?");
        COMPARE_NEAR(sheet.questions.back().answer->value, *sheet.tape.analysis().gap(2));
        lesson.view.apparatus.tapeAxis = Axis::Y;
        VERIFY_CONTAINS(worksheetVersions(lesson, 1, 1).front().questions.back().text, "horizontal motion at 5 Hz");
    }

    void aBadFileIsRefusedByItsCause_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& json, const char* message) { QTest::newRow(message) << json << message; };
        const QByteArray start = R"({"format": 1, "model": "jump", )";
        add("", "empty");
        add("{\n\"format\": 1,\n\"model\" \"jump\"}", "near line 3");
        add(start + "\"title\": \"caf\xE9\"}", "UTF-8");
        add("[]", "no “format” key");
        add(R"({"format": 99, "hologram": true})", "format 99, from a newer Kinetape");
        add(start + R"("titel": ""})", "“titel” is unknown");
        add(start + R"("questions": [{}, {"txt": ""}]})", "“questions[2].txt” is unknown");
        add(start + R"("title": 5})", "title must be text");
        add(start + R"("set": {"v0": true}})", "set.v0 must be a number");
        add(start + R"("set": {"gravity": -1}})", "gravity cannot be “-1”");
        add(start + R"("locked": ["gravty"]})", "locked cannot be “gravty”");
        add(start + R"("questions": [{"answer": "rnage"}]})", "“rnage” is not understood");
        add(start + R"("view": {"ticker_rate": 0}})", "view.ticker_rate cannot be “0”");
    }

    void aBadFileIsRefusedByItsCause()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf([&] { lessonFromJson(json); }), message);
    }

    void eachFormOfAnswerIsComputedFromTheRun()
    {
        const QString up = "jump v0=10 gravity=10";
        COMPARE_NEAR(answer(up, "highest_point").value(), 5);
        COMPARE_NEAR(answer(up, "gravity").value(), 10);
        COMPARE_NEAR(answer(up, "VY at 1,5").value(), -5);
        COMPARE_NEAR(answer(up, "t at apex").value(), 1);
        COMPARE_NEAR(answer(up, "speed at end").value(), 10);
        COMPARE_NEAR(answer(up, "t when y=3.75").value(), 0.5);
        COMPARE_NEAR(answer(up, "gap 2").value(), 1.4);
        COMPARE_NEAR(answer("jump v0=2.8 gravity=3", "twin highest_point").value(), 77.0 / 60);
        for (const char* never : {"range", "y at 3", "t at wall", "t when y = 6", "gap 11"})
            QVERIFY2(!answer(up, never), never);
    }

    void aReplyIsMarkedWithinItsTolerance()
    {
        const Question question{.tolerance = 2};
        const Answer g{-9.81, unit::acceleration};
        for (const char* right : {"-9.81", "−9,7", "-10 m/s^2", "-9.8m/s²"})
            QVERIFY2(question.marked({}, right, g).isRight, right);
        QVERIFY(!question.marked({}, "9.81", g).isRight && !question.marked({}, "-9.6", g).isRight);
        QCOMPARE(question.marked({}, "1 min 30 s", {90, unit::second}).text, "90");
        QCOMPARE(question.marked({}, "180/2 s", {90, unit::second}).text, "180/2");
        QVERIFY(question.marked({}, "0", {1e-16, unit::velocity}).isRight);
        VERIFY_CONTAINS(refusalOf([&] { question.marked({}, "fast", g); }), "“fast” is not a number");
    }

    void everyBuiltInLessonIsComplete()
    {
        QCOMPARE_GE(builtInLessons().size(), 15);
        for (const QString& path : builtInLessons()) {
            const Lesson lesson = openLesson(path);
            const Assignment& work = lesson.assignment;
            QStringList texts{work.title, work.aim, work.instructions};
            for (const Question& question : work.questions) {
                texts += question.text;
                QVERIFY2(!question.rule || answerTo(*question.rule, solve(question.about.value()), question.apparatus),
                         qPrintable(question.text));
                QVERIFY2(!question.rule || !question.textFor(*question.about, {}, {}).contains('{'),
                         qPrintable(question.text));
            }
            for (const QString& text : texts)
                QVERIFY2(!text.isEmpty(), qPrintable(text));
            QCOMPARE(worksheetVersions(lesson, 30, 1).size(), 30U);
        }
    }

    void builtInAnswersMatchTheFormulae()
    {
        const std::vector<std::pair<QString, std::vector<double>>> expected{
            {"01-equal-gaps", {0.2, 6.4, 0.5}},   {"02-growing-gaps", {0.32, 0.48, 3}},
            {"05-braking", {11.2, 14, 56}},       {"07-top-of-a-jump", {2, 0, -1, 2}},
            {"08-dropped-and-thrown", {2, 2, 6}}, {"15-game-jump", {2.8 * 2.8 / 6, 77.0 / 60}}};
        for (const auto& [name, values] : expected) {
            const Lesson lesson = openLesson(":/lessons/" + name + ".kinetape");
            for (std::size_t index = 0; index < values.size(); ++index) {
                const Question& question = lesson.assignment.questions.at(index);
                COMPARE_NEAR(
                    answerTo(question.rule.value(), solve(question.about.value()), question.apparatus).value().value,
                    values[index]);
            }
        }
    }

    void versionsDifferFollowTheSeedAndKeepTheirQuestionsInStep()
    {
        const Lesson lesson = openLesson(":/lessons/09-thirty-and-sixty.kinetape");
        const auto versions = worksheetVersions(lesson, 30, 7);
        std::set<std::pair<double, double>> launches;
        for (const WorksheetVersion& version : versions) {
            const double speed = version.run->settings().number("speed");
            launches.emplace(speed, version.run->settings().number("angle"));
            QCOMPARE(version.run->settings().number("angle"), 60); // which the kept run is there to compare
            QVERIFY(speed >= 14 && speed <= 26);
            VERIFY_CONTAINS(version.questions.at(2).text, QString("thrown at %1\u00A0m/s and 30°").arg(speed));
            COMPARE_NEAR(version.questions.at(2).answer.value().value, speed * speed * std::sqrt(0.75) / 9.81);
        }
        QCOMPARE(launches.size(), 30U);
        QCOMPARE(worksheetVersions(lesson, 30, 7).back().run->settings(), versions.back().run->settings());
        QVERIFY(worksheetVersions(lesson, 30, 8).back().run->settings() != versions.back().run->settings());
    }
};

KINETAPE_SUITE(LessonsTest)

} // namespace kinetape

#include "lessons_test.moc"

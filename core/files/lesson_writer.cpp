#include "core/files/lesson_file.h"
#include "core/files/lesson_words.h"
#include "core/files/recording_json.h"
#include "core/models/validation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinetape {
namespace {

QJsonArray arrayOf(const auto& items, const auto& toJson, const auto&... context)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(toJson(item, context...));
    return array;
}

/// Leaves out what is empty, so that a simple lesson is a short file.
QJsonObject withoutBlanks(QJsonObject object)
{
    for (const QString& key : object.keys()) {
        const QJsonValue value = object[key];
        if (value.isNull() || value == "" || value == QJsonArray() || value == QJsonObject())
            object.remove(key);
    }
    return object;
}

QJsonObject settingsJson(const Settings& settings)
{
    QJsonObject object;
    for (const auto& [id, value] : settings) {
        const double* number = std::get_if<double>(&value);
        if (const SharedRecording* recording = std::get_if<SharedRecording>(&value))
            object[toQString(id)] = recordingJson(**recording);
        else if (const SharedMeasurement* measurement = std::get_if<SharedMeasurement>(&value))
            object[toQString(id)] = measurementJson(**measurement);
        else
            object[toQString(id)] = number ? QJsonValue(*number) : QJsonValue(valueAsTyped(value));
    }
    return object;
}

QJsonObject withSetup(const RunSetup& setup, const Lesson& lesson, QJsonObject object)
{
    object["model"] = toQString(setup.model->id);
    // Points and recordings are long, so the lesson's own are not written again.
    if (!setup.model->replay || setup.settings != lesson.settingsOf(*setup.model))
        object["set"] = settingsJson(setup.settings);
    return withoutBlanks(object);
}

QJsonObject withApparatus(const Apparatus& apparatus, QJsonObject object)
{
    object["ticker_rate"] = apparatus.tickerRate;
    object["twin_frame_rate"] = apparatus.twinFrameRate;
    object["tape"] = apparatus.tapeAxis ? lesson_words::axes()[static_cast<int>(*apparatus.tapeAxis)]
                                        : lesson_words::followsTheMotion;
    return object;
}

QJsonObject sheetJson(const ModelSheet& sheet)
{
    std::map<Access, QJsonArray> ids;
    for (const auto& [id, access] : sheet.restricted)
        ids[access].append(toQString(id));
    QJsonObject object = withoutBlanks(
        {{"set", settingsJson(sheet.settings)}, {"locked", ids[Access::Locked]}, {"hidden", ids[Access::Hidden]}});
    object["presented"] = arrayOf(sheet.presented, toQString);
    return object;
}

QJsonObject viewJson(const Lesson& lesson)
{
    QJsonObject view{
        {"show",
         arrayOf(lesson.options, [](Option option) { return lesson_words::options()[static_cast<int>(option)]; })},
        {"presented_tape", lesson.presentsTape},
        {"presented_charts",
         arrayOf(lesson.presentedCharts,
                 [](Measure chart) {
                     return lesson_words::charts()[std::ranges::find(chartedMeasures, chart) - chartedMeasures.begin()];
                 })},
    };
    if (lesson.markers)
        view["markers"] = QJsonObject{{"from", lesson.markers->min}, {"to", lesson.markers->max}};
    if (lesson.predicted)
        view["predict"] = idOf(*lesson.predicted);
    if (lesson.target)
        view["target"] = *lesson.target;
    return withApparatus(lesson.apparatus(), view);
}

QJsonObject keptJson(const KeptRun& kept, const Lesson& lesson)
{
    return withSetup(*kept.run, lesson, {{"number", kept.number}, {"name", kept.name}, {"hidden", kept.hidden}});
}

QJsonObject questionJson(const Question& question, const Lesson& lesson)
{
    const Reply& reply = question.reply;
    const QJsonObject replyJson{
        {"text", reply.text}, {"tries", reply.tries}, {"right", reply.isRight}, {"shown", reply.wasShown}};
    const QJsonObject object{{"text", question.text},
                             {"answer", question.rule ? question.rule->asTyped() : QString()},
                             {"tolerance_percent", question.tolerance},
                             {"reply", reply == Reply{} ? QJsonObject() : replyJson}};
    return question.about ? withApparatus(question.apparatus, withSetup(*question.about, lesson, object))
                          : withoutBlanks(object);
}

QJsonObject predictionJson(const Prediction& prediction, const Lesson& lesson)
{
    const auto orNull = [](const auto& value) { return value ? QJsonValue(*value) : QJsonValue(); };
    return withSetup(prediction.about, lesson,
                     {{"quantity", idOf(prediction.quantity)},
                      {"sketch", arrayOf(prediction.sketch, orNull)},
                      {"score", orNull(prediction.score)}});
}

} // namespace

QByteArray lessonToJson(const Lesson& lesson)
{
    const Classwork& work = lesson.classwork;
    QJsonObject others;
    for (const auto& [id, sheet] : lesson.sheets) {
        if (id != lesson.model->id)
            others[toQString(id)] = sheetJson(sheet);
    }
    const auto throwJson = [](const Throw& each) {
        return QJsonObject{{"target", each.target}, {"landed", each.landed}};
    };
    QJsonObject root = withoutBlanks({
        {"format", lessonFormat},
        {"model", toQString(lesson.model->id)},
        {"title", work.title},
        {"aim", work.aim},
        {"instructions", work.instructions},
        {"questions", arrayOf(work.questions, questionJson, lesson)},
        {"kept", arrayOf(lesson.kept, keptJson, lesson)},
        {"view", viewJson(lesson)},
        {"other_models", others},
        {"student", withoutBlanks({{"name", work.student},
                                   {"predictions", arrayOf(work.predictions, predictionJson, lesson)},
                                   {"throws", arrayOf(work.throws, throwJson)}})},
    });
    const QJsonObject sheet = sheetJson(lesson.sheetOf(*lesson.model));
    for (const QString& key : sheet.keys())
        root[key] = sheet[key];
    return QJsonDocument(root).toJson();
}

} // namespace kinetape

#include "core/files/lesson_file.h"
#include "core/files/lesson_words.h"
#include "core/files/recording_json.h"
#include "core/models/catalogue.h"
#include "core/runs/validation.h"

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

/// What goes under the key "set".
QJsonObject sourceJson(const Source& source)
{
    if (source.recording())
        return {{"recording", recordingJson(*source.recording())}};
    if (source.measurement())
        return {{"points", measurementJson(*source.measurement())}};
    QJsonObject object;
    for (const auto& [id, value] : source.simulation()->settings) {
        const double* number = std::get_if<double>(&value);
        object[toQString(id)] = number ? QJsonValue(*number) : QJsonValue(valueAsTyped(value));
    }
    return object;
}

QJsonObject withSource(const Source& source, const Experiment& experiment, QJsonObject object)
{
    object["model"] = toQString(source.id());
    // Points and recordings are long, so they are left out if the lesson already stores the same ones.
    if (const Source* own = experiment.find(source.id()); source.simulation() || !own || *own != source)
        object["set"] = sourceJson(source);
    return withoutBlanks(object);
}

QJsonObject withApparatus(const Apparatus& apparatus, QJsonObject object)
{
    object["ticker_rate"] = apparatus.tickerRate;
    object["twin_frame_rate"] = apparatus.twinFrameRate;
    object["tape"] = wordFor(apparatus.tapeAxis, lesson_words::tapes);
    return object;
}

/// Adds the source's values to `object`, with the lists of its locked, hidden and presented parameters.
QJsonObject withModel(const Source& source, const Lesson& lesson, QJsonObject object)
{
    object["set"] = sourceJson(source);
    if (!source.model())
        return withoutBlanks(object);
    std::map<Access, QJsonArray> ids;
    for (const auto& [id, value] : source.simulation()->settings)
        ids[lesson.assignment.accessTo(*source.model(), id)].append(toQString(id));
    object["locked"] = ids[Access::Locked];
    object["hidden"] = ids[Access::Hidden];
    object = withoutBlanks(object);
    object["presented"] = arrayOf(lesson.view.presentedSliders(*source.model()), toQString);
    return object;
}

QJsonObject otherModelsJson(const Lesson& lesson)
{
    std::map<Id, Source> sources = lesson.experiment.setAside;
    for (const Model& model : catalogue()) {
        const auto isItsOwn = [&model](const auto& lock) { return lock.first.first == model.id; };
        if (lesson.view.chosenSliders.contains(model.id) || std::ranges::any_of(lesson.assignment.locks, isItsOwn))
            sources.emplace(model.id, Source::of(model));
    }
    sources.erase(lesson.source().id());

    QJsonObject others;
    for (const auto& [id, source] : sources)
        others[toQString(id)] = withModel(source, lesson, {});
    return others;
}

QJsonObject viewJson(const ViewOptions& view)
{
    QJsonObject object{
        {"show", arrayOf(view.options, wordFor<Option>, lesson_words::options)},
        {"presented_tape", view.presentsTape},
        {"presented_charts", arrayOf(view.presentedCharts, wordFor<Measure>, lesson_words::charts)},
    };
    if (view.markers)
        object["markers"] = QJsonObject{{"from", view.markers->min}, {"to", view.markers->max}};
    if (view.predicted)
        object["predict"] = wordFor(*view.predicted, lesson_words::sketchable);
    if (view.target)
        object["target"] = *view.target;
    return withApparatus(view.apparatus, object);
}

QJsonObject keptJson(const KeptRun& kept, const Experiment& experiment)
{
    return withSource(kept.run->source, experiment,
                      {{"number", kept.number}, {"name", kept.name}, {"hidden", kept.hidden}});
}

QJsonObject questionJson(const Question& question, const Lesson& lesson)
{
    const Reply reply = lesson.work.replyTo(static_cast<std::size_t>(&question - lesson.assignment.questions.data()));
    const QJsonObject replyJson{
        {"text", reply.text}, {"tries", reply.tries}, {"right", reply.isRight}, {"shown", reply.wasShown}};
    const QJsonObject object{{"text", question.text},
                             {"answer", question.rule ? question.rule->asTyped() : QString()},
                             {"tolerance_percent", question.tolerance},
                             {"reply", reply == Reply{} ? QJsonObject() : replyJson}};
    return question.about ? withApparatus(question.apparatus, withSource(*question.about, lesson.experiment, object))
                          : withoutBlanks(object);
}

QJsonObject predictionJson(const Prediction& prediction, const Experiment& experiment)
{
    const auto orNull = [](const auto& value) { return value ? QJsonValue(*value) : QJsonValue(); };
    return withSource(prediction.about, experiment,
                      {{"quantity", wordFor(prediction.quantity, lesson_words::sketchable)},
                       {"sketch", arrayOf(prediction.sketch, orNull)},
                       {"score", orNull(prediction.score)}});
}

QJsonObject studentJson(const StudentWork& work, const Experiment& experiment)
{
    const auto throwJson = [](const Throw& each) {
        return QJsonObject{{"target", each.target}, {"landed", each.landed}};
    };
    return withoutBlanks({{"name", work.name},
                          {"predictions", arrayOf(work.predictions, predictionJson, experiment)},
                          {"throws", arrayOf(work.throws, throwJson)}});
}

} // namespace

QByteArray lessonToJson(const Lesson& lesson)
{
    const QJsonObject root{
        {"format", lessonFormat},
        {"model", toQString(lesson.source().id())},
        {"title", lesson.assignment.title},
        {"aim", lesson.assignment.aim},
        {"instructions", lesson.assignment.instructions},
        {"questions", arrayOf(lesson.assignment.questions, questionJson, lesson)},
        {"kept", arrayOf(lesson.experiment.kept, keptJson, lesson.experiment)},
        {"view", viewJson(lesson.view)},
        {"other_models", otherModelsJson(lesson)},
        {"student", studentJson(lesson.work, lesson.experiment)},
    };
    return QJsonDocument(withModel(lesson.source(), lesson, root)).toJson();
}

} // namespace kinetape

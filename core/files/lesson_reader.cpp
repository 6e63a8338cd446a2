#include "core/files/json_fields.h"
#include "core/files/lesson_file.h"
#include "core/files/lesson_words.h"
#include "core/files/recording_json.h"
#include "core/models/catalogue.h"
#include "core/runs/solve.h"
#include "core/runs/validation.h"

#include <QJsonDocument>

namespace kinetape {
namespace {

QJsonObject parsedObject(const QByteArray& json)
{
    if (json.trimmed().isEmpty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "It is empty.")});
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "It is damaged, or is not JSON saved as UTF-8: %1, near line %2."),
                       {error.errorString(), QString::number(json.left(error.offset).count('\n') + 1)}});
    return document.object();
}

/// The source that the keys "model" and "set" describe. What they leave out is as in the `experiment`, if there is one.
Source sourceIn(const JsonFields& fields, const QString& id, const Experiment* experiment)
{
    const bool isRecording = id == toQString(Source::recordingId);
    if (isRecording || id == toQString(Source::measurementId)) {
        const JsonFields set = fields.object("set", {isRecording ? "recording" : "points"});
        const Source* own =
            experiment ? experiment->find(isRecording ? Source::recordingId : Source::measurementId) : nullptr;
        if (own && set.keys().isEmpty())
            return *own;
        return isRecording ? Source::of(recordingIn(set)) : Source::of(measurementIn(set));
    }

    const Model& model = modelNamed(id);
    const JsonFields set = fields.object("set", {});
    QStringList assignments;
    for (const QString& key : set.keys())
        assignments += key + u'=' + set.asTyped(key);
    return readSettings(experiment ? experiment->sourceFor(model) : Source::of(model), assignments);
}

Source sourceIn(const JsonFields& fields, const Experiment& experiment)
{
    return sourceIn(fields, fields.has("model") ? fields.text("model") : toQString(experiment.source.id()),
                    &experiment);
}

/// Reads the lists of a model's parameters that are locked, hidden and presented.
void readParameterLists(const JsonFields& fields, const Source& source, Lesson& lesson)
{
    const Model* model = source.model();
    if (!model)
        return;
    WordTable<Id> ids;
    for (const Parameter& parameter : model->parameters)
        ids.emplace_back(toQString(parameter.id), parameter.id);
    for (const auto& [key, access] : {std::pair("locked", Access::Locked), std::pair("hidden", Access::Hidden)}) {
        for (const Id id : fields.words(key, ids))
            lesson.assignment.setAccess(*model, id, access);
    }
    if (const std::vector<Id> presented = fields.words("presented", ids); fields.has("presented"))
        lesson.view.presentSliders(*model, {presented.begin(), presented.end()});
}

Apparatus apparatusIn(const JsonFields& fields, const Apparatus& usual)
{
    return {fields.number("ticker_rate", tickerRates).value_or(usual.tickerRate),
            fields.word("tape", lesson_words::tapes).value_or(usual.tapeAxis),
            fields.number("twin_frame_rate", twinFrameRates).value_or(usual.twinFrameRate)};
}

ViewOptions viewIn(const JsonFields& root)
{
    const JsonFields fields = root.object("view", {"show", "ticker_rate", "tape", "twin_frame_rate", "markers",
                                                   "predict", "target", "presented_charts", "presented_tape"});
    ViewOptions view;
    if (const std::vector<Option> shown = fields.words("show", lesson_words::options); fields.has("show"))
        view.options = {shown.begin(), shown.end()};
    if (const std::vector<Measure> charts = fields.words("presented_charts", lesson_words::charts);
        fields.has("presented_charts"))
        view.presentedCharts = {charts.begin(), charts.end()};
    view.presentsTape = fields.flag("presented_tape", view.presentsTape);
    view.apparatus = apparatusIn(fields, {});
    if (fields.has("markers")) {
        const JsonFields markers = fields.object("markers", {"from", "to"});
        const auto timeOf = [&markers](const char* key, double usual) {
            return std::min(markers.number(key, {0, infinity}).value_or(usual), limit::duration.max);
        };
        view.markers = Range::between(timeOf("from", 0), timeOf("to", infinity));
    }
    view.predicted = fields.word("predict", lesson_words::sketchable);
    view.target = fields.number("target", targetDistances);
    return view;
}

void readKept(const JsonFields& root, Experiment& experiment)
{
    const auto all = root.objects("kept", {"model", "set", "number", "name", "hidden"});
    if (all.size() > mostKeptRuns)
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "It has %1 kept runs, and the limit is 10."), {QString::number(all.size())}});
    std::vector<SharedRun> runs;
    for (const JsonFields& fields : all) {
        runs.push_back(solveUnlessAmong(sourceIn(fields, experiment), runs));
        const int number = fields.count("number", {1, mostKeptRuns}, static_cast<int>(runs.size()));
        experiment.kept.push_back({runs.back(), number, fields.text("name"), fields.flag("hidden")});
    }
}

void readQuestions(const JsonFields& root, Lesson& lesson)
{
    if (root.list("questions").size() > 5000)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "It has more than 5000 questions, which is the limit.")});
    for (const JsonFields& fields : root.objects("questions", {"text", "answer", "tolerance_percent", "model", "set",
                                                               "ticker_rate", "tape", "twin_frame_rate", "reply"})) {
        Question question{fields.text("text")};
        if (fields.has("answer"))
            question.rule = AnswerRule::read(fields.text("answer"));
        question.tolerance = fields.number("tolerance_percent", tolerances).value_or(question.tolerance);
        if (fields.has("set") || fields.has("model")) {
            question.about = sourceIn(fields, lesson.experiment);
            question.apparatus = apparatusIn(fields, lesson.view.apparatus);
        }
        const JsonFields reply = fields.object("reply", {"text", "tries", "right", "shown"});
        lesson.work.setReply(lesson.assignment.questions.size(), {reply.text("text"), reply.count("tries", {0, 1e9}, 0),
                                                                  reply.flag("right"), reply.flag("shown")});
        lesson.assignment.questions.push_back(question);
    }
}

Prediction predictionIn(const JsonFields& fields, const Experiment& experiment)
{
    Prediction prediction{sourceIn(fields, experiment),
                          fields.word("quantity", lesson_words::sketchable).value_or(Quantity{Measure::Velocity})};
    const QJsonArray values = fields.list("sketch");
    const auto isValue = [](const QJsonValue& value) { return value.isNull() || value.isDouble(); };
    if (values.size() != std::ssize(prediction.sketch) || !std::all_of(values.begin(), values.end(), isValue))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 must have 121 entries, each a number or null."),
                       {fields.placeOf("sketch")}});
    std::transform(values.begin(), values.end(), prediction.sketch.begin(), [](const QJsonValue& value) {
        return value.isNull() ? std::nullopt : std::optional(value.toDouble());
    });
    if (fields.has("score"))
        prediction.score = fields.count("score", {0, 100}, 0);
    return prediction;
}

void readStudent(const JsonFields& root, Lesson& lesson)
{
    const JsonFields student = root.object("student", {"name", "predictions", "throws"});
    lesson.work.name = student.text("name");
    for (const JsonFields& fields : student.objects("predictions", {"model", "set", "quantity", "sketch", "score"}))
        lesson.work.predictions.push_back(predictionIn(fields, lesson.experiment));
    for (const JsonFields& fields : student.objects("throws", {"target", "landed"}))
        lesson.work.throws.push_back(
            {fields.number("target", targetDistances).value_or(1), fields.number("landed", unbounded).value_or(0)});
}

} // namespace

Lesson lessonFromJson(const QByteArray& json)
{
    const QJsonObject object = parsedObject(json);
    // The format comes first: a newer file will have keys that are unknown here.
    const int format = JsonFields(object, {}, {}).count("format", {1, 1e9}, 0);
    if (format > lessonFormat)
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "It has format %1, from a newer Kinetape. This one reads up to format %2."),
             {QString::number(format), QString::number(lessonFormat)}});
    const QStringList modelKeys{"set", "locked", "hidden", "presented"};
    const JsonFields root(object, {},
                          QStringList{"format", "model", "title", "aim", "instructions", "questions", "kept", "view",
                                      "other_models", "student"}
                              + modelKeys);
    if (format == 0 || !root.has("model"))
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "It is not a lesson: it has no “%1” key."), {format == 0 ? "format" : "model"}});

    Lesson lesson = Lesson::of(sourceIn(root, root.text("model"), nullptr));
    lesson.assignment = {root.text("title"), root.text("aim"), root.text("instructions")};
    lesson.view = viewIn(root);
    lesson.view.suitPredictionTo(lesson.source());
    readParameterLists(root, lesson.source(), lesson);
    const JsonFields others = root.object("other_models", {});
    for (const QString& id : others.keys()) {
        const JsonFields fields = others.object(id, modelKeys);
        if (const Source source = sourceIn(fields, id, nullptr); source.id() != lesson.source().id()) {
            lesson.experiment.store(source);
            readParameterLists(fields, source, lesson);
        }
    }
    readKept(root, lesson.experiment);
    readQuestions(root, lesson);
    readStudent(root, lesson);
    return lesson;
}

} // namespace kinetape

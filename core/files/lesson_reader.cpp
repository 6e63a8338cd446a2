#include "core/files/json_fields.h"
#include "core/files/lesson_file.h"
#include "core/files/lesson_words.h"
#include "core/files/recording_json.h"
#include "core/models/catalogue.h"
#include "core/models/lookup.h"
#include "core/models/validation.h"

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

const Model& modelIn(const QString& id)
{
    for (const Model* tabless : {&recordedModel(), &measuredModel()}) {
        if (id == toQString(tabless->id))
            return *tabless;
    }
    return modelNamed(id);
}

/// Version 0.1.0 could save one model's value among all of another's, where it meant nothing.
QStringList withoutStrays(QStringList ids, const Model& model)
{
    const auto isSaved = [&ids](const Parameter& parameter) { return ids.contains(toQString(parameter.id)); };
    const auto isStray = [&model](const QString& id) {
        const auto has = [&id](const Model& any) { return findById(any.parameters, id) != nullptr; };
        return !has(model) && std::ranges::any_of(catalogue(), has);
    };
    if (std::ranges::all_of(model.parameters, isSaved))
        ids.removeIf(isStray);
    return ids;
}

Settings settingsIn(const JsonFields& fields, const Model& model, const Settings& base)
{
    const JsonFields set =
        fields.object("set", model.replay ? QStringList(toQString(model.parameters.front().id)) : QStringList());
    if (model.replay)
        return set.has("recording") ? settingsFor(recordingIn(set))
             : set.has("points")    ? settingsFor(measurementIn(set))
                                    : base;
    QStringList assignments;
    for (const QString& id : withoutStrays(set.keys(), model))
        assignments += id + u'=' + set.asTyped(id);
    return readSettings(model, base, assignments);
}

/// What is not given is as in the lesson itself.
RunSetup setupIn(const JsonFields& fields, const Lesson& lesson)
{
    const Model& model = fields.has("model") ? modelIn(fields.text("model")) : *lesson.model;
    return {&model, settingsIn(fields, model, lesson.settingsOf(model))};
}

ModelSheet sheetIn(const JsonFields& fields, const Model& model)
{
    ModelSheet sheet(model);
    sheet.settings = settingsIn(fields, model, sheet.settings);
    QStringList ids;
    for (const Parameter& parameter : model.parameters)
        ids += toQString(parameter.id);
    for (const auto& [key, access] : {std::pair("locked", Access::Locked), std::pair("hidden", Access::Hidden)}) {
        for (const std::size_t index : fields.words(key, ids))
            sheet.restricted[model.parameters[index].id] = access;
    }
    if (fields.has("presented"))
        sheet.presented.clear();
    for (const std::size_t index : fields.words("presented", ids))
        sheet.presented.insert(model.parameters[index].id);
    return sheet;
}

std::optional<Quantity> sketchableIn(const JsonFields& fields, const QString& key)
{
    const auto index = fields.word(key, lesson_words::sketchable());
    return index ? quantityNamed(lesson_words::sketchable()[static_cast<qsizetype>(*index)]) : std::nullopt;
}

Apparatus apparatusIn(const JsonFields& fields, const Apparatus& usual)
{
    constexpr std::array<std::optional<Axis>, 3> tapes{Axis::X, Axis::Y, std::nullopt};
    const auto tape = fields.word("tape", lesson_words::axes() << lesson_words::followsTheMotion);
    return {fields.number("ticker_rate", tickerRates).value_or(usual.tickerRate),
            tape ? tapes.at(*tape) : usual.tapeAxis,
            fields.number("twin_frame_rate", twinFrameRates).value_or(usual.twinFrameRate)};
}

void readView(const JsonFields& root, Lesson& lesson)
{
    const JsonFields view = root.object("view", {"show", "ticker_rate", "tape", "twin_frame_rate", "markers", "predict",
                                                 "target", "presented_charts", "presented_tape"});
    if (view.has("show"))
        lesson.options.clear();
    for (const std::size_t index : view.words("show", lesson_words::options()))
        lesson.options.insert(static_cast<Option>(index));
    if (view.has("presented_charts"))
        lesson.presentedCharts.clear();
    for (const std::size_t index : view.words("presented_charts", lesson_words::charts()))
        lesson.presentedCharts.insert(chartedMeasures.at(index));
    lesson.presentsTape = view.flag("presented_tape", lesson.presentsTape);

    lesson.use(apparatusIn(view, {}));
    if (view.has("markers")) {
        const JsonFields markers = view.object("markers", {"from", "to"});
        const auto timeOf = [&markers](const char* key, double usual) {
            return std::min(markers.number(key, {0, infinity}).value_or(usual), limit::duration.max);
        };
        lesson.markers = Range::between(timeOf("from", 0), timeOf("to", infinity));
    }
    lesson.predicted = sketchableIn(view, "predict");
    lesson.target = view.number("target", targetDistances);
    lesson.suitPredictionToModel();
}

void readKept(const JsonFields& root, Lesson& lesson)
{
    const auto all = root.objects("kept", {"model", "set", "number", "name", "hidden"});
    if (all.size() > mostKeptRuns)
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "It has %1 kept runs, and the limit is 10."), {QString::number(all.size())}});
    std::vector<SharedRun> runs;
    for (const JsonFields& fields : all) {
        runs.push_back(solve(setupIn(fields, lesson), runs));
        const int number = fields.count("number", {1, mostKeptRuns}, static_cast<int>(lesson.kept.size()) + 1);
        lesson.kept.push_back({runs.back(), number, fields.text("name"), fields.flag("hidden")});
    }
}

Question questionIn(const JsonFields& fields, const Lesson& lesson)
{
    Question question{fields.text("text")};
    if (fields.has("answer"))
        question.rule = AnswerRule::read(fields.text("answer"));
    question.tolerance = fields.number("tolerance_percent", tolerances).value_or(question.tolerance);
    if (fields.has("set") || fields.has("model")) {
        question.about = setupIn(fields, lesson);
        question.apparatus = apparatusIn(fields, lesson.apparatus());
    }
    const JsonFields reply = fields.object("reply", {"text", "tries", "right", "shown"});
    question.reply = {reply.text("text"), reply.count("tries", {0, 1e9}, 0), reply.flag("right"), reply.flag("shown")};
    return question;
}

Prediction predictionIn(const JsonFields& fields, const Lesson& lesson)
{
    Prediction prediction{setupIn(fields, lesson),
                          sketchableIn(fields, "quantity").value_or(Quantity{Measure::Velocity})};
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

Classwork classworkIn(const JsonFields& root, const Lesson& lesson)
{
    Classwork work{root.text("title"), root.text("aim"), root.text("instructions")};
    if (root.list("questions").size() > 5000)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "It has more than 5000 questions, which is the limit.")});
    for (const JsonFields& fields : root.objects("questions", {"text", "answer", "tolerance_percent", "model", "set",
                                                               "ticker_rate", "tape", "twin_frame_rate", "reply"}))
        work.questions.push_back(questionIn(fields, lesson));
    const JsonFields student = root.object("student", {"name", "predictions", "throws"});
    work.student = student.text("name");
    for (const JsonFields& fields : student.objects("predictions", {"model", "set", "quantity", "sketch", "score"}))
        work.predictions.push_back(predictionIn(fields, lesson));
    for (const JsonFields& fields : student.objects("throws", {"target", "landed"}))
        work.throws.push_back(
            {fields.number("target", targetDistances).value_or(1), fields.number("landed", unbounded).value_or(0)});
    return work;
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
    const QStringList sheetKeys{"set", "locked", "hidden", "presented"};
    const JsonFields root(object, {},
                          QStringList{"format", "model", "title", "aim", "instructions", "questions", "kept", "view",
                                      "other_models", "student"}
                              + sheetKeys);
    if (format == 0 || !root.has("model"))
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "It is not a lesson: it has no “%1” key."), {format == 0 ? "format" : "model"}});

    Lesson lesson{&modelIn(root.text("model"))};
    const JsonFields others = root.object("other_models", {});
    for (const QString& id : others.keys()) {
        const Model& model = modelIn(id);
        lesson.sheets.emplace(model.id, sheetIn(others.object(id, sheetKeys), model));
    }
    lesson.sheet() = sheetIn(root, *lesson.model);
    readView(root, lesson);
    readKept(root, lesson);
    lesson.classwork = classworkIn(root, lesson);
    return lesson;
}

} // namespace kinetape

#include "core/files/recording_json.h"

#include "core/files/lesson_words.h"
#include "core/runs/parameter.h"

namespace kinetape {
namespace {

using Row = std::vector<double>;

/// JSON has no infinity, so a side without a wall is this far away.
constexpr double noWall = 1e9;

QJsonArray rowsJson(const auto& items, const auto& toRow)
{
    QJsonArray rows;
    for (const auto& item : items) {
        QJsonArray row;
        for (const double number : toRow(item))
            row.append(std::clamp(number, -noWall, noWall));
        rows.append(row);
    }
    return rows;
}

void requireValid(bool sound, const QString& place)
{
    if (!sound)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 is damaged."), {place}});
}

std::vector<Row> rowsIn(const JsonFields& fields, const QString& key, qsizetype width)
{
    std::vector<Row> rows;
    for (const auto& entry : fields.list(key)) {
        requireValid(entry.toArray().size() == width, fields.placeOf(key));
        Row& row = rows.emplace_back();
        for (const auto& number : entry.toArray())
            requireValid(std::abs(row.emplace_back(number.toDouble(infinity))) <= noWall, fields.placeOf(key));
    }
    return rows;
}

Row boxRow(const Box& box)
{
    return {box.x.min, box.x.max, box.y.min, box.y.max};
}

Box boxOf(const Row& row)
{
    const auto side = [&row](std::size_t index) {
        return std::abs(row[index]) == noWall ? row[index] * infinity : row[index];
    };
    return {Range::between(side(0), side(1)), Range::between(side(2), side(3))};
}

TypedTape typedTapeIn(const JsonFields& fields)
{
    const TypedTape usual;
    WordTable<QString> units;
    for (const QString& each : TypedTape::units())
        units.emplace_back(each, each);
    return {fields.text("numbers"), fields.flag("gaps"), fields.word("unit", units).value_or(usual.unit),
            fields.number("rate", timerRates).value_or(usual.rate),
            fields.number("dots_per_gap", dotsPerGapLimits).value_or(usual.dotsPerGap)};
}

} // namespace

QJsonObject recordingJson(const Recording& recording)
{
    QJsonArray axes;
    for (const Axis axis : recording.axes)
        axes.append(wordFor(axis, lesson_words::axes));
    const auto knotRow = [](const State& s) {
        return Row{s.time, s.position.x, s.position.y, s.velocity.x, s.velocity.y, s.acceleration.x, s.acceleration.y};
    };
    QJsonArray events;
    for (const Event& event : recording.events) {
        const auto row = Row{event.time,     event.position.x, event.position.y, event.before.x,
                             event.before.y, event.after.x,    event.after.y};
        events.append(
            QJsonObject{{"kind", toQString(event.kind->id)}, {"values", rowsJson(std::array{row}, std::identity())}});
    }
    return {{"title", recording.title},
            {"axes", axes},
            {"jumper", recording.look.sprite != nullptr},
            {"court", !recording.scene.boxesOf(Piece::Kind::MiddleLine).empty()},
            {"gravity", -recording.gravity.y},
            {"walls", rowsJson(std::array{recording.scene.room()}, boxRow)},
            {"blocks", rowsJson(recording.scene.boxesOf(Piece::Kind::Block), boxRow)},
            {"knots", rowsJson(recording.knots, knotRow)},
            {"events", events}};
}

Recording recordingIn(const JsonFields& parent)
{
    const JsonFields fields = parent.object(
        "recording", {"title", "axes", "jumper", "court", "gravity", "walls", "blocks", "knots", "events"});
    const std::vector<Row> walls = rowsIn(fields, "walls", 4);
    const Box room = walls.empty() ? aboveTheGround : boxOf(walls.back());
    Recording recording{.title = fields.text("title"),
                        .axes = fields.words("axes", lesson_words::axes),
                        .scene = fields.flag("court") ? Scene::court(room) : Scene::walledIn(room),
                        .gravity = {0, -fields.number("gravity", {0, 1000}).value_or(0)},
                        .look = fields.flag("jumper") ? Look::person() : Look(),
                        .knots = {},
                        .events = {}};
    for (const Row& row : rowsIn(fields, "blocks", 4))
        recording.scene.fixed.push_back({Piece::Kind::Block, boxOf(row)});
    for (const Row& row : rowsIn(fields, "knots", 7))
        recording.knots.push_back({row[0], {row[1], row[2]}, {row[3], row[4]}, {row[5], row[6]}});

    WordTable<EventKind> kinds;
    for (const EventKind kind : usualEventKinds())
        kinds.emplace_back(toQString(kind->id), kind);
    for (const JsonFields& event : fields.objects("events", {"kind", "values"})) {
        for (const Row& row : rowsIn(event, "values", 7))
            recording.events.push_back({row[0],
                                        event.word("kind", kinds).value_or(EventKind::Apex),
                                        row[3] == row[5] ? Axis::Y : Axis::X,
                                        {row[1], row[2]},
                                        {row[3], row[4]},
                                        {row[5], row[6]}});
    }

    const auto& [title, axes, scene, gravity, look, knots, events] = recording;
    const bool hasRequiredData = !axes.empty() && axes.size() <= 2 && !knots.empty() && !events.empty();
    requireValid(hasRequiredData && knots.front().time == 0 && knots.back().time <= limit::duration.max
                     && std::ranges::is_sorted(knots, {}, &State::time)
                     && std::ranges::is_sorted(events, {}, &Event::time) && events.front().time >= 0
                     && events.back().time == knots.back().time && (gravity.y == 0 || std::isfinite(room.y.min)),
                 parent.placeOf("recording"));
    return recording;
}

QJsonObject measurementJson(const Measurement& measurement)
{
    std::map<QString, QJsonArray> columns;
    for (const Sample& sample : measurement.samples)
        columns["t"].append(sample.time);
    for (const Axis axis : measurement.axes) {
        QJsonArray& column = columns[wordFor(axis, lesson_words::axes)];
        for (const Sample& sample : measurement.samples)
            column.append(sample.position[axis]);
        for (const Vec2 velocity : measurement.velocities)
            columns[u'v' + wordFor(axis, lesson_words::axes)].append(velocity[axis]);
    }
    QJsonObject object{{"title", measurement.title}};
    if (const std::optional<TypedTape>& tape = measurement.typed)
        object["typed"] = QJsonObject{{"numbers", tape->numbers},
                                      {"gaps", tape->areGaps},
                                      {"unit", tape->unit},
                                      {"rate", tape->rate},
                                      {"dots_per_gap", tape->dotsPerGap}};
    for (const auto& [key, column] : columns)
        object[key] = column;
    return object;
}

Measurement measurementIn(const JsonFields& parent)
{
    const JsonFields fields = parent.object("points", {"title", "t", "x", "y", "vx", "vy", "typed"});
    Measurement measurement{fields.text("title"), {}, Samples(static_cast<std::size_t>(fields.list("t").size()))};
    const auto read = [&](const QString& key, const auto& assign) {
        const QJsonArray column = fields.list(key);
        requireValid(column.size() == std::ssize(measurement.samples), fields.placeOf(key));
        for (qsizetype row = 0; row < column.size(); ++row) {
            requireValid(column[row].isDouble(), fields.placeOf(key));
            assign(static_cast<std::size_t>(row), column[row].toDouble());
        }
    };
    read("t", [&](std::size_t row, double value) { measurement.samples[row].time = value; });
    measurement.velocities.resize(fields.has("vx") || fields.has("vy") ? measurement.samples.size() : 0);
    for (const Axis axis : bothAxes) {
        if (const QString key = wordFor(axis, lesson_words::axes); fields.has(key)) {
            measurement.axes.push_back(axis);
            read(key, [&](std::size_t row, double value) { measurement.samples[row].position[axis] = value; });
            if (measurement.isOfVelocity())
                read(u'v' + key, [&](std::size_t row, double value) { measurement.velocities[row][axis] = value; });
        }
    }
    if (fields.has("typed"))
        measurement.typed = typedTapeIn(fields.object("typed", {"numbers", "gaps", "unit", "rate", "dots_per_gap"}));
    requireValid(!measurement.axes.empty(), parent.placeOf("points"));
    return measurement;
}

} // namespace kinetape

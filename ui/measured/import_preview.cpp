#include "ui/measured/import_preview.h"

#include "core/lessons/lesson.h"
#include "core/runs/measured_motion.h"
#include "core/runs/solve.h"
#include "core/tables/table_file.h"

#include <QRegularExpression>

namespace kinetape {
namespace {

constexpr std::size_t rowsPerBookmark = 64;
constexpr std::size_t mostPoints = 5'000'000;

/// How much of their names the tracks share, up to a unit or a comma, as "Position (m) Run 1" shares with "Run 2".
qsizetype sharedStartOf(const std::vector<Track>& tracks)
{
    static const QRegularExpression start(R"(^.*[),] (?=\S))");
    const QString shared = start.match(tracks.front().label).captured();
    const auto sharesIt = [&shared](const Track& track) {
        return track.label.startsWith(shared) && track.label != shared;
    };
    return tracks.size() > 1 && std::ranges::all_of(tracks, sharesIt) ? shared.size() : 0;
}

const Table* tableWith(const Column* column, const std::vector<Table>& tables, const Table* otherwise)
{
    const auto found = std::ranges::find_if(tables, [column](const Table& table) {
        return column && column->number <= table.columns.size() && &table.columns[column->number - 1] == column;
    });
    return found == tables.end() ? otherwise : &*found;
}

bool uses(const Track& track, const Column* column)
{
    return track.time.column == column
        || std::ranges::any_of(track.coordinates, [column](const auto& each) { return each.scale.column == column; });
}

/// A column headed by a number is named "Run N" if the number counts the runs, and otherwise after its column.
QString nameOf(const Track& track, std::size_t place, qsizetype sharedStart)
{
    if (!Cell(track.label.toStdString()).isNumber())
        return track.label.mid(sharedStart);
    const bool countsRuns = track.coordinates.front().scale.column->title.fullName == QString::number(place);
    return countsRuns ? ImportPreview::tr("Run %1").arg(place) : ImportPreview::tr("Column %1").arg(track.label);
}

QString nameOfRun(const QString& ofTrack, std::size_t number)
{
    return ofTrack.isEmpty() ? ImportPreview::tr("Run %1").arg(number)
                             : ImportPreview::tr("%1, run %2").arg(ofTrack, QString::number(number));
}

} // namespace

ImportPreview::ImportPreview(const TableSource& source, ImportRequest wanted, const ImportPreview* earlier,
                             const Checkpoint& checkpoint)
    : request(std::move(wanted))
{
    const Choices& choices = request.choices;
    const bool isReadAlike = earlier && earlier->request.choices.layout == choices.layout
                          && earlier->request.choices.rate.has_value() == choices.rate.has_value();
    tables =
        isReadAlike ? earlier->tables : std::make_shared<const std::vector<Table>>(source.read(choices, checkpoint));
    table = chosenTables(*tables, Choices::allSheets).front();
    try {
        const std::vector<const Table*> chosen = chosenTables(*tables, choices.sheet);
        table = chosen.front();
        sheet = chosen.size() > 1 ? QString(Choices::allSheets) : choiceOf(*table);
        takeRuns(source, tracksIn(chosen, choices, AxesOf::EachBody), checkpoint);
        describe();
    } catch (const AmbiguousTable& question) {
        ambiguity = question;
        summary = question.message().translated();
        table = tableWith(question.column, *tables, table);
    } catch (const Refusal& refusal) {
        summary = refusal.message().translated();
        measurements.clear();
    }
    if (!track)
        guessTrack();
    if (track)
        noteRoles(*track);
    for (std::size_t index = 1; index < measurements.size(); ++index)
        otherRuns.push_back(solve(measurements[index], checkpoint));
    markRows();
}

void ImportPreview::takeRuns(const TableSource& source, const std::vector<Track>& tracks, const Checkpoint& checkpoint)
{
    const qsizetype shared = sharedStartOf(tracks);
    for (const Track& each : tracks) {
        // The table on show is that of the first run that is taken.
        if (measurements.empty() && (!account || each.table != table)) {
            table = each.table;
            track = each;
            account.emplace(*table);
        }
        takeRunsOf(each, tracks.size() == 1 ? QString() : nameOf(each, runCount + 1, shared), source, checkpoint);
    }
    if (measurements.empty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A run needs at least 3 points, at different times. %1"),
                       {account->totals().reasons.join(u' ')}});
}

/// The name is empty for the only track of a file.
void ImportPreview::takeRunsOf(const Track& each, const QString& name, const TableSource& source,
                               const Checkpoint& checkpoint)
{
    RowReport* rows = each.table->roles == table->roles ? &*account : nullptr; // if it is in the sheet on show
    std::size_t number = 0;
    const auto consider = [&](const TableRun& run) {
        const RowStatus status = statusOfNext(run);
        if (rows)
            run.forEachPoint([&](const TablePoint& point) { rows->note(point.row, status); });
        if (status == RowStatus::ShortRun)
            return true;
        const bool isOnlyRun = ++number == 1 && run.isLast;
        if (runCount++ < mostRunsListed)
            runNames += !isOnlyRun ? nameOfRun(name, number) : name.isEmpty() ? source.title : name;
        if (status == RowStatus::Used)
            takeRun(run, each, {.title = runNames.back(), .file = source.path});
        return true;
    };
    forEachRun(each, rows, consider, checkpoint);
}

RowStatus ImportPreview::statusOfNext(const TableRun& run) const
{
    if (!run.hasThreeTimes())
        return RowStatus::ShortRun;
    return (request.run ? runCount == *request.run : runCount < request.room) ? RowStatus::Used : RowStatus::OtherRun;
}

void ImportPreview::takeRun(const TableRun& run, const Track& ofTrack, Measurement named)
{
    m_points += run.size;
    if (m_points > mostPoints)
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "It has more than 5 million points, which is the limit in the window.")});
    if (measurements.empty())
        track = ofTrack;
    if (ofTrack.table == table)
        noteRoles(ofTrack);
    Measurement made = run.measurement(ofTrack);
    made.title = std::move(named.title);
    made.file = std::move(named.file);
    if (made.samples.front().time != 0)
        m_remarks += tr("Times are counted from the first point of a run.");
    if (distinctTimesOf(made.samples).size() < made.samples.size())
        m_remarks += tr("Where points share a time, the body is drawn at their mean.");
    for (const Message& assumption : ofTrack.assumptions())
        m_assumptions += assumption.translated();
    measurements.push_back(Source::of(std::move(made)));
}

void ImportPreview::noteRoles(const Track& ofTrack)
{
    if (ofTrack.time.column)
        roles[ofTrack.time.column->number] = "t";
    for (const auto& [axis, scale] : ofTrack.coordinates)
        roles[scale.column->number] = QString(scale.isVelocity ? "v" : "") + (axis == Axis::X ? "x" : "y");
}

/// Finds the columns even while a unit or the decimal mark is wrong or ambiguous, by assuming values for them.
void ImportPreview::guessTrack()
{
    Choices settled = request.choices;
    settled.decimalMark = DecimalMark::Point;
    settled.timeUnit = "min"; // this also resolves an ambiguous time such as 1:05
    for (Choices::OfAxis& axis : settled.axes)
        axis.unit = "m";
    try {
        const std::vector<Track> tracks = tracksIn({table}, settled, AxesOf::EachBody);
        const auto ambiguous = std::ranges::find_if(
            tracks, [this](const Track& each) { return ambiguity && uses(each, ambiguity->column); });
        track = ambiguous == tracks.end() ? tracks.front() : *ambiguous;
        track->time.unit.clear();
        for (Track::Coordinate& coordinate : track->coordinates)
            coordinate.scale.unit.clear();
    } catch (const Refusal&) {
        track.reset();
    }
}

void ImportPreview::describe()
{
    const RowReport::Totals totals = account->totals();
    QStringList parts{totals.counts};
    if (table->isTransposed)
        parts += tr("The table is laid out in rows, and is shown turned.");
    if (measurements.size() > 1)
        parts += tr("The first run is fitted, and the others are kept beside it.");
    if (!request.run && runCount > request.room && request.room < mostKeptRuns)
        parts += tr("To bring in more at once, first remove some of the runs that you have kept.");
    m_remarks.removeDuplicates();
    m_assumptions.removeDuplicates();
    if (m_assumptions.size() > 3)
        m_assumptions = m_assumptions.first(2) << tr("And so on for the others.");
    summary = (parts + totals.reasons + m_assumptions + m_remarks).join(u' ');
}

void ImportPreview::markRows()
{
    Sheet::Reader reader(*table->sheet);
    std::vector<std::string_view> cells;
    for (std::size_t row = 0; row < table->sheet->rows(); ++row, reader.next(cells)) {
        if (row % rowsPerBookmark == 0)
            m_bookmarks.push_back(reader);
    }
}

QStringList ImportPreview::rowOfSheet(std::size_t row) const
{
    Sheet::Reader reader = m_bookmarks.at(row / rowsPerBookmark);
    std::vector<std::string_view> cells;
    for (std::size_t step = 0; step <= row % rowsPerBookmark; ++step)
        reader.next(cells);
    QStringList texts;
    std::ranges::transform(cells, std::back_inserter(texts), textOfCell);
    return texts;
}

} // namespace kinetape

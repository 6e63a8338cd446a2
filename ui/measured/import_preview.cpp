#include "ui/measured/import_preview.h"

#include "core/models/measured.h"
#include "core/models/measured_motion.h"
#include "core/tables/table_file.h"

#include <QRegularExpression>

namespace kinetape {
namespace {

constexpr std::size_t rowsPerBookmark = 64;
constexpr std::size_t fewestPoints = 3;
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
        sheet = chosen.size() > 1 ? QString(Choices::allSheets) : u'#' + QString::number(table - tables->data() + 1);
        takeRuns(source, tracksIn(chosen, choices, AxesOf::EachBody), checkpoint);
        describe();
    } catch (const Doubt& question) {
        doubt = question;
        summary = question.message().translated();
        guessTrack();
    } catch (const Refusal& refusal) {
        summary = refusal.message().translated();
        measurements.clear();
    }
    for (std::size_t index = 1; index < measurements.size(); ++index)
        otherRuns.push_back(solve(measuredModel(), measurements[index], checkpoint));
    markRows();
}

void ImportPreview::takeRuns(const TableSource& source, const std::vector<Track>& tracks, const Checkpoint& checkpoint)
{
    std::size_t points = 0;
    const qsizetype shared = sharedStartOf(tracks);
    for (const Track& each : tracks) {
        // The table on show is that of the first run that is taken.
        if (measurements.empty() && (!account || each.table != table)) {
            table = each.table;
            track = each;
            account.emplace(*table);
        }
        std::size_t number = 0;
        const auto consider = [&](const TableRun& run) {
            const bool isShort = run.size < fewestPoints;
            const bool isTaken = !isShort && (request.run ? runCount == *request.run : runCount < request.room);
            if (each.table == table)
                run.forEachPoint([&](const TablePoint& point) {
                    account->note(point.row, isShort ? Fate::ShortRun : isTaken ? Fate::Used : Fate::OtherRun);
                });
            if (isShort)
                return true;
            const bool isOnlyRun = ++number == 1 && run.isLast;
            const QString label =
                Cell(each.label.toStdString()).isNumber() ? tr("Column %1").arg(each.label) : each.label.mid(shared);
            if (runCount++ < mostRunsListed)
                runNames += isOnlyRun          ? label
                          : tracks.size() == 1 ? tr("Run %1").arg(number)
                                               : tr("%1, run %2").arg(label, QString::number(number));
            if (isTaken && (points += run.size) > mostPoints)
                throw Refusal({QT_TRANSLATE_NOOP(
                    "Core", "It has more than 5 million points, which is the limit in the window.")});
            if (isTaken)
                takeRun(
                    run, each,
                    {.title = isOnlyRun && tracks.size() == 1 ? source.title : runNames.back(), .file = source.path});
            return true;
        };
        forEachRun(each, each.table == table ? &*account : nullptr, consider, checkpoint);
    }
    if (measurements.empty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A run needs at least 3 points, at different times. %1"),
                       {account->totals().reasons.join(u' ')}});
}

void ImportPreview::takeRun(const TableRun& run, const Track& ofTrack, Measurement named)
{
    if (measurements.empty())
        track = ofTrack;
    Measurement made = run.measurement(ofTrack);
    made.title = named.title;
    made.file = named.file;
    const std::size_t times = distinctTimesOf(made.samples).size();
    if (times < fewestPoints)
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "A run needs at least 3 points, at different times. %1"), {QString()}});
    if (times < made.samples.size())
        m_remarks += tr("Where points share a time, the body is drawn at their mean.");
    for (const Message& assumption : ofTrack.assumptions())
        m_remarks += assumption.translated();
    measurements.push_back(settingsFor(std::move(made)));
}

/// While a unit or a decimal mark is in doubt, the columns are known all the same.
void ImportPreview::guessTrack()
{
    Choices settled = request.choices;
    settled.decimalMark = DecimalMark::Point;
    settled.timeUnit = "min";
    for (Choices::OfAxis& axis : settled.axes)
        axis.unit = "m";
    try {
        track = tracksIn({table}, settled, AxesOf::EachBody).front();
        track->time.unit.clear();
        for (Track::Coordinate& coordinate : track->coordinates)
            coordinate.scale.unit.clear();
    } catch (const Refusal&) {
        track.reset();
    }
}

void ImportPreview::describe()
{
    const RowAccount::Totals totals = account->totals();
    m_remarks.removeDuplicates();
    QStringList parts{tr("%L1 rows used, %L2 skipped.").arg(totals.used).arg(totals.skipped)};
    if (table->isTransposed)
        parts += tr("The table is laid out in rows, and is shown turned.");
    if (measurements.size() > 1)
        parts += tr("The first run is fitted, and the others are kept beside it.");
    summary = (parts + totals.reasons + m_remarks.mid(0, 3)).join(u' ');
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

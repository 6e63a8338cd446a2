#include "core/tables/labelled_runs.h"

#include <map>

namespace kinetape {
namespace {

/// A setting, such as the number of books under a ramp, that goes round and round while the time jumps about.
bool isSettingInTurn(const Column& column, const Track& track)
{
    const Holds holds = column.heading().holds;
    const Progression& values = column.progression;
    const bool isTaken = &column == track.time.column || &column == track.coordinates.front().scale.column;
    return (holds == Holds::Unknown || holds == Holds::Other) && !isTaken && values.restarts >= 3
        && values.restarts == std::min(values.rises, values.falls) && track.time.column
        && !track.time.column->progression.keepsRising();
}

/// The text of each, by the number that stands for it. There is one too many if there are more.
std::map<double, QString> labelsIn(const Column& column, const Table& table)
{
    std::map<double, QString> labels;
    for (const QString& label : column.runLabels)
        labels.emplace(labels.size(), label);
    PackedNumbers::Cursor cursor(column.numbers);
    for (std::size_t row = table.firstRow; row < table.endRow && column.hasNumbers(); ++row) {
        if (const Entry entry = cursor.at(row); entry.isNumber() && labels.size() <= Column::mostRunLabels)
            labels.try_emplace(entry.value, asTyped(entry.value));
    }
    return labels;
}

std::vector<Track> oneForEachLabel(const std::vector<Track>& tracks, const std::map<double, QString>& labels)
{
    std::vector<Track> parted;
    for (const Track& track : tracks) {
        for (const auto& [number, text] : labels) {
            Track& own = parted.emplace_back(track);
            own.ownLabel = number;
            own.label += ", " + track.runLabels->label + u' ' + text;
        }
    }
    return parted;
}

} // namespace

std::vector<Track> partedByLabel(std::vector<Track> tracks, const Table& table)
{
    for (const Column& column : table.columns) {
        const bool isLabel = column.heading().holds == Holds::RunLabel && column.progression.varies();
        if (!isLabel && (tracks.size() > 1 || !isSettingInTurn(column, tracks.front())))
            continue;
        const std::size_t changes = column.progression.rises + column.progression.falls;
        const std::map<double, QString> labels = labelsIn(column, table);
        const bool takeTurns = labels.size() <= Column::mostRunLabels && changes >= 2 * labels.size()
                            && 4 * labels.size() <= column.progression.count && tracks.size() <= Column::mostRunLabels;
        if (!takeTurns && 4 * (changes + 1) > table.numberRows)
            continue;
        for (Track& track : tracks)
            track.runLabels = &column;
        return takeTurns ? oneForEachLabel(tracks, labels) : tracks;
    }
    return tracks;
}

} // namespace kinetape

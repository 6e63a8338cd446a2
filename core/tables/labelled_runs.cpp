#include "core/tables/labelled_runs.h"

#include <map>

namespace kinetape {
namespace {

/// Whether the column is a setting, such as a ramp's height, that repeats in a cycle while the times do not rise.
bool isCyclingSetting(const Column& column, const Track& track)
{
    const ColumnKind holds = column.heading().holds;
    const StepStatistics& values = column.trend;
    const bool isTaken = &column == track.time.column || &column == track.coordinates.front().scale.column;
    return (holds == ColumnKind::Unknown || holds == ColumnKind::Other) && !isTaken && values.restarts >= 3
        && values.restarts == std::min(values.rises, values.falls) && track.time.column
        && !track.time.column->trend.keepsRising();
}

/// Each label's text, keyed by its number. Stops at one more than `Column::maxRunLabels`.
std::map<double, QString> labelsIn(const Column& column, const Table& table)
{
    std::map<double, QString> labels;
    for (const QString& label : column.runLabels)
        labels.emplace(labels.size(), label);
    PackedNumbers::Cursor cursor(column.numbers);
    for (std::size_t row = table.firstRow; row < table.endRow && column.hasNumbers(); ++row) {
        if (const Entry entry = cursor.at(row); entry.isNumber() && labels.size() <= Column::maxRunLabels)
            labels.try_emplace(entry.value, asTyped(entry.value));
    }
    return labels;
}

std::vector<Track> oneForEachLabel(const std::vector<Track>& tracks, const std::map<double, QString>& labels)
{
    std::vector<Track> split;
    for (const Track& track : tracks) {
        for (const auto& [number, text] : labels) {
            Track& own = split.emplace_back(track);
            own.ownLabel = number;
            own.label += ", " + track.runLabels->label + u' ' + text;
        }
    }
    return split;
}

} // namespace

std::vector<Track> splitByLabel(std::vector<Track> tracks, const Table& table)
{
    for (const Column& column : table.columns) {
        const bool isLabel = column.heading().holds == ColumnKind::RunLabel && column.trend.varies();
        if (!isLabel && (tracks.size() > 1 || !isCyclingSetting(column, tracks.front())))
            continue;
        const std::size_t changes = column.trend.rises + column.trend.falls;
        const std::map<double, QString> labels = labelsIn(column, table);
        const bool areInterleaved = labels.size() <= Column::maxRunLabels && changes >= 2 * labels.size()
                                 && 4 * labels.size() <= column.trend.count && tracks.size() <= Column::maxRunLabels;
        if (!areInterleaved && 4 * (changes + 1) > table.numberRows)
            continue;
        for (Track& track : tracks)
            track.runLabels = &column;
        return areInterleaved ? oneForEachLabel(tracks, labels) : tracks;
    }
    return tracks;
}

} // namespace kinetape

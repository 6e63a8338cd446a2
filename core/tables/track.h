// One body's times and positions within a table. It may hold several runs, one below another.
#pragma once

#include "core/tables/scale.h"

namespace kinetape {

struct Track {
    struct Coordinate {
        Axis axis;
        Scale scale;
    };

    bool isOfVelocity() const { return coordinates.front().scale.isVelocity; }
    std::vector<Message> assumptions() const;

    const Table* table = nullptr;
    QString label;
    Scale time; // without a column, its size is the time from one row to the next
    std::vector<Coordinate> coordinates;
    bool hasTimer = false;             // the times are a timer's ticks, which a column may number
    const Column* runLabels = nullptr; // a column that says which run each row belongs to
    std::optional<double> ownLabel;    // if runs are interleaved, the number of this track's label
};

enum class AxesOf : bool { EachColumn, EachBody };

/// Throws a `AmbiguousTable` where the table can be read in two ways, and a `Refusal` where it cannot be read.
std::vector<Track> tracksIn(const std::vector<const Table*>& tables, const Choices& choices, AxesOf axes);

} // namespace kinetape

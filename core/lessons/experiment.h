// What is being tried out: the source of the main run, and the runs that are kept beside it.
#pragma once

#include "core/runs/model.h"

namespace kinetape {

inline constexpr std::size_t mostKeptRuns = 10;

struct KeptRun {
    SharedRun run;
    int number = 1; // the lowest that was free, which also picks its colour
    QString name;   // empty to be labelled by what differs
    bool hidden = false;

    bool operator==(const KeptRun&) const = default;
};

int freeNumberAmong(const std::vector<KeptRun>& kept);

struct Experiment {
    Source source;
    /// By id, the values of the other models that are not at their defaults, and the last measurement and recording.
    std::map<Id, Source> setAside;
    std::vector<KeptRun> kept;

    /// The source with an id, whether it is the present one or is set aside. Null if there is none.
    const Source* find(Id id) const;
    Source sourceFor(const Model& model) const { return find(model.id) ? *find(model.id) : Source::of(model); }
    Settings settingsOf(const Model& model) const { return sourceFor(model).simulation()->settings; }

    /// Takes the place of the source with the same id, without changing which one is the present one.
    void store(const Source& changed);
    /// Makes it the present source, and sets the old one aside.
    void choose(Source chosen);

    bool operator==(const Experiment&) const = default;
};

} // namespace kinetape

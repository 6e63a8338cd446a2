// What a lesson keeps from the student just now. It is worked out from the lesson alone.
#pragma once

#include "core/lessons/lesson.h"

namespace kinetape {

struct Hiding {
    /// A teacher who is editing the lesson has no values left to find.
    explicit Hiding(const Lesson& lesson, bool isTeaching = false);

    /// The parameters of a source that the teacher has hidden.
    std::set<Id> hiddenIn(const Source& source) const;
    /// Those of them that the student has still to find.
    std::set<Id> soughtIn(const Source& source) const;
    /// The charted measures that would give away one of those values.
    std::set<Measure> withheldFrom(const SharedRun& run) const;

    bool operator==(const Hiding&) const = default;

    bool awaitsReplies = false; // about a simulation; what was recorded or measured is there to be studied
    bool isPredicting = false;
    std::optional<Measure> sketched;  // until the sketch has been played
    std::vector<AnswerRule> readings; // what open questions ask of a quantity, if anything is hidden
    std::set<Id> asked;               // the results and parameters that open questions name

    // By the ids of a model and its parameter.
    std::set<std::pair<Id, Id>> hidden;
    std::set<std::pair<Id, Id>> sought;
};

} // namespace kinetape

// What goes on each student's worksheet and in the answer key, apart from how it is printed.
#pragma once

#include "core/analysis/tape_reading.h"
#include "core/lessons/lesson.h"

namespace kinetape {

inline constexpr Range versionCounts{1, 200};
inline constexpr Range seeds{0, 4'294'967'295};

/// Each strip holds this much paper, which fits A4 and Letter and is easy to add up.
inline constexpr double stripLength = 0.15; // m
inline constexpr int mostStrips = 7;

struct WorksheetQuestion {
    QString text;
    std::optional<Answer> answer;
    bool isInWords = false;
};

struct WorksheetVersion {
    SharedRun run;
    TapeReading tape;
    double reduction = 1; // the motion is this many times as long as the printed tape
    std::vector<WorksheetQuestion> questions;
    QString givenValues; // on the student's page
    QString allValues;   // in the key
};

/// The first has the lesson's own numbers. The others each have different answers, and numbers under which the run
/// takes the same course and every question still has an answer. Throws a `Refusal` if that cannot be done.
std::vector<WorksheetVersion> worksheetVersions(const Lesson& lesson, int count, std::uint32_t seed);

} // namespace kinetape

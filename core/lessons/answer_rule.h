// What a question asks for, and how that is computed from a run.
#pragma once

#include "core/runs/model.h"
#include "core/runs/quantity.h"

namespace kinetape {

struct AnswerRule {
    enum class Kind : std::uint8_t {
        Named,    // "range", "gravity": a result or a parameter
        OfTwin,   // "twin highest_point"
        AtTime,   // "vy at 1.5"
        AtEvent,  // "t at apex"
        TimeWhen, // "t when y = 5"
        Gap,      // "gap 3"
    };

    Kind kind = Kind::Named;
    Id name;
    Quantity quantity;
    double number = 0;
    EventKind event = EventKind::End;

    /// Throws a `Refusal` that lists the forms.
    static AnswerRule read(const QString& text);
    QString asTyped() const;
    bool isReading() const { return kind == Kind::AtTime || kind == Kind::AtEvent; }
    bool operator==(const AnswerRule&) const = default;
};

/// The instruments' settings, on which some answers depend.
struct Apparatus {
    double tickerRate = 5;
    std::optional<Axis> tapeAxis;
    double twinFrameRate = 60;

    bool operator==(const Apparatus&) const = default;
};

struct Answer {
    double value = 0;
    const char* unit = "";
};

/// None if what is asked for does not happen in the run.
std::optional<Answer> answerTo(const AnswerRule& rule, const SharedRun& run, const Apparatus& apparatus);

} // namespace kinetape

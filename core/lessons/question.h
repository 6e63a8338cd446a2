// A question of a lesson, and a student's reply to it.
#pragma once

#include "core/lessons/answer_rule.h"

#include <set>

namespace kinetape {

struct Reply {
    QString text;
    int tries = 0;
    bool isRight = false;
    bool wasShown = false; // the student asked to see the answer

    bool operator==(const Reply&) const = default;
};

inline constexpr Range tolerances{0, 100};

struct Question {
    QString text;                   // in which {speed} stands for that parameter's value
    std::optional<AnswerRule> rule; // none if it is answered in words
    double tolerance = 2;           // per cent
    std::optional<Source> about;    // none for whichever run the sliders set
    Apparatus apparatus;            // which counts only together with `about`

    bool asksForAGap() const { return rule && rule->kind == AnswerRule::Kind::Gap; }
    /// Whether its text gives the value of a parameter.
    bool states(Id parameter) const { return text.contains(u'{' + toQString(parameter) + u'}'); }
    /// With the values filled in, but for those that are `withheld`.
    QString textFor(const Source& source, const Apparatus& instruments, const std::set<Id>& withheld) const;
    bool isMetBy(double value, const Answer& answer) const;
    /// A reply that was right stops being so if the question follows sliders that have moved since.
    bool isStillRight(const Reply& reply, const std::optional<Answer>& answer) const;
    /// The reply after one more try. It keeps the typed amount in the answer's unit. Throws a `Refusal` if it is no
    /// number, or has a unit of the wrong kind.
    Reply marked(const Reply& reply, const QString& typed, const Answer& answer) const;

    bool operator==(const Question&) const = default;
};

/// With three significant digits or more, and its unit.
QString answerText(const Answer& answer);

} // namespace kinetape

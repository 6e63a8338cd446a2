// What the chord and the area measure on one chart, in words and numbers.
#pragma once

#include "core/analysis/quantity.h"
#include "ui/look/theme.h"
#include "ui/state/session.h"

#include <QCoreApplication>

namespace kinetape {

class ToolNotes {
    Q_DECLARE_TR_FUNCTIONS(ToolNotes)

public:
    static bool hasSlope(Measure measure) { return measure == Measure::Position || measure == Measure::Velocity; }
    static bool hasArea(Measure measure) { return measure == Measure::Velocity || measure == Measure::Acceleration; }
    static bool hasMarkers(Measure measure, const Document& document);
    static bool hasFit(Measure measure, const Document& document)
    {
        return measure == Measure::Position && document.run().measurement;
    }

    /// Rich text, a line for each tool and axis; empty if no tool applies.
    static QString of(Measure measure, const Session& session, const Theme& theme);

private:
    ToolNotes(const Session& session, Quantity quantity);

    QString chord() const;
    QString area() const;
    QString shown(double value, Measure kind) const;

    const Run& m_run;
    Quantity m_quantity;
    Range m_times;
    bool m_hidden;
};

} // namespace kinetape

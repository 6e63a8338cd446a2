// What the chord and the area measure on one chart, in words and numbers.
#pragma once

#include "ui/look/theme.h"
#include "ui/state/session.h"

#include <QCoreApplication>

namespace kinetape {

class ToolNotes {
    Q_DECLARE_TR_FUNCTIONS(ToolNotes)

public:
    static bool hasSlope(Measure measure) { return measure == Measure::Position || measure == Measure::Velocity; }
    static bool hasArea(Measure measure) { return measure == Measure::Velocity || measure == Measure::Acceleration; }
    static bool hasFit(Measure measure, const Disclosure& disclosure)
    {
        return measure == Measure::Position && disclosure.isMeasured();
    }
    static bool hasMarkers(Measure measure, const Disclosure& disclosure);

    static QString whyHidden()
    {
        return tr("This chart is hidden, because it would give away a value that you are to find.");
    }
    /// Rich text, a line for each tool and component; empty if no tool applies.
    static QString of(Measure measure, const Session& session, const Theme& theme);

private:
    static QString chord(const Moment& now, Quantity quantity, const QString& symbol);
    static QString area(const Moment& now, Quantity quantity, const QString& symbol);
};

} // namespace kinetape

// What may be shown while the playhead is at one time.
#pragma once

#include "core/analysis/graph_tools.h"
#include "core/analysis/trace.h"
#include "core/disclosure/disclosure.h"

#include <QCoreApplication>

namespace kinetape {

/// It lasts no longer than its disclosure does.
class Moment {
    Q_DECLARE_TR_FUNCTIONS(Moment)

public:
    Moment(const Disclosure& disclosure, double time) : m_disclosure(disclosure), m_time(time) {}

    double time() const { return m_time; }
    /// Nothing that happens later may be drawn, listed or written.
    double shownUntil() const { return m_disclosure.hidesAnswers() ? m_time : std::numeric_limits<double>::infinity(); }

    /// Of the main run, which stays as it ended while a longer one goes on.
    std::optional<double> valueOf(Quantity quantity) const;
    /// A sentence for screen readers, without the quantities that are hidden.
    QString describe(const std::vector<Quantity>& quantities) const;
    /// The same for the positions and velocities.
    QString describe() const { return describe(m_disclosure.componentsOf({Measure::Position, Measure::Velocity})); }
    /// A sentence on how a quantity goes over the whole run. Empty if that is hidden.
    QString describeCourse(Quantity quantity) const;
    /// How wrong the twin is, or else only where it is.
    QString describeTwin(bool isPlaying) const;

    /// The main run's events, up to `shownUntil`.
    std::span<const Event> events() const;
    /// Where along the ground the body has landed, once it has.
    std::optional<double> landing() const;
    /// A row for each dot, for each body of the main run and then of the kept runs on show.
    std::vector<Trace> traces(bool withKeptRuns) const;

    // Between the markers

    struct Chord {
        std::optional<double> change;
        std::optional<double> seconds;
        std::optional<double> slope;
    };
    Chord chordOf(Quantity quantity) const;
    std::optional<VelocityArea> areaUnderVelocity(Quantity velocity) const;
    std::optional<AccelerationArea> areaUnderAcceleration(Quantity acceleration) const;

private:
    const Run& run() const { return m_disclosure.run(); }
    bool showsBetweenMarkers(Measure measure) const;

    const Disclosure& m_disclosure;
    double m_time;
};

} // namespace kinetape

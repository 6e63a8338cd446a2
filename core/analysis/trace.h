// One body's motion as rows, for a table or a file.
#pragma once

#include "core/runs/quantity.h"

#include <set>

namespace kinetape {

/// A row at each k / rate and one at the last instant, or else a row for each measured point.
class Trace {
public:
    Trace(SharedRun run, double rate, std::size_t body = 0) : m_run(std::move(run)), m_rate(rate), m_body(body) {}
    /// The rows that match the dots: a measured run's points, and for any other run the ticker's times.
    static Trace ofDots(const SharedRun& run, double tickerRate, std::size_t body = 0);

    /// A copy without the rows after `until`, and with the values of the `withheld` measures left blank.
    Trace within(double until, std::set<Measure> withheld) const;
    /// A copy with evenly spaced rows, even if the run was measured.
    Trace atRate(double rate) const;

    double rate() const { return m_rate; }
    bool isOfPoints() const { return !m_points.empty(); }
    const std::set<Measure>& withheld() const { return m_withheld; }
    std::int64_t rows() const;
    /// The last row that is not after a time.
    std::int64_t rowAt(double time) const;
    /// Withheld values are NaN.
    State row(std::int64_t index) const;
    std::optional<double> valueIn(std::int64_t index, Quantity quantity) const;

    QString name; // for a first column, when there are several traces

private:
    SharedRun m_run;
    double m_rate;
    std::size_t m_body;
    std::span<const Sample> m_points; // owned by the run
    double m_until = infinity;
    std::set<Measure> m_withheld;
};

/// Sets the values of the `withheld` measures to NaN, which a file leaves blank.
State without(const std::set<Measure>& withheld, State state);

} // namespace kinetape

#include "core/analysis/finder.h"

#include "core/motion/instant.h"
#include "core/motion/root.h"

#include <utility>

namespace kinetape {
namespace {

/// Only the sign of the slope matters.
struct Reading {
    double value = 0;
    double slope = 0;
};

/// Gathers the zeros of a function, piece by piece. Within a piece it is smooth and turns at most once.
class ZeroSearch {
public:
    using Function = std::function<Reading(double time, bool arriving)>;

    ZeroSearch(Function function, double tolerance) : m_function(std::move(function)), m_tolerance(tolerance) {}

    void search(Range piece)
    {
        const Reading first = m_function(piece.min, false);
        const Reading last = m_function(piece.max, true);
        const auto at = [&](double time) { return m_function(time, sameInstant(time, piece.max)); };
        if (signOf(first.slope) * signOf(last.slope) < 0) {
            const double turn = rootWithin(piece, first.slope, last.slope, [&](double time) { return at(time).slope; });
            searchOneWay({piece.min, turn}, first.value, at(turn).value, at);
            searchOneWay({turn, piece.max}, at(turn).value, last.value, at);
        } else {
            searchOneWay(piece, first.value, last.value, at);
        }
    }

    std::vector<Range> zeros;

private:
    void searchOneWay(Range times, double first, double last, const auto& at)
    {
        const bool startsThere = std::abs(first) <= m_tolerance;
        const bool endsThere = std::abs(last) <= m_tolerance;
        if (startsThere || endsThere) {
            add({startsThere ? times.min : times.max, endsThere ? times.max : times.min});
        } else if (signOf(first) != signOf(last)) {
            const double time = rootWithin(times, first, last, [&](double when) { return at(when).value; });
            add({time, time});
        }
    }

    void add(Range times)
    {
        if (!zeros.empty() && !precedes(zeros.back().max, times.min))
            zeros.back().max = times.max;
        else
            zeros.push_back(times);
    }

    Function m_function;
    double m_tolerance;
};

State stateFor(const Trajectory& trajectory, double time, bool arriving)
{
    return arriving ? trajectory.arrivingAt(time) : trajectory.at(time);
}

double slopeOf(Quantity quantity, const State& state)
{
    if (quantity.measure == Measure::Speed)
        return dot(state.velocity, state.acceleration);
    return (quantity.measure == Measure::Position ? state.velocity : state.acceleration)[quantity.axis];
}

double roundingOf(Range values)
{
    return 1e-12 * std::max(1.0, values.magnitude());
}

/// Whether the bodies' bounding boxes stay apart throughout a piece, which then need not be searched.
bool boundsAreDisjoint(const Body& first, const Body& second, Range piece, double margin)
{
    const auto boxOf = [piece](const Body& body) { return body.frame.placed(body.trajectory.placesBetween(piece)); };
    return std::ranges::any_of(bothAxes, [a = boxOf(first), b = boxOf(second), margin](Axis axis) {
        return std::max(a[axis].min - b[axis].max, b[axis].min - a[axis].max) > margin;
    });
}

/// When, within a piece, the gap between two bodies closes on either axis.
std::vector<double> gapZeroTimes(const std::function<State(double, bool)>& separation, Range piece, double rounding)
{
    std::vector<double> times;
    for (const Axis axis : bothAxes) {
        const auto gap = [&](double time, bool arriving) {
            const State apart = separation(time, arriving);
            return Reading{apart.position[axis], apart.velocity[axis]};
        };
        ZeroSearch search(gap, rounding);
        search.search(piece);
        for (const Range zero : search.zeros)
            times.push_back(zero.min);
    }
    std::ranges::sort(times);
    return times;
}

double nextKnotAfter(double time, const Trajectory& trajectory)
{
    const std::size_t next = trajectory.knotAt(time) + 1;
    if (next == trajectory.knots().size())
        return infinity;
    return trajectory.knots()[next].time;
}

} // namespace

std::vector<Range> timesWhen(Quantity quantity, double value, const Run& run)
{
    const auto gap = [&](double time, bool arriving) {
        const State state = stateFor(trajectoryOf(quantity, run), time, arriving);
        return Reading{valueOf(quantity, run, state) - value, slopeOf(quantity, state)};
    };
    ZeroSearch search(gap, roundingOf(rangeOf(quantity, run)));
    double time = 0;
    do {
        const double next = std::min(run.duration(), nextKnotAfter(time, trajectoryOf(quantity, run)));
        search.search({std::exchange(time, next), next});
    } while (time < run.duration() && search.zeros.size() < maxFoundTimes);
    return std::move(search.zeros);
}

std::vector<double> meetings(const Run& first, const Run& second, std::size_t most)
{
    double end = std::max(first.duration(), second.duration());
    for (const Run* run : {&first, &second})
        end = run->ending() == EventKind::End ? std::min(end, run->duration()) : end;

    const auto separation = [&](double time, bool arriving) {
        const auto inScene = [&](const Run& run) {
            const State state = stateFor(run.trajectory(), time, arriving);
            const bool isOver = arriving ? precedes(run.duration(), time) : !precedes(time, run.duration());
            return State{time, run.body().frame.placed(state.position),
                         isOver ? Vec2{} : run.body().frame.turned(state.velocity)};
        };
        const State a = inScene(first);
        const State b = inScene(second);
        return State{time, a.position - b.position, a.velocity - b.velocity};
    };
    Box reach = first.body().placesInScene();
    reach.include(second.body().placesInScene());
    const double rounding = std::max(roundingOf(reach.x), roundingOf(reach.y));

    // They meet where the gap on one axis closes and there is none on the other. Staying together is one meeting.
    const auto together = [&](double time) { return length(separation(time, false).position) <= 1000 * rounding; };
    std::vector<double> found;
    constexpr int mostPieces = 20'000; // keeps sliders responsive when a run has very many events
    double time = 0;
    for (int piece = 0; time < end && found.size() < most && piece < mostPieces; ++piece) {
        const Range times{
            time, std::min({end, nextKnotAfter(time, first.trajectory()), nextKnotAfter(time, second.trajectory())})};
        time = times.max;
        if (boundsAreDisjoint(first.body(), second.body(), times, 1000 * rounding))
            continue;
        for (const double when : gapZeroTimes(separation, times, rounding)) {
            const double previous = found.empty() ? times.min : std::max(times.min, found.back());
            if (precedes(previous, when) && together(when) && !together((previous + when) / 2))
                found.push_back(when);
        }
    }
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace kinetape

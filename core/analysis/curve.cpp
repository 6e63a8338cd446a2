#include "core/analysis/curve.h"

#include "core/analysis/round_numbers.h"
#include "core/motion/instant.h"

namespace kinetape {
namespace {

class CurveSampler {
public:
    CurveSampler(Quantity quantity, const Run& run, Resolution pixel) : m_quantity(quantity), m_run(run), m_pixel(pixel)
    {
    }

    std::vector<Vec2> sample(Range times)
    {
        const Trajectory& trajectory = trajectoryOf(m_quantity, m_run);
        const auto knots = trajectory.knots();
        const double end = std::min(times.max, m_run.duration());
        double time = times.min;
        add(pointAt(time));
        while (precedes(time, end)) {
            const std::size_t knot = trajectory.knotAt(time);
            const double columnEnd = std::min(end, time + m_pixel.seconds);
            if (trajectory.knotAt(columnEnd) > knot + 2) {
                const Range values = rangeOf(m_quantity, m_run, {time, columnEnd});
                add({time, values.min});
                add({time, values.max});
                time = columnEnd;
            } else {
                time = std::min(end, knots[knot + 1].time);
                bendTo({time, valueOf(m_quantity, m_run, trajectory.arrivingAt(time))});
            }
            add(pointAt(time));
        }
        return std::move(m_points);
    }

private:
    Vec2 pointAt(double time) const { return {time, valueAt(m_quantity, m_run, time)}; }

    void add(Vec2 point)
    {
        const bool repeats = !m_points.empty() && m_points.back().x == point.x
                          && std::abs(m_points.back().y - point.y) < m_pixel.value / 100;
        if (!repeats)
            m_points.push_back(point);
    }

    /// Halves a chord until it is within a fraction of a pixel of the curve.
    void bendTo(Vec2 to)
    {
        const Vec2 from = m_points.back();
        // Two points are tested, because an S-shaped curve crosses its chord in the middle.
        const auto deviates = [&](double part) {
            const double onCurve = pointAt(std::lerp(from.x, to.x, part)).y;
            return std::abs(onCurve - std::lerp(from.y, to.y, part)) > m_pixel.value / 5;
        };
        if (to.x - from.x > m_pixel.seconds && (deviates(0.3) || deviates(0.7))) {
            bendTo(pointAt((from.x + to.x) / 2));
            bendTo(to);
        } else {
            add(to);
        }
    }

    Quantity m_quantity;
    const Run& m_run;
    Resolution m_pixel;
    std::vector<Vec2> m_points;
};

} // namespace

std::vector<Vec2> sampleCurve(Quantity quantity, const Run& run, Range times, Resolution pixel)
{
    return CurveSampler(quantity, run, pixel).sample(times);
}

double readableSpan(const Run& run)
{
    constexpr std::size_t readableEvents = 20;
    constexpr double briefestPage = 1; // s; any quicker and the pages flicker past
    if (run.events.size() <= readableEvents)
        return infinity;
    const double opening = run.events[readableEvents].time;
    if (run.duration() <= 2.5 * std::max(opening, briefestPage))
        return infinity;
    // A run that quickens, as Pong does, needs shorter pages than its opening suggests.
    const double closing = run.duration() - run.events[run.events.size() - readableEvents].time;
    return roundUp125(std::max(briefestPage, std::clamp(closing, opening / 4, opening)));
}

} // namespace kinetape

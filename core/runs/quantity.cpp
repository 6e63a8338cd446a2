#include "core/runs/quantity.h"

#include "core/runs/parameter.h"

namespace kinetape {
namespace {

Vec2 startOf(const Body& body)
{
    return body.trajectory.knots().front().position;
}

Range displacementsWithin(const Box& box, const Body& body)
{
    const Vec2 start = startOf(body);
    const auto offsets = [&](Axis axis) { return Range{box[axis].min - start[axis], box[axis].max - start[axis]}; };
    if (body.axes.size() == 1)
        return offsets(body.axes.front());
    const Range x = offsets(Axis::X);
    const Range y = offsets(Axis::Y);
    return {length({x.clamp(0), y.clamp(0)}), length({x.magnitude(), y.magnitude()})};
}

double kineticEnergy(const Body& body, double speed)
{
    return body.mass * speed * speed / 2;
}

double potentialEnergy(const Body& body, Vec2 position)
{
    return body.potentialEnergy ? body.potentialEnergy(position) : 0;
}

/// Gravity has its extremes in the corners, and a spring has its least nearest to the origin.
Range potentialsWithin(const Box& box, const Body& body)
{
    Range values;
    for (const double x : {box.x.min, box.x.clamp(0), box.x.max}) {
        for (const double y : {box.y.min, box.y.clamp(0), box.y.max})
            values.include(potentialEnergy(body, {x, y}));
    }
    return values;
}

/// For what changes slowly or one way only.
Range sampledRange(Quantity quantity, const Run& run, Range times, int steps)
{
    Range values;
    for (int step = 0; step <= steps; ++step)
        values.include(valueAt(quantity, run, times.min + times.size() * step / steps));
    return values;
}

Range rangeWithin(Quantity quantity, const Run& run, Range times, const Extent& extent)
{
    const Body& body = run.bodies[quantity.body];
    switch (quantity.measure) {
    case Measure::Time: return times;
    case Measure::Position: return extent.position[quantity.axis];
    case Measure::Velocity: return extent.velocity[quantity.axis];
    case Measure::Acceleration: return extent.acceleration[quantity.axis];
    case Measure::Speed: return extent.speed;
    case Measure::Displacement: return displacementsWithin(extent.position, body);
    case Measure::KineticEnergy: return {kineticEnergy(body, extent.speed.min), kineticEnergy(body, extent.speed.max)};
    case Measure::PotentialEnergy: return potentialsWithin(extent.position, body);
    case Measure::TotalEnergy: return sampledRange(quantity, run, times, 16);
    case Measure::Distance: break;
    }
    return sampledRange(quantity, run, times, 1);
}

} // namespace

Measure chartOf(Measure measure)
{
    switch (measure) {
    case Measure::Displacement:
    case Measure::Distance: return Measure::Position;
    case Measure::Speed: return Measure::Velocity;
    case Measure::KineticEnergy:
    case Measure::PotentialEnergy: return Measure::TotalEnergy;
    default: return measure;
    }
}

const char* Quantity::unit() const
{
    switch (chartOf(measure)) {
    case Measure::Position: return unit::metre;
    case Measure::Velocity: return unit::velocity;
    case Measure::Acceleration: return unit::acceleration;
    case Measure::TotalEnergy: return unit::joule;
    default: return unit::second;
    }
}

std::vector<Quantity> componentsOf(std::initializer_list<Measure> measures, const Run& run)
{
    std::vector<Quantity> quantities;
    for (const Measure measure : measures) {
        for (std::size_t body = 0; body < run.bodies.size(); ++body) {
            for (const Axis axis : Quantity{measure}.isComponent() ? run.bodies[body].axes : std::vector{Axis::X})
                quantities.push_back({measure, axis, body});
        }
    }
    return quantities;
}

std::vector<Quantity> ofFirstBody(std::vector<Quantity> quantities)
{
    std::erase_if(quantities, [](Quantity quantity) { return quantity.body > 0; });
    return quantities;
}

double valueOf(Quantity quantity, const Run& run, const State& state)
{
    const Body& body = run.bodies[quantity.body];
    switch (quantity.measure) {
    case Measure::Time: return state.time;
    case Measure::Position: return state.position[quantity.axis];
    case Measure::Velocity: return state.velocity[quantity.axis];
    case Measure::Acceleration: return state.acceleration[quantity.axis];
    case Measure::Speed: return state.speed();
    case Measure::Distance: return state.distance;
    case Measure::KineticEnergy: return kineticEnergy(body, state.speed());
    case Measure::PotentialEnergy: return potentialEnergy(body, state.position);
    case Measure::TotalEnergy: return kineticEnergy(body, state.speed()) + potentialEnergy(body, state.position);
    case Measure::Displacement: break;
    }
    const Vec2 moved = state.position - startOf(body);
    return body.axes.size() == 1 ? moved[body.axes.front()] : length(moved);
}

double valueAt(Quantity quantity, const Run& run, double time)
{
    return valueOf(quantity, run, trajectoryOf(quantity, run).at(time));
}

Range rangeOf(Quantity quantity, const Run& run, Range times)
{
    return rangeWithin(quantity, run, times, trajectoryOf(quantity, run).extent(times));
}

Range rangeOf(Quantity quantity, const Run& run)
{
    return rangeWithin(quantity, run, {0, run.duration()}, trajectoryOf(quantity, run).bounds());
}

} // namespace kinetape

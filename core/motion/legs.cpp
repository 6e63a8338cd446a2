#include "core/motion/legs.h"

#include "core/motion/instant.h"

namespace kinetape {
namespace {

int headingOf(const State& state)
{
    return signOf(state.velocity.x != 0 ? state.velocity.x : state.acceleration.x);
}

/// Removes the rounding error from a difference or quotient of round numbers.
double withoutFloatError(double value)
{
    const double rounded = std::round(value * 1e6) / 1e6;
    return std::abs(rounded - value) < 1e-12 * std::max(1.0, std::abs(value)) ? rounded : value;
}

} // namespace

Motion solveLegs(const AxisSetup& start, const Legs& legs)
{
    std::vector<State> knots;
    std::vector<Event> events;
    State arrival{.position = {start.position, 0}, .velocity = {start.velocity, 0}};
    int heading = 0; // just before the arrival
    for (const Leg& leg : legs) {
        State first = arrival;
        first.velocity.x = leg.holdsVelocity ? leg.value : arrival.velocity.x;
        first.acceleration.x = leg.holdsVelocity ? 0 : leg.value;
        if (!knots.empty())
            events.push_back({first.time, EventKind::Leg, Axis::X, first.position, arrival.velocity, first.velocity});
        if (heading * headingOf(first) < 0)
            events.push_back(Event::of(EventKind::Turn, Axis::X, first));
        knots.push_back(first);
        heading = headingOf(first);
        arrival = advanceUniformly(first, leg.seconds);

        if (first.velocity.x * first.acceleration.x >= 0)
            continue;
        // v = 0 after t = −v/a.
        State still = advanceUniformly(first, -first.velocity.x / first.acceleration.x);
        still.velocity = {};
        if (sameInstant(still.time, arrival.time)) {
            arrival.velocity = {};
        } else if (still.time < arrival.time) {
            knots.push_back(still);
            events.push_back(Event::of(EventKind::Turn, Axis::X, still));
            heading = -heading;
        }
    }
    knots.push_back(arrival);
    events.push_back(Event::of(EventKind::End, Axis::X, arrival));
    return {Trajectory(std::move(knots)), std::move(events)};
}

std::vector<Vec2> Journey::corners() const
{
    std::vector<Vec2> list{{0, legs.front().holdsVelocity ? legs.front().value : startVelocity}};
    for (const Leg& leg : legs)
        list.push_back({list.back().x + leg.seconds, leg.velocityAfter(list.back().y)});
    return list;
}

Journey Journey::withCorner(std::size_t index, Vec2 corner) const
{
    std::vector<Vec2> list = corners();
    list.at(index) = {index == 0 ? 0 : corner.x, corner.y};
    if (index == 0 && legs.front().holdsVelocity) // a level leg moves as a whole
        list[1].y = corner.y;

    Journey moved{index == 0 ? corner.y : startVelocity, legs};
    for (std::size_t end = std::max<std::size_t>(index, 1);
         end <= std::min(legs.size(), std::max<std::size_t>(index + 1, 2)); ++end) {
        Leg& leg = moved.legs[end - 1];
        leg.seconds = withoutFloatError(list[end].x - list[end - 1].x);
        leg.value = withoutFloatError(leg.holdsVelocity ? list[end].y : (list[end].y - list[end - 1].y) / leg.seconds);
    }
    return moved;
}

} // namespace kinetape

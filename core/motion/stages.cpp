#include "core/motion/stages.h"

#include "core/motion/instant.h"

namespace kinetape {
namespace {

int headingOf(const State& state)
{
    return signOf(state.velocity.x != 0 ? state.velocity.x : state.acceleration.x);
}

/// Takes the last digits of rounding off a difference or quotient of round numbers.
double withoutDust(double value)
{
    const double rounded = std::round(value * 1e6) / 1e6;
    return std::abs(rounded - value) < 1e-12 * std::max(1.0, std::abs(value)) ? rounded : value;
}

} // namespace

Motion solveStages(const AxisSetup& start, const Stages& stages)
{
    std::vector<State> knots;
    std::vector<Event> events;
    State arrival{.position = {start.position, 0}, .velocity = {start.velocity, 0}};
    int heading = 0; // just before the arrival
    for (const Stage& stage : stages) {
        State first = arrival;
        first.velocity.x = stage.holdsVelocity ? stage.value : arrival.velocity.x;
        first.acceleration.x = stage.holdsVelocity ? 0 : stage.value;
        if (!knots.empty())
            events.push_back({first.time, EventKind::Stage, Axis::X, first.position, arrival.velocity, first.velocity});
        if (heading * headingOf(first) < 0)
            events.push_back(Event::of(EventKind::Turn, Axis::X, first));
        knots.push_back(first);
        heading = headingOf(first);
        arrival = coast(first, stage.seconds);

        if (first.velocity.x * first.acceleration.x >= 0)
            continue;
        // v = 0 after t = −v/a.
        State still = coast(first, -first.velocity.x / first.acceleration.x);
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
    std::vector<Vec2> list{{0, stages.front().holdsVelocity ? stages.front().value : startVelocity}};
    for (const Stage& stage : stages)
        list.push_back({list.back().x + stage.seconds, stage.velocityAfter(list.back().y)});
    return list;
}

Journey Journey::withCorner(std::size_t index, Vec2 corner) const
{
    std::vector<Vec2> list = corners();
    list.at(index) = {index == 0 ? 0 : corner.x, corner.y};
    if (index == 0 && stages.front().holdsVelocity) // a level stage moves as a whole
        list[1].y = corner.y;

    Journey moved{index == 0 ? corner.y : startVelocity, stages};
    for (std::size_t end = std::max<std::size_t>(index, 1);
         end <= std::min(stages.size(), std::max<std::size_t>(index + 1, 2)); ++end) {
        Stage& stage = moved.stages[end - 1];
        stage.seconds = withoutDust(list[end].x - list[end - 1].x);
        stage.value = withoutDust(stage.holdsVelocity ? list[end].y : (list[end].y - list[end - 1].y) / stage.seconds);
    }
    return moved;
}

} // namespace kinetape

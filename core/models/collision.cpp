// Two trolleys on a level track with no friction. Their positions are those of the bumpers that face each other.
#include "core/models/shared/common.h"
#include "core/motion/instant.h"

namespace kinetape::collision {

namespace key {
constexpr std::array<NumberKey, 2> masses{{{"mass1"}, {"mass2"}}};
constexpr std::array<NumberKey, 2> velocities{{{"v1"}, {"v2"}}};
constexpr NumberKey separation{"separation"};
constexpr NumberKey restitution{"restitution"};
constexpr NumberKey plungerEnergy{"plunger_energy"};
} // namespace key

constexpr EventKind::Declaration collide{
    .id = "collide", .name = QT_TRANSLATE_NOOP("Core", "collision"), .isImpact = true};
constexpr Vec2 trolleySize{0.2, 0.06}; // m
constexpr Vec2 gravity{0, -9.81};

/// p = m₁·v₁ + m₂·v₂
double momentum(const Settings& settings)
{
    return settings[key::masses[0]] * settings[key::velocities[0]]
         + settings[key::masses[1]] * settings[key::velocities[1]];
}

struct Contact {
    double time = 0;
    std::array<double, 2> velocitiesAfter{};
    double energyLost = 0;
};

/// None if the trolleys do not meet before the run ends.
std::optional<Contact> contactOf(const Settings& settings)
{
    const double gap = settings[key::separation];
    const double energy = settings[key::plungerEnergy];
    const double closing = settings[key::velocities[0]] - settings[key::velocities[1]];
    const bool explodes = gap == 0 && closing == 0 && energy > 0;
    const double time = explodes ? 0 : closing > 0 ? gap / closing : infinity;
    if (!precedes(time, settings[common::key::duration]))
        return std::nullopt;

    // Closing at u, they part at w = √((e·u)² + 2E/μ) about their centre of mass, where μ = m₁·m₂ / (m₁ + m₂).
    const double m1 = settings[key::masses[0]];
    const double m2 = settings[key::masses[1]];
    const double reducedMass = m1 * m2 / (m1 + m2);
    const double rebound = settings[key::restitution] * closing;
    const double parting = std::sqrt(rebound * rebound + 2 * energy / reducedMass);
    const double centre = momentum(settings) / (m1 + m2);
    return Contact{time,
                   {centre - parting * m2 / (m1 + m2), centre + parting * m1 / (m1 + m2)},
                   reducedMass * (closing * closing - rebound * rebound) / 2 - energy};
}

Run solve(const Settings& settings, const Checkpoint& /*checkpoint*/)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Core", "Trolley 1"), QT_TRANSLATE_NOOP("Core", "Trolley 2")};
    const std::optional<Contact> contact = contactOf(settings);
    Run run{.scene = Scene::walledIn(aboveTheGround), .equations = {{}}};
    for (const std::size_t index : {0U, 1U}) {
        const Vec2 velocity{settings[key::velocities.at(index)], 0};
        std::vector knots{State{0, {index == 0 ? 0 : settings[key::separation], 0}, velocity}};
        if (contact) {
            // Both take the first trolley's place, so that rounding never puts one inside the other.
            const State after{contact->time,
                              {settings[key::velocities[0]] * contact->time, 0},
                              {contact->velocitiesAfter.at(index), 0}};
            knots.resize(contact->time > 0 ? 1 : 0);
            knots.push_back(after);
            run.events.push_back({after.time, collide, Axis::X, after.position, velocity, after.velocity, index});
        }
        knots.push_back(advanceUniformly(knots.back(), settings[common::key::duration] - knots.back().time));
        knots.back().time = settings[common::key::duration];

        const double mass = settings[key::masses.at(index)];
        run.bodies.push_back({.name = names.at(index),
                              .mass = mass,
                              .look = {Box::between({}, {index == 0 ? -trolleySize.x : trolleySize.x, trolleySize.y})},
                              .trajectory = Trajectory(std::move(knots)),
                              .forces = {Force::weight(mass, gravity),
                                         {"normal", QT_TRANSLATE_NOOP("Core", "normal force"),
                                          [mass](const State&) { return gravity * -mass; }}}});
    }
    run.events.push_back(Event::of(EventKind::End, Axis::X, run.last()));
    if (contact && contact->time > 0)
        run.equations = {{0, {QT_TRANSLATE_NOOP("Core", "Before the collision")}},
                         {contact->time, {QT_TRANSLATE_NOOP("Core", "After the collision")}}};
    return run;
}

template <std::size_t Trolley> std::optional<double> velocityAfter(const Run& run)
{
    const std::optional<Contact> contact = contactOf(run.settings());
    return contact ? std::optional(contact->velocitiesAfter[Trolley]) : std::nullopt;
}

std::optional<double> energyLost(const Run& run)
{
    const std::optional<Contact> contact = contactOf(run.settings());
    return contact ? std::optional(contact->energyLost) : std::nullopt;
}

Parameter mass(NumberKey id, Text label)
{
    return {id,
            label,
            QT_TRANSLATE_NOOP("Core", "How much matter the trolley has, with its load."),
            unit::kilogram,
            0.8,
            {{0.1, 5}, 0.1},
            {0.001, 10'000}};
}

Parameter velocity(NumberKey id, Text label, double initial)
{
    return common::velocity(id, label, QT_TRANSLATE_NOOP("Core", "The velocity at time zero. Negative is to the left."),
                            initial, {-2, 2});
}

Model model()
{
    return {
        .id = "collision",
        .name = QT_TRANSLATE_NOOP("Core", "Collision"),
        .summary = QT_TRANSLATE_NOOP("Core", "Two trolleys meet, and their total momentum stays the same."),
        .axes = {Axis::X},
        .parameters =
            {
                mass(key::masses[0], QT_TRANSLATE_NOOP("Core", "Mass 1")),
                velocity(key::velocities[0], QT_TRANSLATE_NOOP("Core", "Velocity 1"), 0.5),
                mass(key::masses[1], QT_TRANSLATE_NOOP("Core", "Mass 2")),
                velocity(key::velocities[1], QT_TRANSLATE_NOOP("Core", "Velocity 2"), 0),
                {key::separation,
                 QT_TRANSLATE_NOOP("Core", "Separation"),
                 QT_TRANSLATE_NOOP("Core", "The gap between the trolleys at the start."),
                 unit::metre,
                 0.5,
                 {{0, 2}, 0.05},
                 {0, 1000}},
                {key::restitution,
                 QT_TRANSLATE_NOOP("Core", "Restitution"),
                 QT_TRANSLATE_NOOP("Core", "The share of their closing speed at which the trolleys part: 1 is a "
                                           "perfect bounce, and at 0 they stick."),
                 "",
                 0.0,
                 {{0, 1}, 0.01},
                 {0, 1}},
                {key::plungerEnergy,
                 QT_TRANSLATE_NOOP("Core", "Plunger energy"),
                 QT_TRANSLATE_NOOP("Core", "The energy of a spring that is let go as the trolleys touch."),
                 unit::joule,
                 0.0,
                 {{0, 2}, 0.05},
                 {0, 10'000}},
                common::duration(3),
            },
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Sticking"), {}},
                {QT_TRANSLATE_NOOP("Core", "Bouncing"), {{key::restitution, 1.0}}},
                {QT_TRANSLATE_NOOP("Core", "Explosion"),
                 {{key::velocities[0], 0.0}, {key::separation, 0.0}, {key::plungerEnergy, 0.6}, {key::masses[1], 1.6}}},
            },
        .varied = {key::velocities[0], key::masses[0], key::masses[1]},
        .results =
            {
                {"v1_after", QT_TRANSLATE_NOOP("Core", "Velocity 1 afterwards"), unit::velocity, velocityAfter<0>},
                {"v2_after", QT_TRANSLATE_NOOP("Core", "Velocity 2 afterwards"), unit::velocity, velocityAfter<1>},
                {"momentum", QT_TRANSLATE_NOOP("Core", "Total momentum"), "kg·m/s",
                 [](const Run& run) { return std::optional(momentum(run.settings())); }},
                {"energy_lost", QT_TRANSLATE_NOOP("Core", "Kinetic energy lost"), unit::joule, energyLost},
            },
        .ownEvents = {collide},
        .solve = solve,
        .aim =
            [](Vec2 pulled) {
                return Settings{{key::velocities[0], pulled.x}};
            },
    };
}

} // namespace kinetape::collision

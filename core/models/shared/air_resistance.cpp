#include "core/models/shared/air_resistance.h"

#include "core/models/shared/flight.h"
#include "core/runs/quantity_text.h"

#include <numbers>

namespace kinetape::air_resistance {

std::vector<Parameter> parameters()
{
    const auto with = [](std::vector<Id> kinds, Parameter parameter) {
        parameter.shownWhen = Condition{key::drag, std::move(kinds)};
        return parameter;
    };
    return {
        {.id = key::drag,
         .label = QT_TRANSLATE_NOOP("Core", "Air resistance"),
         .meaning = QT_TRANSLATE_NOOP("Core", "Whether the air holds the body back, with a force that grows with its "
                                              "speed (linear) or with its speed squared (quadratic)."),
         .initial = "none",
         .choices = {{"none", QT_TRANSLATE_NOOP("Core", "None")},
                     {"linear", QT_TRANSLATE_NOOP("Core", "Linear")},
                     {"quadratic", QT_TRANSLATE_NOOP("Core", "Quadratic")}}},
        // Always shown, so that students see it change nothing without air.
        {key::mass,
         QT_TRANSLATE_NOOP("Core", "Mass"),
         QT_TRANSLATE_NOOP("Core", "How much matter the body has. It changes the flight only if there is air."),
         unit::kilogram,
         0.145,
         {{0.001, 100}},
         {1e-6, 1e4}},
        with({"linear"}, {key::damping,
                          QT_TRANSLATE_NOOP("Core", "Damping"),
                          QT_TRANSLATE_NOOP("Core", "The air’s force, in newtons, for each metre per second of speed."),
                          "kg/s",
                          0.05,
                          {{0, 1}, 0.01},
                          {0, 1000}}),
        with({"quadratic"}, {key::diameter,
                             QT_TRANSLATE_NOOP("Core", "Diameter"),
                             QT_TRANSLATE_NOOP("Core", "How wide the body is. A wider one meets more air."),
                             unit::metre,
                             0.074,
                             {{0.01, 2}},
                             {1e-4, 10}}),
        with({"quadratic"},
             {key::dragCoefficient,
              QT_TRANSLATE_NOOP("Core", "Drag coefficient"),
              QT_TRANSLATE_NOOP("Core", "How much the body’s shape hinders the air. A smooth ball has about 0.5."),
              "",
              0.35,
              {{0, 2}, 0.01},
              {0, 3}}),
        with({"quadratic"},
             {key::airDensity,
              QT_TRANSLATE_NOOP("Core", "Air density"),
              QT_TRANSLATE_NOOP("Core", "The mass of a cubic metre of the air. At sea level it is about 1.2 kg."),
              "kg/m³",
              1.225,
              {{0, 3}, 0.01},
              {0, 1500}}),
        with({"linear", "quadratic"},
             {key::wind,
              QT_TRANSLATE_NOOP("Core", "Wind"),
              QT_TRANSLATE_NOOP("Core", "The velocity of the air. Positive blows to the right."),
              unit::velocity,
              0.0,
              {{-20, 20}, 0.5},
              {-100, 100}}),
    };
}

std::optional<Air> airOf(const Settings& settings)
{
    const Id kind = settings[key::drag];
    // F = b·u, or F = ½·ρ·C·A·u²
    const double area = std::numbers::pi * std::pow(settings[key::diameter] / 2, 2);
    const double factor = kind == "linear" ? settings[key::damping]
                                           : settings[key::airDensity] * settings[key::dragCoefficient] * area / 2;
    const Air air{factor / settings[key::mass], kind == "quadratic", settings[key::wind]};
    return kind == "none" || air.strength == 0 ? std::nullopt : std::optional(air);
}

std::optional<Settings> withoutAir(const Settings& settings)
{
    return airOf(settings) ? std::optional(settings.with({{key::drag, "none"}})) : std::nullopt;
}

Force drag(const Air& air, double mass)
{
    return {"drag", QT_TRANSLATE_NOOP("Core", "drag"), [=](const State& state) {
                return air.drag(state.velocity - Vec2{air.wind, 0}) * mass;
            }};
}

EquationSet equations()
{
    const auto write = [](const Run& run, double /*since*/) {
        const Air air = airOf(run.settings()).value();
        const Vec2 gravity{0, -run.settings()[flight::key::gravity]};
        std::vector<Equation> lines;
        for (const Axis axis : bothAxes) {
            const Symbol acceleration = symbolOf({Measure::Acceleration, axis}, run);
            const QString u = (air.isQuadratic ? "|<i>u</i>|&nbsp;" : "") + Symbol{"u", acceleration.subscript}.html();
            lines.push_back({axis, acceleration.html() + " = " + polynomial({gravity[axis], -air.strength}, u)});
        }
        return lines;
    };
    return {0, {QT_TRANSLATE_NOOP("Core", "u is the velocity through the air")}, write};
}

Result terminalVelocity()
{
    return {"terminal_velocity", QT_TRANSLATE_NOOP("Core", "Terminal velocity"), unit::velocity,
            [](const Run& run) {
                return std::optional(airOf(run.settings()).value().terminalSpeed(run.settings()[flight::key::gravity]));
            },
            [](const Run& run) { return airOf(run.settings()).has_value(); }};
}

} // namespace kinetape::air_resistance

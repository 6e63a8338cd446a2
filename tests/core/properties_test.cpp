// What must hold whatever the parameters. Values are mostly round, because round numbers make ties.
#include "core/files/csv.h"
#include "tests/support/runs.h"

#include <rapidcheck.h>

namespace kinetape {

class PropertiesTest : public QObject {
    Q_OBJECT

    static int anyBelow(int limit) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit)); }
    static double anyWithin(Range range) { return range.min + range.size() * anyBelow(1'000'001) / 1e6; }

    static Legs anyStages()
    {
        Legs stages(static_cast<std::size_t>(1 + anyBelow(6)));
        for (Leg& stage : stages)
            stage = {(1 + anyBelow(40)) / 10.0, (anyBelow(21) - 10) / 2.0, anyBelow(3) == 0};
        return stages;
    }

    static SharedRun anyRun(const Model& model, const Settings& fixed = {})
    {
        Settings settings = model.defaults();
        for (const Parameter& parameter : model.parameters) {
            const SliderScale& slider = parameter.slider;
            Value value = parameter.initial;
            if (parameter.isChoice())
                value = (*rc::gen::elementOf(parameter.choices)).id;
            else if (!parameter.isNumber())
                value = anyStages();
            else if (const int kind = anyBelow(4); kind > 0)
                value = kind == 1 ? anyWithin(slider.range) : slider.valueAt(anyBelow(slider.stops() + 1));
            settings = afterEdit(model, settings, {{parameter.id, value}});
        }
        return solve(Simulation{&model, settings.with(fixed)});
    }

    static SharedRun anyRun()
    {
        return anyRun(catalogue().at(static_cast<std::size_t>(anyBelow(static_cast<int>(catalogue().size())))));
    }

    static std::vector<double> timesOfInterest(const Run& run)
    {
        std::vector<double> times;
        for (const Event& event : std::span(run.events).first(std::min<std::size_t>(200, run.events.size())))
            times.insert(times.end(), {event.time * (1 - 3e-12), event.time, event.time * (1 + 3e-12)});
        for (int step = 0; step <= 100; ++step)
            times.push_back(run.duration() * step / 100);
        return times;
    }

private slots:
    void neverLeavesTheWalls()
    {
        QVERIFY(rc::check([] {
            const SharedRun run = anyRun();
            for (const double time : timesOfInterest(*run)) {
                for (const Axis axis : bothAxes)
                    RC_ASSERT(run->scene.room()[axis].contains(run->trajectory().at(time).position[axis]));
            }
        }));
    }

    void elasticBouncesKeepTheEnergy()
    {
        QVERIFY(rc::check([] {
            const SharedRun run = anyRun(modelNamed("bounce"), {{"restitution", 1.0}});
            const Vec2 field{run->settings().number("ax"), run->settings().number("ay")};
            const auto energy = [field](Vec2 r, Vec2 v) { return dot(v, v) / 2 - dot(field, r); };
            const double atStart = energy({run->settings().number("x0"), run->settings().number("y0")},
                                          {run->settings().number("vx"), run->settings().number("vy")});
            for (const double time : timesOfInterest(*run)) {
                const State state = run->trajectory().at(time);
                RC_ASSERT(isNear(energy(state.position, state.velocity), atStart));
            }
        }));
    }

    void positionNeverJumps()
    {
        QVERIFY(rc::check([] {
            const SharedRun run = anyRun();
            constexpr double moment = 1e-7;
            const double farthest = 2 * moment * run->trajectory().bounds().speed.max * 1.001 + 1e-9;
            for (const double time : timesOfInterest(*run)) {
                const Vec2 moved =
                    run->trajectory().at(time + moment).position - run->trajectory().at(time - moment).position;
                RC_ASSERT(length(moved) <= farthest);
            }
        }));
    }

    void distanceIsTheIntegralOfSpeed()
    {
        QVERIFY(rc::check([] {
            const SharedRun run = anyRun();
            const double until =
                run->trajectory().knots()[std::min<std::size_t>(6, run->trajectory().knots().size() - 1)].time;
            constexpr int slices = 20'000;
            double sum = 0;
            for (int slice = 0; slice < slices; ++slice)
                sum += run->trajectory().at(until * (slice + 0.5) / slices).speed() * until / slices;
            RC_ASSERT(isNear(run->trajectory().at(until).distance, sum, 2e-3));
        }));
    }

    void rowsDoNotDependOnTheSamplingRate()
    {
        QVERIFY(rc::check([] {
            const SharedRun run = anyRun();
            const auto rowsAt = [&run](double rate) {
                QByteArray bytes;
                writeTraces(std::array{Trace{run, rate}}, {},
                            [&](std::string_view part) { bytes.append(QByteArrayView(part)); });
                const QByteArrayList rows = bytes.split('\n');
                return QSet(rows.begin(), rows.end());
            };
            const double rate = run->duration() > 100 ? 0.125 : 1 + anyBelow(4);
            RC_ASSERT(rowsAt(rate * (2 + anyBelow(5))).contains(rowsAt(rate)));
        }));
    }

    void eventsAreInOrderAndOnlyTheLastEndsTheRun()
    {
        QVERIFY(rc::check([] {
            const SharedRun run = anyRun();
            RC_ASSERT(std::ranges::is_sorted(run->events, {}, &Event::time));
            RC_ASSERT(std::ranges::count_if(run->events, [](const Event& event) { return event.kind->endsRun; }) == 1);
            RC_ASSERT(run->ending()->endsRun && run->events.back().time == run->duration());
        }));
    }

    void anExtentHoldsEveryStateWithinIt()
    {
        QVERIFY(rc::check([] {
            const SharedRun run = anyRun();
            const Range times = Range::between(anyWithin({0, run->duration()}), anyWithin({0, run->duration()}));
            const Extent extent = run->trajectory().extent(times);
            for (int step = 0; step <= 200; ++step) {
                const State state = run->trajectory().at(std::lerp(times.min, times.max, step / 200.0));
                for (const Axis axis : bothAxes) {
                    RC_ASSERT(isNear(extent.position[axis].clamp(state.position[axis]), state.position[axis]));
                    RC_ASSERT(isNear(extent.velocity[axis].clamp(state.velocity[axis]), state.velocity[axis]));
                }
            }
        }));
    }
};

KINETAPE_SUITE(PropertiesTest)

} // namespace kinetape

#include "properties_test.moc"

// Every model at the corners of its limits: each run is either refused with a reason or wholly sound.
#include "core/analysis/curve.h"
#include "core/analysis/ticker.h"
#include "core/text/amount.h"
#include "core/text/numbers.h"
#include "tests/support/rounds.h"
#include "tests/support/runs.h"

namespace kinetape {

class CornersTest : public QObject {
    Q_OBJECT

    static std::vector<const Model*> allModels()
    {
        std::vector<const Model*> all;
        for (const std::vector<Model>* list : {&catalogue(), &forceModels()})
            std::ranges::transform(*list, std::back_inserter(all), [](const Model& model) { return &model; });
        return all;
    }

    static std::vector<Value> extremesOf(const Parameter& parameter)
    {
        std::vector<Value> values;
        for (const Choice& choice : parameter.choices)
            values.emplace_back(choice.id);
        if (parameter.isNumber())
            values = {parameter.limits.min, parameter.limits.max};
        if (std::holds_alternative<Legs>(parameter.initial))
            values = {Legs{{0.001, -1e6}},
                      Legs{{3600, 1e6}},
                      Legs{{1800, -1e6}, {1800, 1e6}},
                      Legs{{0.001, 1e4, true}, {3599, -1e4, true}},
                      Legs(50, {72, 1e6}),
                      Legs(50, {0.001, 0})};
        return values;
    }

    static std::vector<Settings> cornersOf(const Model& model)
    {
        std::vector corners{model.defaults()};
        for (const Parameter& parameter : model.parameters) {
            for (const Settings& corner : std::exchange(corners, {})) {
                for (const Value& value :
                     parameter.isShown(corner) ? extremesOf(parameter) : std::vector{parameter.initial})
                    corners.push_back(afterEdit(model, corner, {{parameter.id, value}}));
            }
        }
        return corners;
    }

    static bool isFinite(const State& state)
    {
        return std::isfinite(state.time + state.distance + length(state.position) + state.speed()
                             + length(state.acceleration));
    }

    static QString faultIn(const SharedRun& run)
    {
        const Box walls = run->scene.room();
        const Extent& bounds = run->trajectory().bounds();
        if (!run->ending()->endsRun || !Range{0, 3600}.contains(run->duration()))
            return "it does not end in time";
        for (const Axis axis : bothAxes) {
            if (!walls[axis].contains(bounds.position[axis].min) || !walls[axis].contains(bounds.position[axis].max))
                return "it leaves its walls";
        }
        for (int step = 0; step <= 97; ++step) {
            const State state = run->trajectory().at(run->duration() * step / 97);
            if (!isFinite(state) || !walls.x.contains(state.position.x) || !walls.y.contains(state.position.y))
                return "a state is not a place within the walls";
        }
        for (const auto& [result, value] : run->results) {
            if (!std::isfinite(value.value_or(0)))
                return toQString(result.id) + " is not a number";
        }
        const Ticker ticker(run, 100, {});
        if (ticker.dots(ticker.trailAround(run->duration()), bounds.speed.max, 0).list.size() > 2001)
            return "it has too many dots to draw";
        const auto curve =
            sampleCurve({Measure::Speed}, *run, {0, run->duration()}, {run->duration() / 100, bounds.speed.max / 100});
        return std::ranges::all_of(curve, [](Vec2 point) { return std::isfinite(point.y); }) ? ""
                                                                                             : "its chart has a hole";
    }

    static QString outcomeOf(const Model& model, const Settings& settings)
    {
        QString fault;
        const QString refusal = refusalOf([&] { fault = faultIn(solve(Simulation{&model, settings})); });
        if (fault.isEmpty() && (refusal == "nothing was refused" || refusal.contains("1,000,000 events")))
            return {};
        QString call = toQString(model.id);
        for (const auto& [id, value] : settings)
            call += " " + toQString(id) + '=' + valueAsTyped(value);
        return call + ": " + (fault.isEmpty() ? refusal : fault);
    }

private slots:
    void everyCornerIsSoundOrRefused()
    {
        std::size_t count = 0;
        for (const Model* model : allModels()) {
            for (const Settings& corner : cornersOf(*model)) {
                QCOMPARE(outcomeOf(*model, corner), "");
                ++count;
            }
        }
        QCOMPARE_GT(count, 2000U);
    }

    /// Zero and its nearest neighbours are corners of another kind, too many to try in every combination.
    void soIsAnyMixOfLimitsZerosAndSpecks()
    {
        QCOMPARE(faultIn(runOf("projectile drag=linear gravity=1000 speed=5e-324")), "");
        Chance chance;
        for (int round = roundsOr(400); round > 0; --round) {
            const Model& model = *allModels()[static_cast<std::size_t>(round) % allModels().size()];
            Settings settings = model.defaults();
            for (const Parameter& parameter : model.parameters) {
                std::vector<Value> values = extremesOf(parameter);
                for (const char* typed : {"0", "5e-324", "1e-160", "1e-40", "-1e-40", "1e-15", "0.9999999999999999"}) {
                    const double small = parseAmount(typed).value_or(infinity);
                    if (parameter.isNumber() && parameter.limits.contains(small))
                        values.emplace_back(small);
                }
                if (!chance.oneIn(3))
                    settings = afterEdit(model, settings, {{parameter.id, chance.oneOf(values)}});
            }
            QCOMPARE(outcomeOf(model, settings), "");
        }
    }
};

KINETAPE_SUITE(CornersTest)

} // namespace kinetape

#include "corners_test.moc"

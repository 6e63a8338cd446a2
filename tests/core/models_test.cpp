// What models declare: limits, presets, results, and values that depend on each other.
#include "tests/support/runs.h"

namespace kinetape {

class ModelsTest : public QObject {
    Q_OBJECT

    static std::optional<double> resultOf(const QString& call, const QString& label)
    {
        const SharedRun run = runOf(call);
        for (const auto& [result, value] : run->results) {
            if (result.label == label)
                return value;
        }
        throw std::runtime_error("no such result");
    }

private slots:
    void everyPresetIsValidAndMoves()
    {
        for (const Model& model : catalogue()) {
            QVERIFY(QFile::exists(":/icons/" + toQString(model.id) + ".svg"));
            for (const Preset& preset : model.presets) {
                const Settings settings = model.defaults().with(preset.changes);
                QCOMPARE(afterEdit(model, settings, {}), settings);
                for (const auto& [id, value] : settings)
                    QVERIFY(!model.parameter(id).isNumber()
                            || model.parameter(id).limits.contains(settings.number(id)));
                QCOMPARE_GT(solve(Simulation{&model, settings})->last().distance, 1);
            }
        }
    }

    void resultsMatchTheFormulae()
    {
        const QString kick = "projectile speed=20 angle=30 gravity=10";
        COMPARE_NEAR(resultOf(kick, "Flight time").value(), 2);
        COMPARE_NEAR(resultOf(kick, "Range").value(), 20 * std::sqrt(3));
        COMPARE_NEAR(resultOf(kick, "Highest point").value(), 5);

        const QString car = "accelerated v0=20 a=-5 delay=0.7 at_rest=stop duration=9";
        COMPARE_NEAR(resultOf(car, "Thinking distance").value(), 14);
        COMPARE_NEAR(resultOf(car, "Braking distance").value(), 40);
        COMPARE_NEAR(resultOf(car, "Stopping distance").value(), 54);

        COMPARE_NEAR(resultOf("uniform walls=bounce duration=10", "Displacement").value(), 6);
        COMPARE_NEAR(resultOf("uniform walls=bounce duration=10", "Distance travelled").value(), 10);
        COMPARE_NEAR(resultOf("uniform walls=bounce duration=10", "Reaches a wall at").value(), 8);
    }

    void whatDoesNotHappenHasNoResult()
    {
        QVERIFY(!resultOf("projectile gravity=0", "Range"));
        QVERIFY(!resultOf("projectile gravity=0", "Highest point"));
        QVERIFY(!resultOf("accelerated v0=20 a=-1 at_rest=stop", "Stopping distance"));
        QVERIFY(!resultOf("accelerated v0=20 a=-5 at_rest=stop walls=stop", "Stopping distance"));
    }

    void theEditedValueWinsAndTheOtherGivesWay()
    {
        const Model& box = modelNamed("bounce");
        const Settings wider = afterEdit(box, box.defaults(), {{"x0", 9.0}});
        QCOMPARE(wider.number("width"), 9);
        QCOMPARE(afterEdit(box, wider, {{"width", 4.0}}).number("x0"), 4);
        QCOMPARE(afterEdit(box, wider, {{"x0", -1.0}}).number("x0"), 0);

        const Model& line = modelNamed("uniform");
        const Settings outside = afterEdit(line, line.defaults(), {{"x0", 12.0}});
        QCOMPARE(outside.number("length"), 8);
        QCOMPARE(afterEdit(line, outside, {{"walls", "stop"}}).number("x0"), 8);
    }

    void slidersStopOnRoundValuesAndStretch()
    {
        const SliderScale scale{{-1, 1}, 0.1};
        QCOMPARE(scale.stops(), 20);
        QVERIFY(scale.valueAt(13) == 0.3);
        QCOMPARE(scale.stopNearest(0.31), 13);

        const SliderScale stretched = scale.stretchedTo(9876.54);
        QCOMPARE(stretched.valueAt(stretched.stops()), 9876.54);
        QCOMPARE(stretched.valueAt(0), -1);

        const SliderScale logarithmic{{1, 3600}};
        QCOMPARE(logarithmic.valueAt(logarithmic.stopNearest(100)), 100);
    }
};

KINETAPE_SUITE(ModelsTest)

} // namespace kinetape

#include "models_test.moc"

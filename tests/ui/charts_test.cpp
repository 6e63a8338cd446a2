#include "tests/support/learner.h"
#include "ui/motion/charts/chart_view.h"

#include <QChart>
#include <QLineSeries>

namespace kinetape {

class ChartsTest : public QObject {
    Q_OBJECT

    static int countOf(const QColor& colour, const QImage& image, int fromX)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = fromX; x < image.width(); ++x)
                count += std::abs(image.pixelColor(x, y).hslHue() - colour.hslHue()) < 6 ? 1 : 0;
        }
        return count;
    }

private slots:
    void theSeriesHoldsTheVelocityWithItsJump()
    {
        const Learner learner("uniform walls=bounce length=2 duration=3");
        const auto& view = learner.find<ChartView>("Chart: Velocity");
        QCOMPARE(view.chart().series().size(), 1);
        QCOMPARE(qobject_cast<QLineSeries*>(view.chart().series().front())->points(),
                 (QList<QPointF>{{0, 1}, {2, 1}, {2, -1}, {3, -1}}));
        const auto spikes = spikesOf(learner.find<ChartView>("Chart: Acceleration").plot());
        QCOMPARE(spikes.size(), 1U);
        QCOMPARE(spikes.front().label, "Δv −2");
    }

    void draggingOnAChartScrubs()
    {
        const Learner learner("uniform");
        const auto& view = learner.find<ChartView>("Chart: Position");
        Learner::drag(view, {view.plot().xOf(1), 50}, {view.plot().xOf(6), 50});
        COMPARE_WITHIN(learner.time(), 6, 0.01);
    }

    void aLongRunPagesAndTheWheelChangesTheSpan()
    {
        const Learner learner("uniform walls=bounce length=1 duration=3600");
        const auto& view = learner.find<ChartView>("Chart: Velocity");
        const double span = view.plot().times.range.size();
        QCOMPARE_LE(span, 50);
        Learner::press(Qt::Key_End);
        QCOMPARE(view.plot().times.range, (Range{3600 - span, 3600}));
        Learner::wheel(view, {100, 50}, 1);
        QCOMPARE_LT(learner.find<ChartView>("Chart: Position").plot().times.range.size(), span);
        Learner::wheel(view, {100, 50}, -12);
        QCOMPARE(view.plot().times.range.min, 0);
    }

    void hideAnswersHidesWhatIsToCome()
    {
        const Learner learner;
        auto& view = learner.find<ChartView>("Chart: Position");
        const int ahead = qRound(view.plot().xOf(0.2));
        QCOMPARE_GT(countOf(Theme::light().y, view.grab().toImage(), ahead), 200);
        learner.click("Hide answers");
        QCOMPARE(countOf(Theme::light().y, view.grab().toImage(), ahead), 0);
        VERIFY_CONTAINS(learner.labels(), "Flight time|?|Range|?");
        QVERIFY(!learner.labels().contains("10.61"));
        Learner::press(Qt::Key_End);
        QCOMPARE_GT(countOf(Theme::light().y, view.grab().toImage(), ahead), 200);
    }
};

KINETAPE_SUITE(ChartsTest)

} // namespace kinetape

#include "charts_test.moc"

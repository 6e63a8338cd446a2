#include "tests/support/learner.h"
#include "ui/export/print/outlining_device.h"
#include "ui/motion/charts/chart_view.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsScene>
#include <QGraphicsTextItem>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>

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

    static Axes axesOf(QSize size, RoundAxis values)
    {
        Axes axes(size, QApplication::font(), Theme::light());
        axes.times = {{0, 4}, 1};
        axes.values = values;
        return axes;
    }

    static QImage pictureOf(Chart& chart, const Axes& axes, const ChartSeries& series = {})
    {
        QImage image(axes.size.toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        chart.draw(painter, axes, series);
        return image;
    }

private slots:
    void theChartHasVisibleAxesWithATrueMinus()
    {
        const Learner learner("uniform walls=bounce length=2 duration=3");
        const QChart& chart = *learner.find<ChartView>("Chart: Velocity").chart().item();
        QCOMPARE(chart.axes().size(), 2);
        for (const QAbstractAxis* axis : chart.axes()) {
            QVERIFY(axis->isVisible() && axis->labelsVisible() && axis->isGridLineVisible());
            QVERIFY(chart.series().front()->attachedAxes().contains(axis));
        }
        auto* values = qobject_cast<QCategoryAxis*>(chart.axes(Qt::Vertical).front());
        QVERIFY(values->categoriesLabels().front().startsWith("−1"));
        QCOMPARE(values->endValue(values->categoriesLabels().front()), -1);
    }

    void areasLinesAndPointsAreSeriesStackedInThatOrder()
    {
        const Axes axes = axesOf({300, 200}, {{-2, 2}, 1});
        ChartSeries series{.points = {{{{2, 1}}, 4, Qt::red}}};
        Chart chart;
        pictureOf(chart, axes, series);
        series.lines = {{{{0, 1}, {4, 1}}, QPen(Qt::green, 4)}};
        pictureOf(chart, axes, series);
        series.areas = {{{{0, 2}, {4, 2}}, Qt::blue}};
        const QImage image = pictureOf(chart, axes, series);
        QCOMPARE(chart.item()->series().size(), 3);
        QVERIFY(qobject_cast<QAreaSeries*>(chart.item()->series().at(0)));
        QVERIFY(qobject_cast<QLineSeries*>(chart.item()->series().at(1)));
        QVERIFY(qobject_cast<QScatterSeries*>(chart.item()->series().at(2)));
        QCOMPARE(image.pixelColor(axes.pointOf({2, 1}).toPoint()), QColor(Qt::red));
        QCOMPARE(image.pixelColor(axes.pointOf({1, 1}).toPoint()), QColor(Qt::green));
        QCOMPARE(image.pixelColor(axes.pointOf({1, 0.5}).toPoint()), QColor(Qt::blue));
        QCOMPARE(image.pixelColor(axes.pointOf({1.5, -0.5}).toPoint()), QColor(Qt::white));
    }

    void theGridIsSharpAndMarksZero()
    {
        const Axes axes = axesOf({300, 200}, {{-2, 2}, 1});
        Chart chart;
        const QImage image = pictureOf(chart, axes);
        QList<QColor> lines;
        for (int y = 0; y < axes.area.bottom() + axes.px(6); ++y) {
            if (const QColor colour = image.pixelColor(qRound(axes.xOf(0.5)), y); colour != Qt::white)
                lines += colour;
        }
        const Theme& theme = Theme::light();
        QCOMPARE(lines, (QList<QColor>{theme.grid, theme.grid, theme.rule, theme.grid, theme.grid}));
    }

    void noLabelIsShortenedDroppedOrCutOff()
    {
        Axes axes = axesOf({160, 100}, {{-0.00002, 0.00002}, 0.00001});
        axes.times = {{3599, 3600}, 0.5};
        Chart chart;
        pictureOf(chart, axes);
        QImage image(axes.size.toSize(), QImage::Format_RGB32);
        QPainter painter(&image);
        chart.drawAxes(painter, axes);
        QStringList shown;
        for (QGraphicsItem* item : chart.item()->scene()->items()) {
            const auto* label = qgraphicsitem_cast<QGraphicsTextItem*>(item);
            if (!label || !label->isVisible() || label->toPlainText().isEmpty())
                continue;
            shown += label->toPlainText();
            QCOMPARE_GE(label->sceneBoundingRect().left(), 0);
            QCOMPARE_LE(label->sceneBoundingRect().right(), axes.size.width());
        }
        QCOMPARE(shown.size(), 8);
        QVERIFY(shown.contains("−0.00002"));
    }

    void aChartThatIsUsedAgainLooksLikeANewOne()
    {
        const ChartSeries series{
            {{{{0, 1}, {3, 2}}, Qt::blue}}, {{{{0, 0}, {4, 1}}, QPen(Qt::red)}}, {{{{1, 1}}, 3, Qt::red}}};
        Chart used;
        for (const Axes& axes :
             {axesOf({300, 200}, {{-2, 2}, 1}), axesOf({300, 200}, {{-2, 2}, 2}), axesOf({300, 200}, {{0, 500}, 100}),
              axesOf({300, 200}, {{-1, 9}, 2}), axesOf({200, 60}, {{-1, 9}, 2})}) {
            Chart fresh;
            QCOMPARE(pictureOf(used, axes, series), pictureOf(fresh, axes, series));
            Chart empty;
            QCOMPARE(pictureOf(used, axes), pictureOf(empty, axes));
        }
    }

    void theAxesAreNotClippedAwayInAVectorFile()
    {
        Learner learner("uniform");
        learner.session.output = Output::File;
        auto& view = learner.find<ChartView>("Chart: Position");
        QImage image(view.size() * 2, QImage::Format_RGB32);
        image.fill(Qt::white);
        OutliningDevice device(image, OutliningDevice::Outlines::AllText);
        QPainter painter(&device);
        painter.translate(view.width(), view.height());
        view.render(&painter);
        painter.end();
        const QPoint zero(qRound(view.plot().xOf(5.3)), qFloor(view.plot().yOf(0)));
        QCOMPARE(image.pixelColor(zero + QPoint(view.width(), view.height())), Theme::light().rule);
    }

    void theSeriesHoldsTheVelocityWithItsJump()
    {
        const Learner learner("uniform walls=bounce length=2 duration=3");
        const auto& view = learner.find<ChartView>("Chart: Velocity");
        QCOMPARE(view.chart().item()->series().size(), 1);
        QCOMPARE(qobject_cast<QLineSeries*>(view.chart().item()->series().front())->points(),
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

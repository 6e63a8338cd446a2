// Whatever is done to the window, its stage, tape, charts, readouts and fields show one and the same run.
#include "core/files/lesson_file.h"
#include "core/text/amount.h"
#include "tests/support/monkey.h"
#include "ui/motion/charts/chart_view.h"
#include "ui/motion/controls/model_page.h"
#include "ui/motion/stage/stage_view.h"
#include "ui/motion/tape/tape_view.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/readout_row.h"

#include <ranges>

namespace kinetape {

class RandomUseTest : public QObject {
    Q_OBJECT

    static void require(bool holds, const QString& claim)
    {
        if (!holds)
            throw std::runtime_error("It is not so that " + claim.toStdString());
    }

    template <typename Kind> static QList<Kind*> onShow(const Learner& learner)
    {
        QList<Kind*> all = learner.window.centralWidget()->findChildren<Kind*>();
        all.removeIf([](const Kind* widget) { return !widget->isVisible(); });
        return all;
    }

    /// To the last digit that is shown.
    static bool says(QString text, double value)
    {
        if (text.contains(u'×'))
            return std::abs(value) >= 1e9;
        const auto decimals = static_cast<double>(text.replace(u',', u'.').section(u'.', 1).size());
        return std::abs(parseAmount(text).value_or(infinity) - value) <= 0.5001 * std::pow(10, -decimals);
    }

    static void checkReadouts(const Learner& learner, const Run& run, const State& truth)
    {
        for (const ReadoutRow* row : onShow<ReadoutRow>(learner)) {
            const QStringList numbers = row->numbers();
            for (qsizetype index = 0; index < numbers.size(); ++index) {
                const double value =
                    row->objectName() == "clock" ? learner.time() : valueOf(row->quantityAt(index), run, truth);
                const bool isHidden = !learner.session.disclosure().shows(row->quantityAt(index).measure);
                require(isHidden ? numbers[index] == hiddenMark : says(numbers[index], value),
                        QString("the readout %1 says %2").arg(numbers[index]).arg(value));
            }
        }
    }

    static void checkPictures(const Learner& learner, const Run& run, const State& truth)
    {
        const Projection& projection = learner.session.camera.projection();
        for (const StageView* stage : onShow<StageView>(learner)) {
            const QPointF drawn = stage->picture().body().centre();
            const QPointF due = projection.toPixels(truth.position);
            require(QLineF(drawn, due).length() <= 0.01 + 1e-12 * due.manhattanLength(), "the body is in its place");
        }
        for (const ChartView* chart : onShow<ChartView>(learner)) {
            const Plot& plot = chart->plot();
            require(std::abs(chart->cursorX() - plot.xOf(learner.time())) < 0.01, "the cursor is at the playhead");
            for (const Curve& curve : plot.components()) {
                const QPointF due = plot.pointOf({learner.time(), valueOf(curve.quantity, run, truth)});
                require(QLineF(plot.pointOn(curve, learner.time()), due).length() < 0.01, "the curve is the run's");
                require(plot.area.adjusted(-1, -1, 1, 1).contains(due), "the present is on the chart");
            }
        }
        for (const TapeView* tape : onShow<TapeView>(learner)) {
            for (const TapeView::Strip& strip : tape->strips()) {
                for (const Dot& dot : std::span(strip.dots.list).first(strip.shown))
                    require(!precedes(learner.time(), dot.time)
                                && dot.position == run.trajectory().at(dot.time).position,
                            "the tape has only dots that were made");
            }
        }
    }

    static void checkFields(const Learner& learner, const Run& run)
    {
        for (const ModelPage* page : onShow<ModelPage>(learner)) {
            for (const Parameter& parameter :
                 run.source.model()->parameters | std::views::filter(&Parameter::isNumber)) {
                const auto* field = page->findChild<QWidget*>(toQString(parameter.id))->findChild<NumberField*>();
                require(field->isModified() || says(field->text(), run.settings().number(parameter.id)),
                        "the field for " + toQString(parameter.id) + " has its value, not " + field->text());
            }
        }
    }

    static void check(const Learner& learner, SharedRun& fresh)
    {
        const Document& document = learner.session.document;
        require(QTest::qWaitFor([&] { return !document.isStale() || document.fieldError(); }, 60'000),
                "the solver ends");
        // After a refusal, it is the last good run that must be on show.
        const Source& source = document.fieldError() ? learner.run().source : document.lesson().source();
        if (!fresh || fresh->source != source)
            fresh = solve(source);
        require(Range{0, document.disclosure().timeToPlay()}.contains(learner.time()),
                "the playhead is within the runs");
        const State truth = fresh->trajectory().at(learner.time());
        checkReadouts(learner, *fresh, truth);
        checkPictures(learner, *fresh, truth);
        if (!document.fieldError() && source.simulation())
            checkFields(learner, *fresh);
    }

private slots:
    void theViewsAlwaysAgreeAndTheLessonAlwaysSaves()
    {
        Learner learner("projectile", {1024, 600});
        Monkey monkey(learner);
        SharedRun fresh;
        QStringList latest;
        const int rounds = roundsOr(1500);
        for (int round = 0; round < rounds; ++round) {
            try {
                latest = latest.mid(latest.size() - 11) << monkey.act();
                check(learner, fresh);
                if (round % 100 == 99) {
                    const QByteArray saved = lessonToJson(learner.session.document.lesson());
                    const QByteArray again = lessonToJson(lessonFromJson(saved));
                    const auto same = std::ranges::mismatch(saved, again).in1 - saved.begin();
                    require(again == saved, "what is saved opens whole, from "
                                                + saved.mid(std::max<qsizetype>(0, same - 90), 180).simplified());
                }
            } catch (const std::exception& fault) {
                QFAIL(qPrintable(QString("%1, at action %2, after:\n%3")
                                     .arg(fault.what(), QString::number(round), latest.join('\n'))));
            }
        }
    }
};

KINETAPE_SUITE(RandomUseTest)

} // namespace kinetape

#include "random_use_test.moc"

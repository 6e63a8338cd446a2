// The views draw whatever a run describes: any number of bodies and tapes, curved paths and tilted frames.
#include "tests/support/learner.h"
#include "tests/support/monkey.h"
#include "ui/export/print/figure.h"
#include "ui/export/print/worksheet_pdf.h"
#include "ui/instruments/bench/bench_window.h"
#include "ui/instruments/table_window.h"
#include "ui/motion/charts/chart_view.h"
#include "ui/motion/stage/stage_view.h"
#include "ui/motion/tape/tape_view.h"
#include "ui/widgets/readout_row.h"
#include "ui/window/preferences.h"

namespace kinetape {

class SeveralBodiesTest : public QObject {
    Q_OBJECT

    /// Three bodies slide at 1, 2 and 3 m/s down a slope of 3 in 5 that starts 9 m up.
    static const Model& slide()
    {
        static const Model model{.id = "slide",
                                 .name = "Slide",
                                 .summary = "",
                                 .axes = {Axis::X},
                                 .solve = [](const Settings&, const Checkpoint&) {
                                     Run run;
                                     for (const double speed : {1, 2, 3}) {
                                         const State start{.velocity = {speed, 0}};
                                         run.bodies.push_back(
                                             {.name = "Puck",
                                              .trajectory = Trajectory({start, advanceUniformly(start, 5)}),
                                              .frame = {{0, 9}, {0.8, -0.6}}});
                                     }
                                     run.events = {Event::of(EventKind::End, Axis::X, run.last())};
                                     return run;
                                 }};
        return model;
    }

    static QPointF pixelOf(const Learner& learner, Vec2 place)
    {
        return learner.session.camera.projection().toPixels(place);
    }

    /// With KINETAPE_PICTURES naming a folder, the window is saved there to be looked at.
    static void keepPicture(Learner& learner, const QString& name)
    {
        if (const QString folder = qEnvironmentVariable("KINETAPE_PICTURES"); !folder.isEmpty())
            learner.window.grab().save(folder + '/' + name + ".png");
    }

private slots:
    void cleanup() { applyLanguage(Language::named("en")); } // which random use may have changed

    void eachTrolleyHasABodyATapeReadoutsAndCurves()
    {
        Learner learner("collision restitution=1", {1366, 700});
        learner.session.playback.seek(2);
        Learner::settle();
        keepPicture(learner, "collision");
        const StageScene& stage = learner.find<StageView>().picture();
        QCOMPARE(stage.body(0).centre(), pixelOf(learner, {0.5, 0}));
        QCOMPARE(stage.body(1).centre(), pixelOf(learner, {1, 0}));
        QCOMPARE(learner.find<ReadoutRow>("readouts").numbers(),
                 (QStringList{"2.00", "0.500", "1.00", "0.000", "0.500"}));
        VERIFY_CONTAINS(descriptionOf(learner.find<TapeView>("Ticker tape (Trolley 1)")),
                        "Position: 0.5 m; Gap from the dot before: 0 m");
        VERIFY_CONTAINS(descriptionOf(learner.find<TapeView>("Ticker tape (Trolley 2)")),
                        "Position: 1 m; Gap from the dot before: 0.1 m");
        VERIFY_CONTAINS(descriptionOf(learner.find<ChartView>("Chart: Velocity")),
                        "horizontal velocity (Trolley 2) 0.500 m/s");
        QStringList jumps;
        for (const Spike& spike : spikesOf(learner.find<ChartView>("Chart: Acceleration").plot()))
            jumps += spike.label;
        QCOMPARE(jumps, (QStringList{"Δv −0.5", "Δv +0.5"}));
        VERIFY_CONTAINS(learner.labels(), "Velocity 2 afterwards|0.500 m/s");

        learner.click("Uniform");
        QCOMPARE(std::ranges::count_if(learner.window.findChildren<TapeView*>(), &QWidget::isVisible), 1);
    }

    void theTableAndTheBenchHaveTheSecondTrolley()
    {
        const Learner learner("collision restitution=1 separation=0.1");
        Learner::press(Qt::Key_T, Qt::ControlModifier);
        auto& table = learner.dialog<TableWindow>();
        const QAbstractItemModel& rows = *findIn<QTableView>(table).model();
        QCOMPARE(rows.headerData(2, Qt::Horizontal).toString(), "x2 (m)");
        QCOMPARE(rows.index(5, 2).data().toDouble(), 0.5);
        table.close();
        learner.focusWindow();

        learner.click("Measure");
        auto& bench = learner.dialog<BenchWindow>();
        findIn<QComboBox>(bench, "Body").setFocus();
        Learner::press(Qt::Key_Down);
        QCOMPARE(findIn<QTableView>(bench).model()->index(6, 2).data().toString(), "20.00"); // after 0.6 s
    }

    void theBobSwingsAlongItsArcAndCanBePulledAside()
    {
        Learner learner("pendulum", {1366, 700});
        const auto& view = learner.find<StageView>();
        Learner::drag(view, view.picture().body().centre(), pixelOf(learner, {-0.5, 0.5}));
        QCOMPARE(learner.value("angle"), -45);
        learner.session.playback.seek(1.5);
        Learner::settle();
        keepPicture(learner, "pendulum");
        QCOMPARE_GT(view.picture().trail().shown().size(), 5U);
        for (const Dot& dot : view.picture().trail().shown())
            COMPARE_NEAR(length(dot.position - Vec2{0, 1}), 1);
        QVERIFY(QRectF(view.rect()).contains(pixelOf(learner, {0, 1})));
    }

    void bodiesInATiltedFrameAreDrawnWhereItLies()
    {
        Learner learner;
        learner.session.document.setUp(Source::of(slide()));
        Learner::press(Qt::Key_End);
        keepPicture(learner, "slide");
        const auto& view = learner.find<StageView>();
        for (const auto& [body, place] :
             {std::pair(0U, Vec2{4, 6}), std::pair(1U, Vec2{8, 3}), std::pair(2U, Vec2{12, 0})}) {
            QCOMPARE_LT(QLineF(view.picture().body(body).centre(), pixelOf(learner, place)).length(), 1e-6);
            QVERIFY(QRectF(view.rect()).contains(view.picture().body(body).outline()));
        }
        QCOMPARE(std::ranges::count_if(learner.window.findChildren<TapeView*>(), &QWidget::isVisible), 3);
    }

    void theyArePrintedAndStandRandomUse_data()
    {
        QTest::addColumn<QString>("model");
        for (const Model& model : forceModels())
            QTest::newRow(std::string(model.id).c_str()) << toQString(model.id);
    }

    void theyArePrintedAndStandRandomUse()
    {
        QFETCH(QString, model);
        QVERIFY(QFile::exists(":/icons/" + model + ".svg"));
        Learner learner(model, {1024, 600});
        const Lesson lesson = learner.session.document.lesson();
        QVERIFY(WorksheetPdf::of(lesson, {.versions = 3}).startsWith("%PDF"));
        VERIFY_CONTAINS(
            Figure(learner.session, Selection::shownBy(lesson), Figure::usualSize).encoded(PictureFormat::Svg),
            "Ticker tape");

        Monkey monkey(learner);
        for (int round = roundsOr(200); round > 0; --round) {
            monkey.act();
            if (learner.session.document.lesson().source().id() != lesson.source().id())
                learner.session.document.setUp(lesson.source());
        }
        QCOMPARE(toQString(learner.session.document.lesson().source().id()), model);
    }
};

KINETAPE_SUITE(SeveralBodiesTest)

} // namespace kinetape

#include "several_bodies_test.moc"

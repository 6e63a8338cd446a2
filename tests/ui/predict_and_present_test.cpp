#include "tests/support/learner.h"
#include "ui/motion/predict/sketch_pad.h"
#include "ui/motion/stage/stage_view.h"
#include "ui/widgets/readout_row.h"

#include <QComboBox>
#include <QScreen>

namespace kinetape {

class PredictAndPresentTest : public QObject {
    Q_OBJECT

    static QString playTheAnswer(Learner& learner)
    {
        learner.click("Play the answer");
        learner.wait(99);
        return learner.labels();
    }

private slots:
    void theModelCanChangeWhileAPresentedSliderHasTheFocus()
    {
        Learner learner("projectile");
        learner.window.setPresenting(true);
        learner.focusWindow();
        Learner::click(learner.find<QSlider>("Angle"));
        Learner::press(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(learner.find<QSlider>("Take-off velocity").isEnabled());
    }

    void theChartItsArrowAndItsReadoutAreHiddenUntilTheSketchIsPlayed()
    {
        Learner learner("jump v0=10 gravity=10");
        learner.click("Predict");
        QVERIFY(!learner.labels().contains("Velocity (m/s)") && !learner.session.has(Option::VelocityArrow));
        QCOMPARE(learner.find<ReadoutRow>("readouts").numbers().size(), 2);
        QVERIFY(!descriptionOf(learner.find<StageView>()).contains("velocity"));

        const auto& pad = learner.find<SketchPad>();
        Learner::drag(pad, pad.axes().pointOf({0, 10}), pad.axes().pointOf({2, -10}));
        VERIFY_CONTAINS(playTheAnswer(learner), "100%|That is the shape.");
        QCOMPARE(learner.find<ReadoutRow>("readouts").numbers().size(), 3);

        learner.click("Try again");
        Learner::drag(pad, pad.axes().pointOf({0, -10}), pad.axes().pointOf({2, 10}));
        VERIFY_CONTAINS(playTheAnswer(learner), "|0%|The sign is wrong");
        QCOMPARE(learner.session.document.lesson().work.predictions.size(), 2U);
    }

    void aSketchCanBeDrawnFromTheKeyboardOrByTouch()
    {
        Learner learner("uniform v=1");
        learner.click("Predict");
        auto& pad = learner.find<SketchPad>();
        pad.setFocus();
        for (const auto& [key, times] : {std::pair(Qt::Key_Up, 10), std::pair(Qt::Key_Return, 1),
                                         std::pair(Qt::Key_Right, 20), std::pair(Qt::Key_Return, 1)}) {
            for (int press = 0; press < times; ++press)
                Learner::press(key);
        }
        VERIFY_CONTAINS(playTheAnswer(learner), "100%");

        learner.click("Try again");
        Learner::swipe(pad, pad.axes().pointOf({0, 1}), pad.axes().pointOf({8, 1}));
        VERIFY_CONTAINS(playTheAnswer(learner), "100%");
    }

    void aThrowAtTheTargetIsJudgedWhenItLands()
    {
        Learner learner("projectile speed=20 gravity=10");
        learner.click("Predict");
        learner.find<QComboBox>("What to predict").setFocus();
        Learner::press(Qt::Key_End);
        learner.enter("Target at", "20");
        learner.click("Launch");
        learner.wait(9);
        learner.enter("Angle", "15");
        QCOMPARE(learner.time(), 0);
        learner.click("Launch");
        learner.wait(9);
        VERIFY_CONTAINS(learner.labels(), "Throw 2: A hit!\nThrow 1: 20 m too far.");
    }

    void presentingFillsTheScreenStepsByClickerAndReturns()
    {
        const Learner learner("jump v0=10 gravity=10", {1000, 560});
        const QFont usual = QApplication::font();
        Learner::press(Qt::Key_F11);
        QVERIFY(learner.window.isFullScreen());
        QCOMPARE(learner.window.size(), learner.window.screen()->size());
        QCOMPARE_GT(learner.find<StageView>().font().pointSizeF(), 1.1 * usual.pointSizeF());

        learner.find<QSlider>("Gravity").setFocus();
        Learner::press(Qt::Key_PageDown);
        QCOMPARE(learner.time(), 1);
        QCOMPARE(learner.value("gravity"), 10);

        learner.click("Show");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_T);
        Learner::settle();
        QVERIFY(!learner.labels().contains("Ticker tape"));

        learner.focusWindow();
        Learner::press(Qt::Key_Escape);
        QVERIFY(!learner.window.isFullScreen());
        QCOMPARE(learner.find<StageView>().font(), usual);
        QCOMPARE(learner.time(), 1);
    }
};

KINETAPE_SUITE(PredictAndPresentTest)

} // namespace kinetape

#include "predict_and_present_test.moc"

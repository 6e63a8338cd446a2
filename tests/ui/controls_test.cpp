// Tabs, presets, fields, sliders and answers.
#include "tests/support/learner.h"
#include "ui/motion/controls/controls_card.h"

#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextDocumentFragment>

namespace kinetape {

class ControlsTest : public QObject {
    Q_OBJECT

    static QString equations(const Learner& learner)
    {
        return QTextDocumentFragment::fromHtml(learner.find<QLabel>("equations").text()).toPlainText();
    }

private slots:
    void aNumberLeftHalfTypedGoesToItsOwnModel()
    {
        const Learner learner("projectile");
        Learner::write(learner.find<QLineEdit>("Height"), "17");
        Learner::press(Qt::Key_5, Qt::ControlModifier);
        QCOMPARE(learner.run().settings(), modelNamed("jump").defaults());
        learner.click("Projectile");
        QCOMPARE(learner.value("height"), 17);
    }

    void changingTheModelEndsADrag()
    {
        const Learner learner("projectile");
        const auto& slider = learner.find<QSlider>("Angle");
        Learner::mouse(QTest::MousePress, slider, slider.rect().center());
        Learner::press(Qt::Key_1, Qt::ControlModifier);
        Learner::mouse(QTest::MouseMove, slider, {20, 10});
        Learner::mouse(QTest::MouseRelease, slider, {20, 10});
        QCOMPARE(learner.run().settings(), modelNamed("uniform").defaults());
    }

    void aPresetFillsFieldsResultsAndEquations()
    {
        const Learner learner;
        learner.click("Off a cliff");
        QCOMPARE(learner.find<QLineEdit>("Angle").text(), "50");
        VERIFY_CONTAINS(learner.labels(), "Flight time|2.65 s|Range|25.55 m|Highest point|10.73 m");
        QCOMPARE(equations(learner), "x = 9.642 t\ny = 4 + 11.49 t − 4.905 t²");
        learner.click("Moon");
        QCOMPARE(learner.value("gravity"), 1.62);
        QVERIFY(!learner.find<QAbstractButton>("Off a cliff").isChecked());
    }

    void aReactionTimeSplitsTheEquations()
    {
        QCOMPARE(equations(Learner("accelerated v0=20 a=-6 delay=0.5")),
                 "While reacting\nx = 20 t\nv = 20\nAfter reacting\nx = 10 + 20 (t − 0.5) − 3 (t − 0.5)²\nv = 20 − 6 "
                 "(t − 0.5)");
    }

    void aTypedValueKeepsItsDigitsAndStretchesTheSlider()
    {
        const Learner learner;
        learner.enter("Gravity", "9,80665");
        QCOMPARE(learner.find<QLineEdit>("Gravity").text(), "9.80665");
        learner.enter("Launch speed", "100 m/s");
        auto& slider = learner.find<QSlider>("Launch speed");
        QCOMPARE(slider.value(), slider.maximum());
        Learner::click(slider);
        QCOMPARE_LT(std::abs(learner.value("speed") - 50), 1);
    }

    void whatIsBeingTypedCountsOnAClickElsewhere()
    {
        const Learner learner;
        Learner::write(learner.find<QLineEdit>("Angle"), "60");
        learner.click("Play");
        QCOMPARE(learner.value("angle"), 60);
    }

    void badTextIsExplainedAndTheLastRunStays()
    {
        const Learner learner;
        learner.enter("Gravity", "<b>-3");
        VERIFY_CONTAINS(learner.labels(), "Gravity cannot be “<b>-3”. It must be a number from 0 to 1000 m/s².");
        QCOMPARE(learner.value("gravity"), 9.81);
        QVERIFY(!learner.find<QAbstractButton>("Export CSV").isEnabled());
        Learner::press(Qt::Key_Escape);
        QCOMPARE(learner.find<QLineEdit>("Gravity").text(), "9.81");
        QVERIFY(!learner.session.document.isStale());
    }

    void aRefusedRunIsExplainedAndTheLatestEditWins()
    {
        const Learner learner("uniform walls=bounce length=0.01");
        learner.enter("Velocity (", "10000");
        QTRY_VERIFY(learner.labels().contains("1,000,000 events"));
        QCOMPARE(learner.value("v"), 1);

        learner.enter("Velocity (", "1000");
        learner.enter("Velocity (", "900");
        QTRY_VERIFY(!learner.session.document.isStale());
        QCOMPARE(learner.value("v"), 900);
    }

    void aDragThatPushedAnotherValueGivesItBack()
    {
        const Learner learner("pong speed=10");
        const auto& cap = learner.find<QSlider>("Speed cap");
        Learner::mouse(QTest::MousePress, cap, {30, 10});
        QCOMPARE(learner.value("speed"), learner.value("max_speed"));
        QCOMPARE_LT(learner.value("speed"), 10);
        Learner::mouse(QTest::MouseMove, cap, {200, 10});
        Learner::mouse(QTest::MouseRelease, cap, {200, 10});
        QCOMPARE(learner.value("speed"), 10);
    }

    void wallsBringTheirLength()
    {
        const Learner learner("uniform");
        QVERIFY(!learner.labels().contains("Track length"));
        QTest::keyClick(&learner.find<QComboBox>("Walls"), Qt::Key_Down);
        VERIFY_CONTAINS(learner.labels(), "Track length");
        QCOMPARE(learner.run().ending(), EventKind::Stop);
    }

    void eachModelRemembersItsValuesUntilRestored()
    {
        const Learner learner;
        learner.enter("Height", "7");
        learner.click("Vertical jump");
        QCOMPARE(learner.value("height"), 0);
        Learner::press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(learner.value("height"), 7);
        Learner::press(Qt::Key_End);
        Learner::press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(learner.value("height"), 0);
        QCOMPARE(learner.time(), 0);
    }

    void theWheelScrollsThePanelUnlessTheFieldHasTheFocus()
    {
        const Learner learner("bounce", {1024, 600});
        const QScrollBar& bar = *findIn<QScrollArea>(learner.find<ControlsCard>()).verticalScrollBar();
        Learner::wheel(learner.find<QSlider>("Velocity x"), {50, 10}, -1);
        QCOMPARE_GT(bar.value(), 0);
        const auto& field = learner.find<QLineEdit>("Velocity x");
        Learner::wheel(field, {20, 10}, 1);
        QCOMPARE(bar.value(), 0);
        QCOMPARE(learner.value("vx"), 2);
        Learner::click(field);
        Learner::wheel(field, {20, 10}, 1);
        QCOMPARE(learner.value("vx"), 2.1);
    }
};

KINETAPE_SUITE(ControlsTest)

} // namespace kinetape

#include "controls_test.moc"

#include "tests/support/learner.h"
#include "ui/motion/transport/timeline.h"
#include "ui/widgets/readout_row.h"

#include <QComboBox>

namespace kinetape {

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheClockAtTheChosenSpeed()
    {
        Learner learner("uniform v=2");
        Learner::press(Qt::Key_Space);
        learner.wait(1.5);
        QCOMPARE(learner.find<ReadoutRow>("readouts").numbers(), (QStringList{"1.50", "3.00", "2.00"}));
        QTest::keyClick(&learner.find<QComboBox>("Playback speed"), Qt::Key_Up);
        learner.wait(1);
        QCOMPARE(learner.time(), 2);
        learner.click("Pause");
        learner.wait(1);
        QCOMPARE(learner.time(), 2);
    }

    void stopsAtTheEndStartsAgainAndLoops()
    {
        Learner learner("uniform");
        learner.click("Play");
        learner.wait(9);
        QCOMPARE(learner.time(), 8);
        QVERIFY(!learner.session.playback.isPlaying());
        learner.click("Loop");
        learner.click("Play");
        QCOMPARE(learner.time(), 0);
        learner.wait(9);
        QCOMPARE(learner.time(), 1);
        Learner::press(Qt::Key_Home);
        learner.wait(1);
        QCOMPARE(learner.time(), 0);
    }

    void stepsByDotsAndEvents()
    {
        const Learner learner("jump v0=5 gravity=10");
        const std::vector<std::pair<Qt::Key, double>> steps{
            {Qt::Key_Right, 0.2},  {Qt::Key_PageDown, 0.5}, {Qt::Key_Right, 0.6},
            {Qt::Key_PageDown, 1}, {Qt::Key_Right, 1},      {Qt::Key_PageUp, 0.5},
            {Qt::Key_Left, 0.4},   {Qt::Key_PageUp, 0},     {Qt::Key_Left, 0}};
        for (const auto& [key, time] : steps) {
            Learner::press(key);
            QCOMPARE(learner.time(), time);
        }
    }

    void anEditKeepsThePlayheadOrTheEnd()
    {
        const Learner learner("uniform");
        const auto& timeline = learner.find<Timeline>();
        Learner::mouse(QTest::MouseClick, timeline, {timeline.xOf(5), 20});
        const double scrubbed = learner.time();
        COMPARE_WITHIN(scrubbed, 5, 0.01);
        learner.enter("Duration", "6");
        QCOMPARE(learner.time(), scrubbed);
        learner.enter("Duration", "3");
        QCOMPARE(learner.time(), 3);
        learner.enter("Duration", "30");
        QCOMPARE(learner.time(), 30);
    }

    void aFocusedControlKeepsTheKeysItNeeds()
    {
        const Learner learner("uniform");
        learner.find<QSlider>("Velocity").setFocus();
        Learner::press(Qt::Key_Right);
        QCOMPARE(learner.value("v"), 1.1);
        QCOMPARE(learner.time(), 0);

        learner.find<QAbstractButton>("Loop").setFocus();
        Learner::press(Qt::Key_Space);
        QVERIFY(learner.session.playback.loops() && !learner.session.playback.isPlaying());

        learner.enter("Velocity (", "2");
        Learner::press(Qt::Key_Space);
        QVERIFY(learner.session.playback.isPlaying());
    }
};

KINETAPE_SUITE(PlaybackTest)

} // namespace kinetape

#include "playback_test.moc"

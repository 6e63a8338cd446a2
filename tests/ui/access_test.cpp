// The window without sight, without a mouse, and by touch.
#include "tests/support/learner.h"
#include "ui/look/theme.h"
#include "ui/motion/controls/controls_card.h"
#include "ui/motion/controls/journey_graph.h"
#include "ui/motion/predict/sketch_pad.h"
#include "ui/motion/stage/stage_view.h"
#include "ui/widgets/button.h"

#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QSignalSpy>

namespace kinetape {

class AccessTest : public QObject {
    Q_OBJECT

    QStringList m_heard;

    /// Qt posts accessibility events only to a running screen reader, so this watches for their cause.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Show && watched->isWidgetType()) {
            const QAccessibleInterface* shown = QAccessible::queryAccessibleInterface(watched);
            if (shown->role() == QAccessible::Notification)
                m_heard += shown->text(QAccessible::Name);
        }
        return false;
    }

    QString lastHeard() { return std::exchange(m_heard, {}).join('|'); }

    static QWidget& tabTo(const QString& name)
    {
        for (int presses = 0; presses < 99; ++presses) {
            Learner::press(Qt::Key_Tab);
            if (QApplication::focusWidget()->accessibleName().startsWith(name))
                return *QApplication::focusWidget();
        }
        throw std::runtime_error("Tab does not reach " + name.toStdString());
    }

    /// As WCAG 2 defines it.
    static double contrast(const QColor& a, const QColor& b)
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
        };
        const Range both = Range::between(luminance(a), luminance(b));
        return (both.max + 0.05) / (both.min + 0.05);
    }

private slots:
    void initTestCase() { qApp->installEventFilter(this); }
    void init() { m_heard.clear(); }

    void aSliderGivesItsValueInItsUnit()
    {
        const Learner learner("projectile speed=16.25");
        QAccessibleInterface* slider = QAccessible::queryAccessibleInterface(&learner.find<QSlider>("Launch speed"));
        QCOMPARE(slider->role(), QAccessible::Slider);
        QCOMPARE(slider->text(QAccessible::Value), "16.25 m/s");
        QCOMPARE(slider->valueInterface()->maximumValue(), 40);
        slider->valueInterface()->setCurrentValue(20);
        QCOMPARE(learner.value("speed"), 20);
        QCOMPARE(QAccessible::queryAccessibleInterface(&tabTo("Air"))->text(QAccessible::Name), "Air resistance: None");
    }

    void everyControlHasANameAndARole()
    {
        Learner learner("uniform");
        learner.choose("Lessons", "Dropped against");
        for (const Option option : {Option::Twin, Option::Chord})
            learner.session.document.setOption(option, true);
        for (const Model& model : catalogue())
            learner.session.document.selectModel(model);
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_D, Qt::Key_M, Qt::Key_T}) {
            learner.focusWindow();
            Learner::press(key, Qt::ControlModifier);
        }
        learner.focusWindow();
        learner.choose("Lessons", "Edit Lesson");
        int controls = 0;
        for (QWidget* widget : learner.window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
                continue;
            const QAccessibleInterface* control = QAccessible::queryAccessibleInterface(widget);
            QVERIFY2(!control->text(QAccessible::Name).isEmpty() && control->role() != QAccessible::Client,
                     widget->metaObject()->className());
            ++controls;
        }
        QCOMPARE_GT(controls, 80);
    }

    void steppingReadsTheStateAndPlayingNamesTheEvents()
    {
        Learner learner("jump v0=10 gravity=10");
        Learner::press(Qt::Key_Right);
        QCOMPARE(lastHeard(), "At 0.20 s: height 1.80 m and vertical velocity 8.00 m/s.");
        Learner::press(Qt::Key_PageDown);
        QCOMPARE(lastHeard(), "apex. At 1.00 s: height 5.00 m and vertical velocity 0.00 m/s.");
        Learner::press(Qt::Key_Home);
        m_heard.clear();
        Learner::press(Qt::Key_Space);
        learner.wait(0.9);
        QCOMPARE(lastHeard(), "");
        learner.wait(0.2);
        QCOMPARE(lastHeard(), "apex at 1.00 s");
        learner.wait(5);
        VERIFY_CONTAINS(lastHeard(), "landing. At 2.00 s");

        tabTo("Ticker tape");
        Learner::press(Qt::Key_Left);
        QCOMPARE(lastHeard(), "Time: 1.8 s; Position: 1.8 m; Gap from the dot before: 1.4 m");
    }

    void aWholeLessonIsDoneByKeyboardAndByEar()
    {
        Learner learner("uniform", {1024, 600});
        learner.choose("Lessons", "Dropped against");
        VERIFY_CONTAINS(descriptionOf(tabTo("Dropped against")), "Throw faster.");
        for (const char* answer : {"2", "2", "6"}) {
            QWidget& field = tabTo("Your answer (");
            QTest::keyClicks(&field, "9\r");
            VERIFY_CONTAINS(lastHeard(), "Not yet");
            Learner::press(Qt::Key_Backspace);
            QTest::keyClicks(&field, answer + QString("\r"));
            VERIFY_CONTAINS(lastHeard(), "Right");
            tabTo("Next question");
            Learner::press(Qt::Key_Return);
            VERIFY_CONTAINS(lastHeard(), " of 4");
        }
        tabTo("Values and results");
        Learner::press(Qt::Key_Space);
        QTest::keyClicks(&tabTo("Launch speed"), "fast\r");
        VERIFY_CONTAINS(lastHeard(), "must be a number");
        Learner::press(Qt::Key_Escape);
        VERIFY_CONTAINS(descriptionOf(tabTo("Results")), "Range\n6.00 m");
        VERIFY_CONTAINS(descriptionOf(tabTo("Chart: Velocity")), "vertical velocity goes from 0.00 m/s to −2.00 m/s");
    }

    void allTextStandsOutFromWhatItIsOn()
    {
        COMPARE_NEAR(contrast(Qt::black, Qt::white), 21);
        for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
            std::vector<std::pair<QColor, QColor>> pairs{{theme->ink, theme->paperEdge}, {theme->muted, theme->paper}};
            for (const QColor& text : {theme->ink, theme->muted, theme->accent})
                pairs.emplace_back(text, theme->accentSoft);
            for (const QColor& line : {theme->ink, theme->muted, theme->accent, theme->warning, theme->x, theme->y,
                                       theme->velocity, theme->acceleration})
                pairs.insert(pairs.end(),
                             {{theme->textBeside(line), theme->card}, {theme->textBeside(line), theme->background}});
            for (int number = 1; number <= 10; ++number)
                pairs.insert(pairs.end(),
                             {{theme->ofKept(number), theme->card}, {theme->onAccent, theme->ofKept(number)}});
            for (const QColor& fill : {theme->accent, theme->muted, theme->accent.darker(114)})
                pairs.emplace_back(theme->onAccent, fill);
            for (const auto& [text, ground] : pairs)
                QVERIFY2(contrast(text, ground) >= 4.5, qPrintable(text.name() + " on " + ground.name()));
        }
    }

    void largeTypeEnlargesEverythingAndScrollsRatherThanOutgrowTheScreen()
    {
        const int usual = Learner("uniform").find<QAbstractButton>("Play").height();
        const auto restore = qScopeGuard([before = QApplication::font()] { QApplication::setFont(before); });
        QApplication::setFont(scaled(QApplication::font(), 2));
        const Learner learner("uniform", {1024, 600});
        QCOMPARE(learner.window.size(), QSize(1024, 600));
        QCOMPARE(learner.find<QAbstractButton>("Play").height(), 2 * usual);
        QVERIFY(!tabTo("Loop").visibleRegion().isEmpty());
    }

    void aFingerMovesSlidersTheBodyAndThePanel()
    {
        Learner learner("bounce x0=3 y0=1", {1024, 600});
        auto& slider = learner.find<QSlider>("Velocity x");
        Learner::swipe(slider, slider.rect().center(), QPointF(slider.width() - 2, 10));
        QCOMPARE(learner.value("vx"), 10);

        auto& stage = learner.find<StageView>();
        const QPointF body = stage.picture().body().outline().center() + QPointF(0, 18); // a finger is not exact
        Learner::swipe(stage, body, body - QPointF(0, learner.session.camera.projection().scale));
        QCOMPARE(learner.value("y0"), 2);

        const QScrollBar& bar = *findIn<QScrollArea>(learner.find<ControlsCard>()).verticalScrollBar();
        auto& label = findIn<QLabel>(*slider.parentWidget());
        Learner::swipe(label, {5, 5}, {5, -75});
        QTRY_VERIFY(bar.value() > 0);
    }

    void aFingerDragsAJourneysCornerAndTapsAButtonWithoutScrolling()
    {
        Learner learner("journey", {1024, 600});
        auto& graph = learner.find<JourneyGraph>();
        Learner::scrollTo(graph);
        const QScrollArea& panel = findIn<QScrollArea>(learner.find<ControlsCard>());
        const int scrolled = panel.verticalScrollBar()->value();
        QVERIFY(scrolled < panel.verticalScrollBar()->maximum());
        const QSignalSpy drags(&graph, &JourneyGraph::dragged);
        const QPointF corner = graph.axes().pointOf({0, 0});
        Learner::swipe(graph, corner, corner - QPointF(0, 60));
        QVERIFY(!drags.isEmpty());
        QCOMPARE(QScroller::scroller(panel.viewport())->state(), QScroller::Inactive);
        QCOMPARE(panel.verticalScrollBar()->value(), scrolled);

        auto& button = findIn<Button>(panel);
        Learner::scrollTo(button);
        const QSignalSpy clicks(&button, &Button::clicked);
        Learner::swipe(button, {9, 9}, {9, 9});
        QCOMPARE(clicks.size(), 1);
    }

    void aButtonsMenuOpensWithoutANestedEventLoop()
    {
        const Learner learner;
        auto& button = learner.find<Button>("Show");
        QAccessibleActionInterface* reader = QAccessible::queryAccessibleInterface(&button)->actionInterface();
        const QPointF middle = button.rect().center();
        button.setFocus(); // or Space would mean Play
        const std::vector<std::function<void()>> ways{
            [&] { Learner::press(Qt::Key_Space); }, [&] { QTest::keyClick(&button, Qt::Key_Return); },
            [&] { Learner::click(button); }, [&] { Learner::swipe(button, middle, middle); },
            [&] { reader->doAction(QAccessibleActionInterface::showMenuAction()); }};
        for (const auto& open : ways) {
            open(); // a nested loop would not return
            QCOMPARE(QApplication::activePopupWidget(), button.menu());
            QTest::keyClick(button.menu(), Qt::Key_Escape);
            Learner::settle();
            QVERIFY(!button.isDown());
        }
    }

    void twoFingersZoomTheStage()
    {
        Learner learner("projectile");
        const double before = learner.session.camera.projection().scale;
        QPointingDevice* screen = Learner::touchScreen();
        QWindow* window = learner.window.windowHandle();
        const QPoint middle = learner.find<StageView>().mapTo(&learner.window, QPoint(300, 80));
        QTest::touchEvent(window, screen).press(0, middle - QPoint(40, 0)).press(1, middle + QPoint(40, 0));
        for (int apart = 40; apart <= 80; apart += 10)
            QTest::touchEvent(window, screen).move(0, middle - QPoint(apart, 0)).move(1, middle + QPoint(apart, 0));
        QTest::touchEvent(window, screen).release(0, middle - QPoint(80, 0)).release(1, middle + QPoint(80, 0));
        COMPARE_WITHIN(learner.session.camera.projection().scale / before, 2, 0.15);
    }

    void aFingerSketches()
    {
        Learner learner("uniform v=1");
        learner.click("Predict");
        auto& pad = learner.find<SketchPad>();
        Learner::swipe(pad, pad.axes().pointOf({0, 1}), pad.axes().pointOf({8, 1}));
        learner.click("Play the answer");
        learner.wait(9);
        VERIFY_CONTAINS(lastHeard(), "100%\nThat is the shape.");
    }
};

KINETAPE_SUITE(AccessTest)

} // namespace kinetape

#include "access_test.moc"

// The window as a whole: repainting, size, access, language and theme.
#include "tests/support/learner.h"
#include "ui/look/theme.h"
#include "ui/motion/stage/stage_view.h"

#include <QMenu>
#include <QScreen>
#include <QTranslator>

namespace kinetape {

class WindowTest : public QObject {
    Q_OBJECT

    struct Shouting : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char* /*context*/, const char* text, const char* /*comment*/,
                          int /*count*/) const override
        {
            return QString(text).toUpper();
        }
    };

    static QImage onScreen(const Learner& learner)
    {
        return learner.window.screen()->grabWindow(learner.window.winId()).toImage();
    }

    static int visibleDifferences(const QImage& a, const QImage& b)
    {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 48 ? 1 : 0;
        }
        return count;
    }

private slots:
    void repaintingOnlyWhatChangedLeavesNothingBehind()
    {
        Learner learner("uniform", {1024, 600});
        learner.click("Keep this run");
        for (const Option option : {Option::Tangent, Option::Area, Option::Twin})
            learner.session.document.setOption(option, true);
        for (const Model& model : catalogue()) {
            learner.click(translated(model.name));
            learner.click(translated(model.presets.back().label));
            learner.session.document.setOption(Option::Components, true);
            Learner::press(Qt::Key_Space);
            for (int frame = 0; frame < 25; ++frame)
                learner.wait(learner.session.playback.duration() / 31);
            Learner::press(Qt::Key_Left);
            Learner::press(Qt::Key_PageUp);
            const QImage piecemeal = onScreen(learner);
            QCOMPARE(piecemeal.size(), learner.window.size());

            learner.session.document.setOption(Option::Components, true); // rebuilds every view
            learner.find<StageView>().resetCachedContent();
            learner.window.repaint();
            Learner::settle();
            QCOMPARE(visibleDifferences(piecemeal, onScreen(learner)), 0);
        }
    }

    void aDimmedRunPlaysWithoutSmearing()
    {
        Learner learner("projectile", {1024, 600});
        learner.enter("Angle", "abc");
        learner.click("Play");
        for (int frame = 0; frame < 5; ++frame)
            learner.wait(0.3);
        const QImage piecemeal = onScreen(learner);
        learner.window.repaint();
        QCOMPARE(visibleDifferences(piecemeal, onScreen(learner)), 0);
    }

    void tabReachesEveryControlInOrderAndEachHasAName()
    {
        const Learner learner("projectile");
        learner.click("Uniform");
        QStringList names;
        for (Learner::press(Qt::Key_Tab); names.size() < 2 || names.back() != names.front();
             Learner::press(Qt::Key_Tab)) {
            names += QApplication::focusWidget()->accessibleName();
            QVERIFY2(!names.back().isEmpty() && names.size() < 99,
                     QApplication::focusWidget()->metaObject()->className());
        }
        qsizetype previous = -1;
        for (const char* name : {"Uniform", "Export CSV", "Free run", "Velocity (m/s)", "Ticker timer (Hz)", "Stage",
                                 "Chart: Velocity (m/s)", "Play", "Timeline (s)", "Loop"}) {
            QVERIFY2(names.indexOf(name) > previous, qPrintable(name + (" in " + names.join('|'))));
            previous = names.indexOf(name);
        }
    }

    void theStageSaysWhereTheBodyIs()
    {
        const Learner learner("uniform v=2");
        Learner::press(Qt::Key_Right);
        QCOMPARE(descriptionOf(learner.find<StageView>()),
                 "At 0.20 s: horizontal position 0.40 m and horizontal velocity 2.00 m/s.");
    }

    void aNewLanguageReachesEveryText()
    {
        const Learner learner("uniform walls=stop");
        Shouting shouting;
        QApplication::installTranslator(&shouting);
        Learner::settle();
        QStringList texts = learner.labels().split('|');
        for (const QWidget* widget : learner.window.findChildren<QWidget*>())
            texts += widget->accessibleName();
        for (const QAction* action : learner.window.findChildren<QAction*>())
            texts += action->text();
        const QRegularExpression untranslated("^(?!Kinetape$).*[a-z]{3}");
        QCOMPARE(texts.filter(untranslated), QStringList());
    }

    void theThemeAndTheSizeAreRemembered()
    {
        const auto restore = qScopeGuard([] { applyTheme(ThemeChoice::Light); });
        {
            Learner learner("uniform", {1100, 640});
            Learner::press(Qt::Key_V, Qt::AltModifier);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_T);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_D);
            Learner::settle();
            QCOMPARE(learner.find<StageView>().grab().toImage().pixelColor(3, 3), Theme::dark().card);
            QCOMPARE(learner.find<QWidget>("Chart: Velocity").grab().toImage().pixelColor(1, 1), Theme::dark().card);
            learner.window.resize(1000, 640);
            learner.window.close();
        }
        applyTheme(ThemeChoice::Light);
        MainWindow::prepareApplication();
        Session session(runOf("uniform"));
        const MainWindow window(session);
        QCOMPARE(&Theme::of(window.palette()), &Theme::dark());
        QCOMPARE(window.height(), 640);
    }
};

KINETAPE_SUITE(WindowTest)

} // namespace kinetape

#include "window_test.moc"

// Times solving, and a slider step through to its finished frame, in the real window.
#include "tests/support/learner.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace kinetape;

namespace {

QString timed(int repeats, const std::function<void(int)>& work)
{
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        QElapsedTimer timer;
        timer.start();
        work(repeat);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return QString::asprintf("%8.3f %8.3f", times[times.size() / 2], times[times.size() * 99 / 100]);
}

/// Sweeps each of the model's sliders in turn, forty steps to a drag.
QString timeSliders(Learner& learner)
{
    QList<QSlider*> sliders = learner.window.findChildren<QSlider*>();
    sliders.removeIf([](const QSlider* slider) { return !slider->isVisible(); });
    const Settings before = learner.session.document.lesson().settings();
    constexpr int steps = 40;
    return timed(steps * static_cast<int>(sliders.size()), [&](int repeat) {
        QSlider& slider = *sliders[repeat / steps];
        if (repeat % steps == 0)
            learner.session.document.beginGesture(Gesture::Slider);
        slider.setValue(slider.maximum() * (repeat % steps + 1) / steps);
        if (repeat % steps == steps - 1) {
            learner.session.document.change(before);
            learner.session.document.endGesture();
        }
        Learner::settle();
    });
}

void report()
{
    QTextStream out(stdout);
    out << "Milliseconds, median and 99th percentile        solve           slider to frame\n";
    for (const Model& model : catalogue()) {
        for (const Preset& preset : model.presets) {
            Learner learner(toQString(model.id));
            learner.session.document.applyPreset(preset);
            Learner::settle();
            const Settings settings = learner.session.document.lesson().settings();
            out << (toQString(model.id) + ": " + translated(preset.label)).leftJustified(40)
                << timed(200, [&](int) { solve(model, settings); }) << "    " << timeSliders(learner) << Qt::endl;
        }
    }

    Learner comparing("projectile");
    for (int angle = 20; angle < 70; angle += 5) {
        comparing.session.document.change({{"angle", static_cast<double>(angle)}});
        comparing.session.document.keepRun();
    }
    out << QString("projectile with ten kept runs").leftJustified(61) << timeSliders(comparing) << Qt::endl;

    const QString stiffest = "projectile drag=quadratic speed=10000 gravity=0 mass=1e-6 diameter=10 air_density=1500 "
                             "drag_coefficient=3 wind=-100";
    out << QString("the stiffest drag").leftJustified(40) << timed(50, [&](int) { runOf(stiffest); }) << Qt::endl;

    const QString crowded = "bounce vx=1000 vy=330 ay=-9.81 duration=3600";
    out << "\n" << runOf(crowded)->events.size() << " events\n";
    out << QString("solve").leftJustified(40) << timed(5, [&](int) { runOf(crowded); }) << Qt::endl;
    Learner learner(crowded);
    out << QString("scrub to frame").leftJustified(40) << timed(100, [&](int repeat) {
        learner.session.playback.seek(repeat * 35.7);
        Learner::settle();
    }) << Qt::endl;
}

} // namespace

int main(int argc, char* argv[])
try {
    const QApplication application(argc, argv);
    MainWindow::prepareApplication();
    report();
} catch (const std::exception& problem) {
    qCritical("%s", problem.what());
    return 1;
}

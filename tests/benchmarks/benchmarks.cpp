// Times solving, and a slider step through to its finished frame, in the real window.
#include "tests/support/learner.h"
#include "ui/measured/import_dialog.h"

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

/// A sensor's log of a million rows, from the file to the preview, and on to the fitted run.
void timeImport(QTextStream& out)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("log.csv"));
    if (!file.open(QIODevice::WriteOnly))
        throw std::runtime_error("The table cannot be written.");
    file.write("t (s),x (m),y (m)\n");
    for (int row = 0; row < 1'000'000; ++row)
        file.write(
            QString::asprintf("%.3f,%.5f,%.5f\n", row / 1e3, row / 500.0 + std::sin(row) / 99, std::sin(row / 7e3))
                .toUtf8());
    file.close();

    Learner learner("uniform");
    const auto step = [&out](const char* name, int repeats, const std::function<void(int)>& work) {
        out << QString(name).leftJustified(40) << timed(repeats, [&](int repeat) {
            work(repeat);
            Learner::settle();
        }) << Qt::endl;
    };
    const auto await = [](const std::function<bool()>& isDone) {
        if (!QTest::qWaitFor(isDone, 60'000))
            throw std::runtime_error("The import did not finish.");
    };
    out << "\nA million measured points\n";
    step("file to preview", 1, [&](int) {
        learner.window.openFile(file.fileName());
        await([&] { return learner.window.findChild<ImportDialog*>() != nullptr; });
    });
    step("preview to fitted run", 1, [&](int) {
        learner.window.findChild<ImportDialog*>()->accept();
        await([&] { return learner.session.document.run().measurement != nullptr; });
    });
    step("scrub to frame", 50, [&](int repeat) { learner.session.playback.seek(repeat * 19.7); });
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
    timeImport(out);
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

// Times what users do in the real window, from the input event to the finished frame. Each line of output is a name,
// and the median and the 99th percentile in milliseconds.
#include "core/files/lesson_file.h"
#include "tests/support/learner.h"
#include "ui/measured/import_dialog.h"
#include "ui/motion/transport/timeline.h"
#include "ui/system/lesson_storage.h"
#include "ui/system/output.h"
#include "ui/window/preferences.h"

#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QSlider>
#include <QTemporaryDir>

using namespace kinetape;

namespace {

using Times = std::vector<double>;

/// Includes any solving on a worker, and the painting that follows.
double timeToFrame(const Learner& learner, const std::function<void()>& input)
{
    QElapsedTimer timer;
    timer.start();
    input();
    while (learner.session.document.isStale() && !learner.session.document.fieldError())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    Learner::settle();
    QGuiApplication::sync();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const QString& name, Times times)
{
    std::ranges::sort(times);
    QTextStream(stdout) << name << '\t' << times[times.size() / 2] << '\t' << times[times.size() * 99 / 100]
                        << Qt::endl;
}

void timeEach(const QString& name, const Learner& learner, int repeats, const std::function<void(int)>& input)
{
    Times times;
    for (int repeat = 0; repeat < repeats; ++repeat)
        times.push_back(timeToFrame(learner, [&] { input(repeat); }));
    report(name, times);
}

/// The longest time for which the window could not paint while something was done.
void timeLongestPause(const QString& name, const Learner& learner, const std::function<void()>& input)
{
    QElapsedTimer pause;
    double longest = 0;
    const auto lap = [&] { longest = std::max(longest, static_cast<double>(pause.restart())); };
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, lap);
    ticks.start(1);
    pause.start();
    timeToFrame(learner, input);
    lap();
    report(name, {longest});
}

/// Drags the mouse from one end to the other.
void sweep(const Learner& learner, const QWidget& control, int steps, Times& times)
{
    const auto at = [&](int step) {
        return QPointF(2 + (control.width() - 4.0) * step / steps, control.height() / 2.0);
    };
    timeToFrame(learner, [&] { Learner::mouse(QTest::MousePress, control, at(0)); });
    for (int step = 1; step <= steps; ++step)
        times.push_back(timeToFrame(learner, [&] { Learner::mouse(QTest::MouseMove, control, at(step)); }));
    Learner::mouse(QTest::MouseRelease, control, at(steps));
}

void timeSliders(const QString& name, Learner& learner)
{
    Times times;
    for (QSlider* slider : learner.window.findChildren<QSlider*>()) {
        if (!slider->isVisible())
            continue;
        Learner::scrollTo(*slider);
        sweep(learner, *slider, 40, times);
        timeToFrame(learner, [] { Learner::press(Qt::Key_Z, Qt::ControlModifier); });
    }
    report(name, times);
}

void timeModels()
{
    for (const Model& model : catalogue()) {
        for (const Preset& preset : model.presets) {
            Learner learner(toQString(model.id));
            learner.click(translated(preset.label));
            timeSliders("slider: " + toQString(model.id) + ", " + translated(preset.label), learner);
        }
        Learner learner(toQString(model.id));
        const Id varied = model.varied.front() == "stages" ? "v0" : model.varied.front();
        const double first = learner.value(varied);
        for (int kept = 1; kept <= 10; ++kept) {
            learner.session.document.keepRun();
            learner.session.document.change(model, {{varied, first + 0.3 * kept}});
        }
        timeSliders("slider with ten kept runs: " + toQString(model.id), learner);
    }
}

void timeTools(const QString& size, Learner& learner)
{
    const auto timeKey = [&](const QString& name, Qt::Key key) {
        learner.focusWindow();
        timeEach(name + ": " + size, learner, 1, [key](int) { Learner::press(key, Qt::ControlModifier); });
        for (QDialog* tool : learner.window.findChildren<QDialog*>())
            tool->close();
    };
    Times scrubbing;
    sweep(learner, learner.find<Timeline>(), 200, scrubbing);
    report("scrub: " + size, scrubbing);
    timeKey("open the tape bench", Qt::Key_M);
    timeKey("open the table", Qt::Key_T);
    timeKey("open the finder", Qt::Key_F);
    timeEach("find a height: " + size, learner, 1, [](int) { Learner::press(Qt::Key_1); });
    Learner::press(Qt::Key_Escape);
    timeKey("keep the run", Qt::Key_K);

    const QTemporaryDir folder;
    const QString path = folder.filePath("lesson.kinetape");
    timeEach("save: " + size, learner, 3, [&](int) { saveLesson(learner.session.document.lesson(), path); });
    timeEach("change the language: " + size, learner, 4,
             [](int repeat) { applyLanguage(Language::named(repeat % 2 == 0 ? "de" : "en")); });
    Learner other("uniform");
    const auto open = [&] { other.open(path); };
    timeEach("open a saved lesson: " + size, other, 1, [&](int) { open(); });
    timeLongestPause("longest pause in opening: " + size, other, open);
    timeLongestPause("longest pause in saving: " + size, other, [] { Learner::press(Qt::Key_S, Qt::ControlModifier); });
}

void timeAMillionEvents()
{
    Learner learner("bounce vx=1000 vy=330 ay=-9.81");
    Times times;
    for (int seconds = 3594; seconds <= 3600; ++seconds) {
        Learner::write(learner.find<QLineEdit>("Duration"), QString::number(seconds));
        times.push_back(timeToFrame(learner, [] { Learner::press(Qt::Key_Return); }));
    }
    report("solve and draw: a million events", times);
    if (learner.run().events.size() < 990'000)
        throw std::runtime_error("The run has too few events.");
    timeTools("a million events", learner);
}

void timeImport(const QString& size, int rows)
{
    const QTemporaryDir folder;
    QByteArray table = "t (s),x (m),y (m)\n";
    for (int row = 0; row < rows; ++row)
        table += QString::asprintf("%.3f,%.5f,%.5f\n", row / 1e3, row / 500.0 + std::sin(row) / 99, std::sin(row / 7e3))
                     .toUtf8();
    writeFile(folder.filePath("log.csv"), table);

    Learner learner("uniform");
    timeEach("import to the preview: " + size, learner, 1, [&](int) {
        learner.drop(folder.filePath("log.csv"));
        while (!learner.window.findChild<ImportDialog*>())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    timeEach("preview to the fitted run: " + size, learner, 1,
             [&](int) { Learner::click(*learner.find<QDialogButtonBox>().buttons().front()); });
    learner.focusWindow();
    if (rows > 1000)
        timeTools(size, learner);
}

void timeEverything()
{
    timeModels();
    {
        Learner learner("projectile");
        timeEach("choose a model", learner, 7,
                 [](int repeat) { Learner::press(static_cast<Qt::Key>(Qt::Key_1 + repeat), Qt::ControlModifier); });
        timeEach("present or stop", learner, 4, [](int) { Learner::press(Qt::Key_F11); });
        timeEach("open the manual", learner, 1, [](int) { Learner::press(Qt::Key_F1); });
    }
    {
        Learner learner("projectile");
        timeTools("a throw", learner);
    }
    timeAMillionEvents();
    timeImport("50 points", 50);
    timeImport("a million points", 1'000'000);
}

} // namespace

int main(int argc, char* argv[])
try {
    const QApplication application(argc, argv);
    MainWindow::prepareApplication();
    applyLanguage({});
    timeEverything();
} catch (const std::exception& problem) {
    qCritical("%s", problem.what());
    return 1;
}

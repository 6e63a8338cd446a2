#include "app/command_line.h"
#include "app/commands.h"
#include "core/files/lesson_file.h"
#include "core/models/catalogue.h"
#include "ui/widgets/messages.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>

namespace kinetape {

Job openWindow(const QStringList& words)
{
    const CommandLine call(words, {"set=", "play", "loop", "present", "game="});
    const GameKind* game = call.has("game") ? &gameNamed(call.value("game")) : nullptr;
    if (game && (call.has("present") || call.has("play")))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "--game cannot be used with --present or --play.")});
    const QString table = looksLikeALesson(call.lessonPath()) ? QString() : call.lessonPath();
    if (!table.isEmpty() && call.has("set"))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "--set cannot be used with a table of measurements.")});
    // The fingerprint comes first, so that a change while the file is being read counts as one.
    const QString path = table.isEmpty() ? call.lessonPath() : QString();
    const Origin origin =
        path.isEmpty() ? Origin() : Origin{QFileInfo(path).absoluteFilePath(), fingerprintOfFile(path)};
    const Lesson lesson = table.isEmpty() ? call.lesson(&startingModel()) : Lesson{&startingModel()};
    // A saved lesson always opens: if its run is refused, the window says so beside the field.
    const SharedRun first = solve(*lesson.model, path.isEmpty() ? lesson.settings() : lesson.model->defaults());

    return {Job::Needs::Display,
            [=, plays = call.has("play"), loops = call.has("loop"), presents = call.has("present")] {
                Session session(first);
                MainWindow window(session);
                if (!path.isEmpty())
                    window.files().adopt(lesson, origin);
                window.setPresenting(presents);
                if (game)
                    window.openGame(*game);
                window.show();
                session.playback.setLooping(loops);
                if (plays)
                    session.playback.play();
                QTimer::singleShot(0, &window, [&] {
                    window.files().offerRecovery();
                    reportingFailure(&window, checkSettings);
                    if (!table.isEmpty())
                        window.openFile(table);
                });
                QApplication::exec();
            }};
}

} // namespace kinetape

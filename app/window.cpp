#include "app/command_line.h"
#include "app/commands.h"
#include "core/models/catalogue.h"
#include "core/runs/solve.h"
#include "ui/system/application.h"
#include "ui/system/lesson_storage.h"
#include "ui/system/messages.h"
#include "ui/system/settings.h"
#include "ui/window/main_window.h"

#include <QTimer>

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
    const bool isFromFile = table.isEmpty() && !call.lessonPath().isEmpty();
    const StoredLesson source =
        table.isEmpty() ? call.source(&startingModel()) : StoredLesson{Lesson::of(Source::of(startingModel()))};
    // A saved lesson always opens: if its run is refused, the window says so beside the field.
    const Model* model = source.lesson.source().model();
    const SharedRun first = solve(isFromFile ? Source::of(model ? *model : startingModel()) : source.lesson.source());

    return [=, plays = call.has("play"), loops = call.has("loop"), presents = call.has("present")] {
        Session session(first);
        MainWindow window(session);
        if (isFromFile) {
            Lesson lesson = source.lesson;
            lesson.translate(); // it was read before the language was set
            window.files().adopt(lesson, source.origin);
        }
        window.setPresenting(presents);
        if (game)
            window.openGame(*game);
        window.show();
        session.playback.setLooping(loops);
        if (plays)
            session.playback.play();
        const auto afterRecovery = [&] {
            reportingFailure(&window, checkSettings);
            if (!table.isEmpty())
                window.openFile(table);
        };
        QTimer::singleShot(0, &window, [&] { window.files().offerRecovery(afterRecovery); });
        runEventLoop();
    };
}

} // namespace kinetape

#include "app/call.h"
#include "app/commands.h"
#include "core/models/catalogue.h"
#include "core/models/lookup.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace kinetape {

std::function<int()> prepareWindow(const QStringList& words)
{
    if (const QString first = words.value(0, "-"); !first.startsWith(u'-') && !findById(catalogue(), first))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” is neither a command nor a model. "
                                                 "The commands are: models, trace, events. The models are: %2."),
                       {first, listIds(catalogue())}});

    const Call call(words, {"set=", "play", "loop"});
    return [run = call.run(&firstSight()), plays = call.has("play"), loops = call.has("loop")] {
        MainWindow::prepareApplication();
        Session session(run);
        MainWindow window(session);
        window.show();
        session.playback.setLooping(loops);
        if (plays)
            session.playback.play();
        return QApplication::exec();
    };
}

} // namespace kinetape

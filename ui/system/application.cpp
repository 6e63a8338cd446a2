#include "ui/system/application.h"

#include <QApplication>

#include <csignal>
#include <span>

namespace kinetape {

QStringList argumentsOf(int argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, static_cast<std::size_t>(argc)))
        words += QString::fromLocal8Bit(word);
    return words.mid(1);
}

std::unique_ptr<QCoreApplication> makeApplication(ApplicationKind kind, int& argc, char** argv)
{
#ifdef Q_OS_UNIX
    // A closed pipe or a quota would otherwise end the program without a word; this way the write fails.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    if (kind == ApplicationKind::Console)
        return std::make_unique<QCoreApplication>(argc, argv);
    if (kind == ApplicationKind::Offscreen) {
        argc = 1;
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_SCALE_FACTOR", "1");
        qputenv("QT_LOGGING_RULES", "default.warning=false");
        QApplication::setDesktopSettingsAware(false);
    }
    return std::make_unique<QApplication>(argc, argv);
}

void runEventLoop()
{
    QApplication::exec();
}

} // namespace kinetape

#include "app/command_line.h"
#include "app/commands.h"
#include "app/qt_options.h"
#include "core/models/catalogue.h"
#include "core/models/lookup.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>

#include <csignal>
#include <iostream>

using namespace kinetape;

namespace {

enum ExitStatus : std::uint8_t { Done, FileTrouble, WrongCall };

struct Subcommand {
    Id id;
    Job (*dispatch)(const QStringList&);
};

Job dispatch(const QStringList& words)
{
    const std::vector<Subcommand> subcommands{{"models", listModels},        {"trace", exportTrace},
                                              {"events", exportEvents},      {"render", renderPicture},
                                              {"worksheet", printWorksheet}, {"fit", fitMeasurements}};
    const QString first = words.value(0, "-");
    if (words.contains("--help") || words.contains("-h"))
        printHelp();
    else if (words.contains("--version"))
        print("kinetape " KINETAPE_VERSION "\n");
    else if (const Subcommand* subcommand = findById(subcommands, first))
        return subcommand->dispatch(words.mid(1));
    else if (first.startsWith(u'-') || findById(catalogue(), first) || CommandLine::namesAFile(first))
        return openWindow(withoutQtOptions(words));
    else
        throw Refusal({QT_TRANSLATE_NOOP(
                           "Core", "“%1” is neither a command nor a model. The commands are: %2. The models are: %3."),
                       {first, listIds(subcommands), listIds(catalogue())}});
    return {};
}

ExitStatus attempt(const std::function<void()>& work)
{
    const auto complain = [](const Failure& failure, ExitStatus status) {
        std::cerr << "kinetape: " << failure.message().translated().toStdString() << '\n';
        return status;
    };
    try {
        work();
        return Done;
    } catch (const Refusal& refusal) {
        return complain(refusal, WrongCall);
    } catch (const FileFailure& failure) {
        return complain(failure, FileTrouble);
    }
}

/// The same call then draws the same page, whatever the desktop and its scale.
void leaveTheDesktopOut()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_SCALE_FACTOR", "1");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    QApplication::setDesktopSettingsAware(false);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Kinetape");
    QCoreApplication::setApplicationName("Kinetape");
    QCoreApplication::setApplicationVersion(KINETAPE_VERSION);
    QGuiApplication::setDesktopFileName(KINETAPE_ID);

#ifdef Q_OS_UNIX
    // A closed pipe or a quota would otherwise end the program without a word; this way the write fails.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif

    std::optional<Language> chosen;
    Job job;
    {
        const QCoreApplication console(argc, argv);
        const ExitStatus status = attempt([&] {
            setLanguage(Language::ofSystem());
            QStringList words = QCoreApplication::arguments().mid(1);
            chosen = CommandLine::takeLanguage(words);
            if (chosen)
                setLanguage(*chosen);
            job = dispatch(words);
            if (job.needs == Job::Needs::Console) {
                setLanguage(chosen.value_or(Language()));
                job.work();
            }
        });
        if (status != Done || job.needs <= Job::Needs::Console)
            return status;
    }
    const bool isOffscreen = job.needs == Job::Needs::Offscreen;
    if (isOffscreen)
        leaveTheDesktopOut();
    const QApplication application(argc, argv);
    MainWindow::prepareApplication();
    applyLanguage(chosen.value_or(isOffscreen ? Language::ofSystem() : preferredLanguage()));
    return attempt(job.work);
}

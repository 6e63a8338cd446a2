#include "app/command_line.h"
#include "app/commands.h"
#include "app/qt_options.h"
#include "core/models/catalogue.h"
#include "core/runs/lookup.h"
#include "core/text/language.h"
#include "ui/system/application.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QGuiApplication>

#include <exception>
#include <iostream>

using namespace kinetape;

namespace {

enum ExitStatus : std::uint8_t { Done, FileTrouble, WrongCall };

struct Subcommand {
    Id id;
    ApplicationKind needs;
    Job (*check)(const QStringList&);
};

struct Call {
    ApplicationKind needs;
    std::function<Job()> check;
};

/// The words are those after the program's name, without --lang.
Call callOf(const QStringList& words)
{
    using enum ApplicationKind;
    const std::vector<Subcommand> subcommands{
        {"models", Console, listModels},          {"trace", Console, exportTrace},
        {"events", Console, exportEvents},        {"render", Offscreen, renderPicture},
        {"worksheet", Offscreen, printWorksheet}, {"fit", Console, fitMeasurements}};
    const QString first = words.value(0, "-");
    if (words.contains("--help") || words.contains("-h"))
        return {Console, [] {
                    printHelp();
                    return Job();
                }};
    if (words.contains("--version"))
        return {Console, [] { return [] { print("kinetape " KINETAPE_VERSION "\n"); }; }};
    if (const Subcommand* subcommand = findById(subcommands, first))
        return {subcommand->needs, std::bind_front(subcommand->check, words.mid(1))};
    if (first.startsWith(u'-') || findById(catalogue(), first) || CommandLine::namesAFile(first))
        return {Windowed, std::bind_front(openWindow, withoutQtOptions(words))};
    const Message unknown{
        QT_TRANSLATE_NOOP("Core", "“%1” is neither a command nor a model. The commands are: %2. The models are: %3."),
        {first, listIds(subcommands), listIds(catalogue())}};
    return {Console, [unknown]() -> Job { throw Refusal(unknown); }};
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

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Kinetape");
    QCoreApplication::setApplicationName("Kinetape");
    QCoreApplication::setApplicationVersion(KINETAPE_VERSION);
    QGuiApplication::setDesktopFileName(KINETAPE_ID);

    QStringList words = argumentsOf(argc, argv);
    const std::optional<QString> languageName = CommandLine::takeLanguage(words);
    const auto chosenOr = [&](const Language& usual) { return languageName ? Language::named(*languageName) : usual; };
    const Call call = callOf(words);
    const auto check = [&] {
        setLanguage(Language::ofSystem()); // for the error about an unknown --lang
        if (languageName)
            setLanguage(Language::named(*languageName));
        return call.check();
    };

    // A windowed application cannot be made without a display, so its call is checked first. Nothing is translated
    // until there is an application, so a call that fails is checked again in a console one, to word the message.
    Job job;
    ApplicationKind kind = call.needs;

    try {
        if (kind == ApplicationKind::Windowed)
            job = check();
    } catch (const Failure&) {

        kind = ApplicationKind::Console;
    }
    const auto application = makeApplication(kind, argc, argv);
    return attempt([&] {
        if (!job)
            job = check();

        if (!job)
            return;
        if (kind == ApplicationKind::Console) {
            setLanguage(chosenOr(Language())); // a script may read the output, so ignore the system's language
        } else {
            MainWindow::prepareApplication();
            applyLanguage(chosenOr(kind == ApplicationKind::Windowed ? preferredLanguage() : Language::ofSystem()));
        }
        job();
    });
}

#include "app/call.h"
#include "app/commands.h"
#include "core/text/message.h"

#include <QApplication>

#include <iostream>

using namespace kinetape;

namespace {

enum ExitStatus : std::uint8_t { Done, FileTrouble, WrongCall };

/// Does whatever needs no display. Returns what is left to do in a window, if anything.
std::function<int()> obey(const QStringList& words)
{
    const std::map<QString, void (*)(const QStringList&)> subcommands{
        {"models", listModels}, {"trace", exportTrace}, {"events", exportEvents}};

    if (words.contains("--help") || words.contains("-h"))
        printHelp();
    else if (words.contains("--version"))
        print("kinetape " KINETAPE_VERSION "\n");
    else if (const auto subcommand = subcommands.find(words.value(0)); subcommand != subcommands.end())
        subcommand->second(words.mid(1));
    else
        return prepareWindow(words);
    return {};
}

int complain(const Failure& failure, ExitStatus status)
{
    std::cerr << "kinetape: " << failure.message().translated().toStdString() << '\n';
    return status;
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setOrganizationName("Kinetape");
    QCoreApplication::setApplicationName("Kinetape");
    QCoreApplication::setApplicationVersion(KINETAPE_VERSION);

    std::function<int()> runWindow;
    try {
        const QCoreApplication console(argc, argv);
        runWindow = obey(QCoreApplication::arguments().mid(1));
    } catch (const Refusal& refusal) {
        return complain(refusal, WrongCall);
    } catch (const FileFailure& failure) {
        return complain(failure, FileTrouble);
    }
    if (!runWindow)
        return Done;
    const QApplication application(argc, argv);
    return runWindow();
}

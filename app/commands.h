// What `kinetape` can be asked to do. Each takes the words after its name, and throws a `Failure`.
#pragma once

#include <QStringList>

#include <functional>

namespace kinetape {

/// What is left to do once the call has been checked, which needs no display.
struct Job {
    enum class Needs : std::uint8_t {
        Nothing,
        Console, // for a report that a script may read, so the system's language leaves it alone
        Offscreen,
        Display,
    };

    Needs needs = Needs::Nothing;
    std::function<void()> work;
};

void printHelp();
Job listModels(const QStringList& words);
Job exportTrace(const QStringList& words);
Job exportEvents(const QStringList& words);
Job renderPicture(const QStringList& words);
Job printWorksheet(const QStringList& words);
Job fitMeasurements(const QStringList& words);
Job openWindow(const QStringList& words);

} // namespace kinetape

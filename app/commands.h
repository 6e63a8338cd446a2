// The commands of `kinetape`. Each takes the arguments after its name, and throws a `Failure` if it fails.
#pragma once

#include <QStringList>

#include <functional>

namespace kinetape {

/// The work that remains once the arguments have been checked. It may be empty.
using Job = std::function<void()>;

void printHelp();
Job listModels(const QStringList& words);
Job exportTrace(const QStringList& words);
Job exportEvents(const QStringList& words);
Job renderPicture(const QStringList& words);
Job printWorksheet(const QStringList& words);
Job fitMeasurements(const QStringList& words);
/// Checks its arguments without an application object, so that wrong ones can be refused without a display.
Job openWindow(const QStringList& words);

} // namespace kinetape

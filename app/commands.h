// What `kinetape` can be asked to do. Each takes the words after its name, and throws a `Failure`.
#pragma once

#include <QStringList>

#include <functional>

namespace kinetape {

/// What is left to do once the call has been checked, if anything.
using Job = std::function<void()>;

void printHelp();
Job listModels(const QStringList& words);
Job exportTrace(const QStringList& words);
Job exportEvents(const QStringList& words);
Job renderPicture(const QStringList& words);
Job printWorksheet(const QStringList& words);
Job fitMeasurements(const QStringList& words);
/// Its check needs no application object, so that a wrong call can be refused without a display.
Job openWindow(const QStringList& words);

} // namespace kinetape

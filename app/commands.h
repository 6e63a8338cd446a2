// What `kinetape` can be asked to do. Each takes the words after its name, and throws a `Failure`.
#pragma once

#include <QStringList>

#include <functional>

namespace kinetape {

void printHelp();
void listModels(const QStringList& words);
void exportTrace(const QStringList& words);
void exportEvents(const QStringList& words);

/// Checks the call, which needs no display, and returns what then runs the window in a QApplication.
std::function<int()> prepareWindow(const QStringList& words);

} // namespace kinetape

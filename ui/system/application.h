// The program's one application object, and its one event loop.
#pragma once

#include <QCoreApplication>

#include <cstdint>
#include <memory>

namespace kinetape {

enum class ApplicationKind : std::uint8_t {
    Console,
    Offscreen, // it draws the same page whatever the desktop and its scale, and needs no display
    Windowed,
};

/// The words after the program's name, which are needed before there is an application to ask.
QStringList argumentsOf(int argc, char** argv);

/// Only a windowed one reads Qt's own options. It keeps referring to `argc` and `argv`.
std::unique_ptr<QCoreApplication> makeApplication(ApplicationKind kind, int& argc, char** argv);

/// Returns when the last window has closed.
void runEventLoop();

} // namespace kinetape

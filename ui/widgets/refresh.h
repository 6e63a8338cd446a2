// Keeps what a widget has worked out from the language, theme or type in step with them.
#pragma once

#include <QWidget>

#include <functional>

namespace kinetape {

/// Calls `refresh` now, and again whenever the language, palette or font changes.
void onLanguageOrStyleChange(QWidget* widget, const std::function<void()>& refresh);

} // namespace kinetape

// Refreshes a widget when the language, theme or font changes.
#pragma once

#include <QWidget>

#include <functional>

namespace kinetape {

/// Calls `refresh` now, and again whenever the language, palette or font changes.
void onLanguageOrStyleChange(QWidget* widget, const std::function<void()>& refresh);

} // namespace kinetape

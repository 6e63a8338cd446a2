// Message boxes, which show their text as text.
#pragma once

#include "core/text/message.h"

#include <QMessageBox>

namespace kinetape {

void showFailure(QWidget* parent, const Failure& failure);
/// Returns whether the work went through.
bool reportingFailure(QWidget* parent, const std::function<void()>& work);
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons answers,
                                QMessageBox::StandardButton usual);

} // namespace kinetape

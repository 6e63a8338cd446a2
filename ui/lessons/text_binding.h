// Text boxes that edit a lesson as they are typed in, a run of typing being one step to undo.
#pragma once

#include "ui/state/document.h"

class QLineEdit;
class QPlainTextEdit;

namespace kinetape {

/// Finds the text within a lesson. Null if it is not there just now.
using TextPlace = std::function<QString*(Lesson&)>;

QLineEdit* boundLine(Document& document, const TextPlace& place);
QPlainTextEdit* boundText(Document& document, const TextPlace& place, int lines);

/// Makes the bound boxes within a widget look again, when their places have moved.
void rereadBoundTexts(QWidget& parent);

} // namespace kinetape

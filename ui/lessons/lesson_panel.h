// The lesson as the student reads it: its title, aim, instructions and questions.
#pragma once

#include "ui/motion/controls/commands.h"

#include <QWidget>

namespace kinetape {

class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Document& document, const Commands& commands);
};

} // namespace kinetape

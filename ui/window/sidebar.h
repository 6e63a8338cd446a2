// The left of the workspace: the lesson beside the controls where there is room, and otherwise one of them at a time.
#pragma once

#include "ui/motion/controls/commands.h"

#include <QWidget>

namespace kinetape {

class Button;
class ControlsCard;

class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar(Session& session, const Commands& commands);

    void setWideLayout(bool roomy);

private:
    void refresh();
    QWidget* makeLessonCard();

    Document& m_document;
    const Commands& m_commands;
    ControlsCard* m_controls;
    QWidget* m_lesson = nullptr; // built on first use
    QWidget* m_choice;
    Button* m_toLesson;
    Button* m_toValues;
    bool m_prefersLesson = true;
    bool m_isWideLayout = true;
};

} // namespace kinetape

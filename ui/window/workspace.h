// The everyday layout: tabs above, the lesson, controls and pictures in the middle, and the transport below.
#pragma once

#include "ui/controls/commands.h"

#include <QWidget>

namespace kinetape {

class ControlsCard;

class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Session& session, const Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTopBar();
    void placeLesson();
    void openFinder();

    Session& m_session;
    const Commands& m_commands;
    ControlsCard* m_controls;
    QWidget* m_lessonCard;
    QWidget* m_lessonColumn;
    QWidget* m_lesson = nullptr; // built on first use
};

} // namespace kinetape

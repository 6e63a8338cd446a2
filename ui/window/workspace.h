// The everyday layout: tabs above, the lesson, controls and pictures in the middle, and the transport below.
// Where a large font makes it larger than the window, it scrolls.
#pragma once

#include "ui/motion/controls/commands.h"
#include "ui/widgets/accessible_view.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace kinetape {

class Sidebar;

class Workspace : public QScrollArea, public AccessibleView {
    Q_OBJECT

public:
    Workspace(Session& session, const Commands& commands);

    QAccessible::Role role() const override { return QAccessible::Pane; }
    QString description() const override
    {
        return tr("Space plays, Left and Right step, Tab moves on, and F1 opens the help.");
    }

protected:
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTopBar();
    void openFinder();

    Session& m_session;
    const Commands& m_commands;
    Sidebar* m_sidebar;
};

} // namespace kinetape

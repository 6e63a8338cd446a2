// The menus, which hold every command and show its shortcut.
#pragma once

#include "ui/export/print/printing.h"
#include "ui/lessons/saving/lesson_files.h"
#include "ui/motion/controls/commands.h"

#include <QMenuBar>

namespace kinetape {

class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(const Commands& commands, LessonFiles& files, Printing& printing, const Document& document,
            QWidget* window);

private:
    /// A null action is a separator.
    QMenu* addMenuOf(const char* title, const QList<QAction*>& actions);
    QAction* makeAction(const char* text, const std::function<void()>& effect);
    /// A submenu that is filled each time it opens.
    QAction* makeSubmenu(const char* title, const std::function<void(QMenu&)>& fill);
    QAction* makeRecentMenu(LessonFiles& files);
    QAction* makePictureMenu(const char* title, const Document& document,
                             const std::function<void(const Selection&)>& use);
    void addLessonsMenu(const Commands& commands, LessonFiles& files);
    QAction* makeThemeMenu();
    QAction* makeLanguageMenu();
    void describeProgram();
};

} // namespace kinetape

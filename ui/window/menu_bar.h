// The menus, which hold every command and show its shortcut.
#pragma once

#include "ui/controls/commands.h"
#include "ui/look/theme.h"

#include <QMenuBar>

namespace kinetape {

/// The theme that was last chosen in the View menu.
ThemeChoice rememberedTheme();

class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(const Commands& commands, QWidget* window);

private:
    /// A null action is a separator.
    QMenu* addMenuOf(const char* title, const QList<QAction*>& actions);
    QAction* makeAction(const char* text, const std::function<void()>& effect);
    QAction* makeThemeMenu();
    void showAbout();
};

} // namespace kinetape

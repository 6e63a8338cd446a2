// Every action of the window, made once and shared by its menus, buttons and shortcuts.
#pragma once

#include "core/games/game.h"
#include "ui/state/session.h"

#include <QActionGroup>
#include <QKeyEvent>

namespace kinetape {

class Commands : public QObject {
    Q_OBJECT

public:
    Commands(Session& session, QWidget* window);

    QAction* toggle(Option option) const { return m_toggles.at(option); }

    /// Enables or disables every action on the run or the view. They are disabled during a game.
    void setRunCommandsEnabled(bool enabled) { m_onRun->setEnabled(enabled); }

    /// A menu's text without its access key and its ellipsis.
    static QString plainName(QString menuText);
    /// The shortcut that chooses a model. Models are counted from 1.
    static QKeySequence keyForModel(std::size_t number) { return {QString("Ctrl+%1").arg(number)}; }

    /// Whether the control with the focus has its own use for a key that is also a shortcut.
    static bool isClaimedBy(const QWidget* focused, const QKeyEvent& key);

    QAction* const newLesson = new QAction(this);
    QAction* const open = new QAction(this);
    QAction* const save = new QAction(this);
    QAction* const saveAs = new QAction(this);
    QAction* const closeLesson = new QAction(this);
    QAction* const editLesson = new QAction(this);
    QAction* const clearWork = new QAction(this);
    QAction* const exportWork = new QAction(this);
    QAction* const worksheet = new QAction(this);
    QAction* const undo = new QAction(this);
    QAction* const redo = new QAction(this);
    QAction* const predict = new QAction(this);
    QAction* const present = new QAction(this);
    QAction* const importTable = new QAction(this);
    QAction* const pasteTable = new QAction(this);
    QAction* const typeTape = new QAction(this);
    QAction* const showMeasured = new QAction(this);
    QAction* const exportCsv = new QAction(this);
    QAction* const restoreDefaults = new QAction(this);
    QAction* const keepRun = new QAction(this);
    QAction* const removeKept = new QAction(this);
    QAction* const measure = new QAction(this);
    QAction* const find = new QAction(this);
    QAction* const table = new QAction(this);
    QAction* const fit = new QAction(this);
    QAction* const zoomIn = new QAction(this);
    QAction* const zoomOut = new QAction(this);
    QAction* const playOrPause = new QAction(this);
    QAction* const toStart = new QAction(this);
    QAction* const toEnd = new QAction(this);
    QAction* const previousDot = new QAction(this);
    QAction* const nextDot = new QAction(this);
    QAction* const previousEvent = new QAction(this);
    QAction* const nextEvent = new QAction(this);
    QAction* const loop = new QAction(this);
    QAction* const manual = new QAction(this);
    QAction* const keys = new QAction(this);
    QList<QAction*> playGame; // in the order of `games`

signals:
    void gameChosen(const kinetape::GameKind* kind);

private:
    void bind(QAction* action, const QKeySequence& key, const std::function<void()>& effect);
    void retranslate();
    void refresh();

    Session& m_session;
    std::map<Option, QAction*> m_toggles;
    QActionGroup* m_onRun = new QActionGroup(this);
};

} // namespace kinetape

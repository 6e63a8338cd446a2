// Assembles the parts of the window around one session.
#pragma once

#include "ui/controls/commands.h"

#include <QMainWindow>

namespace kinetape {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit MainWindow(Session& session);

    /// Gives the application its style and its remembered theme. Call it before making a window.
    static void prepareApplication();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeTopBar();
    QWidget* makeDesk();
    void exportCsv();
    void openFinder();
    /// Raises the tool window of a kind, which is built on first use.
    template <typename Tool> void openTool(auto&... arguments);

    Session& m_session;
    Commands* m_commands;
};

} // namespace kinetape

// Assembles the parts of the window around one session.
#pragma once

#include "ui/games/match.h"
#include "ui/lessons/saving/lesson_files.h"
#include "ui/measured/importer.h"
#include "ui/motion/controls/commands.h"

#include <QMainWindow>

class QSessionManager;

namespace kinetape {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    /// Gives the application its style and its remembered theme. Call it before making a window.
    static void prepareApplication();

    LessonFiles& files() { return *m_files; }
    void setPresenting(bool presenting);
    /// Opens a lesson, or else imports a table of measurements.
    void openFile(const QString& path);
    void openGame(const GameKind& kind);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    enum class Mode : std::uint8_t { Exploring, Presenting, Playing };

    /// Nothing else changes the mode, or the view that fills the window. `Playing` needs the match to show.
    void setMode(Mode mode, Match* match = nullptr);
    QWidget* makeView(Match* match);
    void connectCommands();
    void chooseFile();
    void prepareForLogout(QSessionManager& manager);
    void leaveGame();
    /// Leaves the field that is being typed in, so that its number is part of what happens next.
    void finishTyping() { centralWidget()->setFocus(); }
    /// Raises the tool window of a kind, which is built on first use.
    template <typename Tool> Tool& openTool(auto&... arguments);

    Session& m_session;
    Commands* m_commands;
    LessonFiles* m_files;
    Importer* m_importer;
    std::map<const GameKind*, Match*> m_matches; // kept so that the player can come back to a game
    Mode m_mode = Mode::Exploring;
    QFont m_usualFont; // this and the geometry are restored when presenting ends
    QByteArray m_usualGeometry;
};

} // namespace kinetape

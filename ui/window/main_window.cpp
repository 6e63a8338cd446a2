#include "ui/window/main_window.h"

#include "core/files/lesson_file.h"
#include "ui/export/export_dialog.h"
#include "ui/export/print/printing.h"
#include "ui/games/game_screen.h"
#include "ui/instruments/bench/bench_window.h"
#include "ui/instruments/table_window.h"
#include "ui/lessons/editor/lesson_editor.h"
#include "ui/look/pixels.h"
#include "ui/look/style.h"
#include "ui/widgets/accessible_view.h"
#include "ui/widgets/tab_order.h"
#include "ui/window/help/help_window.h"
#include "ui/window/menu_bar.h"
#include "ui/window/narrator.h"
#include "ui/window/preferences.h"
#include "ui/window/presentation.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>
#include <QSessionManager>
#include <QSettings>

namespace kinetape {

constexpr auto geometryKey = "window/geometry";

void MainWindow::prepareApplication()
{
    Style::install();
    installAccessibleViews();
    applyTheme(preferredTheme());
    QApplication::setWindowIcon(QIcon(":/icons/kinetape.svg"));
}

template <typename Tool> Tool& MainWindow::openTool(auto&... arguments)
{
    setPresenting(false);
    auto* tool = findChild<Tool*>();
    if (!tool)
        tool = new Tool(arguments..., this);
    tool->show();
    tool->raise();
    tool->activateWindow();
    return *tool;
}

MainWindow::MainWindow(Session& session)
    : m_session(session), m_commands(new Commands(session, this)), m_files(new LessonFiles(session.document, this)),
      m_importer(new Importer(session, this))
{
    setAcceptDrops(true);
    addActions(m_commands->findChildren<QAction*>()); // so that their keys work without the menus too
    connectCommands();
    connect(qApp, &QGuiApplication::commitDataRequest, this, &MainWindow::prepareForLogout, Qt::DirectConnection);
    new Narrator(session, this);
    setLayoutWidget(new Workspace(session, *m_commands));
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const Pixels px(font());
        const QSize titleBar(0, px.whole(30));
        resize(QSize(px.whole(1440), px.whole(860)).boundedTo(screen()->availableSize() - titleBar));
    }
}

MainWindow::~MainWindow()
{
    // Tool windows edit the document as they close, so they go while the rest is still whole.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget(); // and a game's views before their match
    if (m_beforePresenting)
        QApplication::setFont(m_beforePresenting->font);
}

void MainWindow::connectCommands()
{
    auto* printing = new Printing(m_session, this);
    setMenuBar(new MenuBar(*m_commands, *m_files, *printing, m_session.document, this));
    const auto on = [this](QAction* action, const std::function<void()>& effect) {
        connect(action, &QAction::triggered, this, [this, effect] {
            finishTyping();
            effect();
        });
    };
    Document& document = m_session.document;
    // Whatever changes the run or plays it is something to be seen.
    connect(&document, &Document::runsChanged, this, [this](Change change) {
        if (change > Change::Display)
            leaveGame();
    });
    connect(&m_session.playback, &Playback::timeChanged, this, &MainWindow::leaveGame);
    connect(m_commands, &Commands::gameChosen, this, [this](const GameKind* kind) { openGame(*kind); });
    on(m_commands->newLesson, [&] {
        if (m_files->startNew())
            openTool<LessonEditor>(document, *m_commands);
    });
    on(m_commands->closeLesson, [this] { m_files->close(); });
    on(m_commands->open, [this] { m_files->browse(); });
    connect(m_files, &LessonFiles::chosen, this, &MainWindow::openFile);
    on(m_commands->importTable, [this] { m_importer->browse(); });
    on(m_commands->pasteTable, [this] { m_importer->paste(); });
    on(m_commands->typeTape, [this] { m_importer->typeTape(); });
    on(m_commands->save, [this] { m_files->saver().save(); });
    on(m_commands->saveAs, [this] { m_files->saver().saveAs(); });
    on(m_commands->editLesson, [&] { openTool<LessonEditor>(document, *m_commands); });
    on(m_commands->measure, [&] { openTool<BenchWindow>(document); });
    on(m_commands->table, [this] { openTool<TableWindow>(m_session, *m_commands); });
    on(m_commands->manual, [this] { openTool<HelpWindow>(*menuBar()).openManual(); });
    on(m_commands->keys, [this] { openTool<HelpWindow>(*menuBar()).openKeys(); });
    on(m_commands->worksheet, [printing] { printing->saveWorksheet(); });
    on(m_commands->exportWork, [printing] { printing->saveWork(); });
    on(m_commands->present, [this] { setPresenting(!m_beforePresenting); });
    on(m_commands->exportCsv, [&] {
        if (document.isStale())
            return;
        auto* dialog = new ExportDialog(document, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

void MainWindow::setLayoutWidget(QWidget* whole)
{
    if (QWidget* old = takeCentralWidget()) { // one of its own buttons may have asked for this
        old->hide();
        old->deleteLater();
    }
    m_session.document.endGesture(); // whose control is no longer there to see the release
    for (const auto& [kind, match] : m_matches)
        match->pause();
    setCentralWidget(whole);
    m_commands->setRunCommandsEnabled(!isInGame());
    // A click anywhere leaves the field that was being typed in, which enters its number.
    if (!whole->focusProxy())
        whole->setFocusPolicy(Qt::ClickFocus);
    whole->setAccessibleName("Kinetape");
    whole->setFocus();
}

void MainWindow::openFile(const QString& path)
{
    if (looksLikeALesson(path))
        m_files->open(path);
    else
        m_importer->open(path);
}

void MainWindow::openGame(const GameKind& kind)
{
    setPresenting(false);
    m_session.playback.pause();
    Match*& match = m_matches[&kind];
    if (!match)
        match = new Match(kind, m_session.playback.clock(), this);
    auto* gameScreen = new GameScreen(*match);
    connect(gameScreen, &GameScreen::leaving, this, &MainWindow::leaveGame);
    connect(gameScreen, &GameScreen::studying, this,
            [this](const Settings& recording) { m_session.document.setUp(recordedModel(), recording); });
    setLayoutWidget(gameScreen);
}

bool MainWindow::isInGame() const
{
    return qobject_cast<GameScreen*>(centralWidget()) != nullptr;
}

void MainWindow::leaveGame()
{
    if (isInGame())
        setLayoutWidget(new Workspace(m_session, *m_commands));
}

/// Every length follows the type, so presenting is another layout built under a larger font.
void MainWindow::setPresenting(bool presenting)
{
    if (presenting == m_beforePresenting.has_value())
        return;
    menuBar()->setVisible(!presenting);
    if (presenting) {
        for (QDialog* tool : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
            tool->hide();
        m_beforePresenting = {QApplication::font(), saveGeometry()};
        QApplication::setFont(Presentation::fontFor(screen()->size()));
        setLayoutWidget(new Presentation(m_session, *m_commands));
        setGeometry(screen()->geometry()); // for a bare display, where no window manager would do it
        showFullScreen();
    } else {
        const BeforePresenting before = *std::exchange(m_beforePresenting, std::nullopt);
        QApplication::setFont(before.font);
        setLayoutWidget(new Workspace(m_session, *m_commands));
        showNormal();
        restoreGeometry(before.geometry);
    }
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        // A clicker's two keys always step through the events, whichever slider was last moved.
        const bool isClicker = m_beforePresenting && (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown);
        const bool isForGame = isInGame() && key.key() != Qt::Key_F1
                            && !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        if (isForGame || (!isClicker && Commands::isClaimedBy(focusWidget(), key))) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::LanguageChange)
        m_files->translate();
    if (event->type() == QEvent::ThemeChange)
        applyTheme(preferredTheme());
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    orderTabsByLayout(*centralWidget());
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        setPresenting(false);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(urls.size() == 1 && urls.front().isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that the program it came from is not kept waiting while a question is asked.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { openFile(path); });
}

void MainWindow::prepareForLogout(QSessionManager& manager)
{
    finishTyping();
    m_files->keepCopyNow(); // a desktop may not let the question be asked, or not wait for the answer
    if (m_files->hasUnsavedWork() && manager.allowsInteraction()) {
        if (m_files->mayQuit())
            manager.release();
        else
            manager.cancel();
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    finishTyping();
    event->setAccepted(m_files->mayQuit());
    QSettings().setValue(geometryKey, m_beforePresenting ? m_beforePresenting->geometry : saveGeometry());
}

} // namespace kinetape

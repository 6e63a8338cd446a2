#include "ui/window/main_window.h"

#include "ui/export/export_dialog.h"
#include "ui/export/print/printing.h"
#include "ui/games/game_screen.h"
#include "ui/instruments/bench/bench_window.h"
#include "ui/instruments/table_window.h"
#include "ui/lessons/editor/lesson_editor.h"
#include "ui/look/pixels.h"
#include "ui/look/style.h"
#include "ui/system/file_dialogs.h"
#include "ui/system/input.h"
#include "ui/system/lesson_storage.h"
#include "ui/system/recent_places.h"
#include "ui/system/settings.h"
#include "ui/widgets/accessible_view.h"
#include "ui/widgets/tab_order.h"
#include "ui/window/help/help_window.h"
#include "ui/window/menu_bar.h"
#include "ui/window/narrator.h"
#include "ui/window/preferences.h"
#include "ui/window/presentation.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>
#include <QSessionManager>

#include <utility>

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
    setMode(Mode::Exploring);
    if (!restoreGeometry(readSetting(geometryKey).toByteArray())) {
        const Pixels px(font());
        const QSize titleBar(0, px.whole(30));
        resize(QSize(px.whole(1440), px.whole(860)).boundedTo(screen()->availableSize() - titleBar));
    }
}

MainWindow::~MainWindow()
{
    // Tool windows edit the document as they close, so they are deleted while everything else still exists.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget(); // a game's views must be deleted before their match
    if (m_mode == Mode::Presenting)
        QApplication::setFont(m_usualFont);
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
    // Changing or playing the run leaves any game, so that the result can be seen.
    connect(&document, &Document::runsChanged, this, [this](Change change) {
        if (change != Change::Display)
            leaveGame();
    });
    connect(&m_session.playback, &Playback::timeChanged, this, &MainWindow::leaveGame);
    connect(m_commands, &Commands::gameChosen, this, [this](const GameKind* kind) { openGame(*kind); });
    const auto openEditor = [this] { openTool<LessonEditor>(m_session.document, *m_commands); };
    on(m_commands->newLesson, [=, this] { m_files->startNew(openEditor); });
    on(m_commands->closeLesson, [this] { m_files->close(); });
    on(m_commands->open, [this] { chooseFile(); });
    on(m_commands->importTable, [this] { m_importer->browse(); });
    on(m_commands->pasteTable, [this] { m_importer->paste(); });
    on(m_commands->typeTape, [this] { m_importer->typeTape(); });
    on(m_commands->save, [this] { m_files->saver().save(); });
    on(m_commands->saveAs, [this] { m_files->saver().saveAs(); });
    on(m_commands->editLesson, openEditor);
    on(m_commands->measure, [&] { openTool<BenchWindow>(document); });
    on(m_commands->table, [this] { openTool<TableWindow>(m_session, *m_commands); });
    on(m_commands->manual, [this] { openTool<HelpWindow>(*menuBar()).openManual(); });
    on(m_commands->keys, [this] { openTool<HelpWindow>(*menuBar()).openKeys(); });
    on(m_commands->worksheet, [printing] { printing->saveWorksheet(); });
    on(m_commands->exportWork, [printing] { printing->saveWork(); });
    on(m_commands->present, [this] { setPresenting(m_mode != Mode::Presenting); });
    on(m_commands->exportCsv, [&] {
        if (document.isStale())
            return;
        auto* dialog = new ExportDialog(m_session, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

void MainWindow::setMode(Mode mode, Match* match)
{
    if (QWidget* old = takeCentralWidget()) { // one of its own buttons may have asked for this
        old->setParent(this);                 // so that it cannot outlive the session
        old->hide();
        old->deleteLater();
    }
    m_session.document.endGesture(); // the dragged control is gone, and will get no mouse release
    for (const auto& [kind, each] : m_matches)
        each->pause();

    // Every length scales with the font, so the presentation is a new view built with a larger font.
    const bool wasPresenting = std::exchange(m_mode, mode) == Mode::Presenting;
    if (mode == Mode::Presenting) {
        for (QDialog* tool : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
            tool->setVisible(tool->isVisible() && tool->isModal()); // a question still has to be answered
        m_usualFont = QApplication::font();
        m_usualGeometry = saveGeometry();
        QApplication::setFont(Presentation::fontFor(screen()->size()));
    } else if (wasPresenting) {
        QApplication::setFont(m_usualFont);
    }
    menuBar()->setVisible(mode != Mode::Presenting);

    QWidget* view = makeView(match);
    setCentralWidget(view);
    m_commands->setRunCommandsEnabled(mode != Mode::Playing);
    // A click anywhere leaves the field that was being typed in, which enters its number.
    if (!view->focusProxy())
        view->setFocusPolicy(Qt::ClickFocus);
    view->setAccessibleName("Kinetape");
    view->setFocus();

    if (mode == Mode::Presenting) {
        setGeometry(screen()->geometry()); // for a bare display, where no window manager would do it
        showFullScreen();
    } else if (wasPresenting) {
        showNormal();
        restoreGeometry(m_usualGeometry);
    }
}

QWidget* MainWindow::makeView(Match* match)
{
    if (m_mode == Mode::Exploring)
        return new Workspace(m_session, *m_commands);
    if (m_mode == Mode::Presenting)
        return new Presentation(m_session, *m_commands);
    auto* gameScreen = new GameScreen(*match);
    connect(gameScreen, &GameScreen::leaving, this, &MainWindow::leaveGame);
    connect(gameScreen, &GameScreen::studying, &m_session.document, &Document::setUp);
    return gameScreen;
}

void MainWindow::setPresenting(bool presenting)
{
    if (presenting != (m_mode == Mode::Presenting))
        setMode(presenting ? Mode::Presenting : Mode::Exploring);
}

void MainWindow::openGame(const GameKind& kind)
{
    m_session.playback.pause();
    Match*& match = m_matches[&kind];
    if (!match)
        match = new Match(kind, m_session.playback.clock(), this);
    setMode(Mode::Playing, match);
}

void MainWindow::leaveGame()
{
    if (m_mode == Mode::Playing)
        setMode(Mode::Exploring);
}

void MainWindow::chooseFile()
{
    chooseFileToOpen(this, LessonFiles::tr("Open"), lessonFolder(),
                     LessonFiles::tr("Lessons and tables (*.kinetape %1);;All files (*)").arg(tablePatterns),
                     [this](const QString& path) { openFile(path); });
}

void MainWindow::openFile(const QString& path)
{
    if (looksLikeALesson(path))
        m_files->open(path);
    else
        m_importer->open(path);
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        // A presentation remote sends Page Up and Page Down, which must step through events even on a slider.
        const bool isClicker =
            m_mode == Mode::Presenting && (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown);
        const bool isForGame = m_mode == Mode::Playing && key.key() != Qt::Key_F1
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
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

/// The desktop needs its answer before this returns, so unsaved work calls the logout off, and is asked about
/// afterwards.
void MainWindow::prepareForLogout(QSessionManager& manager)
{
    finishTyping();
    m_files->keepCopyNow(); // the desktop may log out regardless
    if (m_files->hasUnsavedWork() && manager.allowsInteraction()) {
        manager.cancel();
        QTimer::singleShot(0, this, &QWidget::close);
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    finishTyping();
    event->setAccepted(m_files->requestQuit([this] { close(); }));
    writeSetting(geometryKey, m_mode == Mode::Presenting ? m_usualGeometry : saveGeometry());
}

} // namespace kinetape

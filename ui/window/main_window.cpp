#include "ui/window/main_window.h"

#include "ui/bench/bench_window.h"
#include "ui/charts/charts_card.h"
#include "ui/controls/controls_card.h"
#include "ui/controls/model_tabs.h"
#include "ui/export/export_dialog.h"
#include "ui/instruments/finder_bar.h"
#include "ui/instruments/table_window.h"
#include "ui/look/style.h"
#include "ui/stage/stage_card.h"
#include "ui/tape/tape_card.h"
#include "ui/transport/transport_bar.h"
#include "ui/widgets/tab_order.h"
#include "ui/window/menu_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScreen>
#include <QSettings>

namespace kinetape {

constexpr auto geometryKey = "window/geometry";

void MainWindow::prepareApplication()
{
    Style::install();
    applyTheme(rememberedTheme());
    QApplication::setWindowIcon(QIcon(":/icons/kinetape.svg"));
}

template <typename Tool> void MainWindow::openTool(auto&... arguments)
{
    auto* tool = findChild<Tool*>();
    if (!tool)
        tool = new Tool(arguments..., this);
    tool->show();
    tool->raise();
    tool->activateWindow();
}

MainWindow::MainWindow(Session& session) : m_session(session), m_commands(new Commands(session, this))
{
    setWindowTitle("Kinetape");
    setMenuBar(new MenuBar(*m_commands, this));
    connect(m_commands->exportCsv, &QAction::triggered, this, &MainWindow::exportCsv);
    connect(m_commands->find, &QAction::triggered, this, &MainWindow::openFinder);
    connect(m_commands->measure, &QAction::triggered, this, [this] { openTool<BenchWindow>(m_session.document); });
    connect(m_commands->table, &QAction::triggered, this, [this] { openTool<TableWindow>(m_session, *m_commands); });

    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeTopBar());
    layout->addWidget(divider());
    layout->addWidget(makeDesk(), 1);
    layout->addWidget(divider());
    layout->addWidget(new TransportBar(session, *m_commands));
    setCentralWidget(whole);

    // A click anywhere leaves the field that was being typed in, which enters its number.
    whole->setFocusPolicy(Qt::ClickFocus);
    whole->setAccessibleName(windowTitle());
    whole->setFocus();

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const Pixels px(font());
        resize(QSize(px.whole(1440), px.whole(860)).boundedTo(screen()->availableSize()));
    }
}

QWidget* MainWindow::makeTopBar()
{
    const Pixels px(font());
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(px.whole(12), px.whole(3), px.whole(12), px.whole(7));
    layout->setSpacing(px.whole(7));
    layout->addWidget(new ModelTabs(m_session.document), 1);
    layout->addWidget(new Button(Button::Look::Outlined, m_commands->toggle(Option::HideAnswers)));
    layout->addWidget(new Button(Button::Look::Primary, m_commands->exportCsv));
    return bar;
}

QWidget* MainWindow::makeDesk()
{
    auto* controls = new ControlsCard(m_session);
    const std::array<Card*, 3> pictures{new StageCard(m_session, *m_commands), new TapeCard(m_session, *m_commands),
                                        new ChartsCard(m_session, *m_commands)};
    const auto [stage, tape, charts] = pictures;
    connect(&m_session.document, &Document::edited, this, [this, pictures] {
        for (Card* card : pictures)
            card->setDimmed(m_session.document.isStale());
    });

    auto* desk = new QWidget;
    desk->setBackgroundRole(QPalette::AlternateBase);
    desk->setAutoFillBackground(true);
    const int gap = Pixels(font()).whole(10);
    auto* middle = new QVBoxLayout;
    middle->addWidget(stage, 3);
    middle->addWidget(tape, 1);
    auto* layout = new QHBoxLayout(desk);
    layout->setContentsMargins(gap, gap, gap, gap);
    layout->setSpacing(gap);
    layout->addWidget(controls);
    layout->addLayout(middle, 5);
    layout->addWidget(charts, 3);
    return desk;
}

void MainWindow::exportCsv()
{
    centralWidget()->setFocus(); // so that a number still being typed is part of the run
    if (m_session.document.isStale())
        return;
    auto* dialog = new ExportDialog(m_session.document, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::openFinder()
{
    auto* finder = findChild<FinderBar*>();
    if (!finder) {
        finder = new FinderBar(m_session);
        auto* layout = qobject_cast<QVBoxLayout*>(centralWidget()->layout());
        layout->insertWidget(layout->count() - 1, finder);
    }
    finder->open();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride
        && Commands::isClaimedBy(focusWidget(), *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::LanguageChange)
        m_session.document.relabel();
    if (event->type() == QEvent::ThemeChange)
        applyTheme(rememberedTheme());
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    orderTabsByLayout(*centralWidget());
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace kinetape

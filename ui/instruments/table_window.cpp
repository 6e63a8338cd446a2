#include "ui/instruments/table_window.h"

#include "ui/look/pixels.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>

namespace kinetape {

TableWindow::TableWindow(Session& session, const Commands& commands, QWidget* parent)
    : QDialog(parent), m_dots(session), m_events(session), m_view(new PlainTable)
{
    const Pixels px(font());
    resize(px.whole(760), px.whole(420));
    auto* copyAction = new QAction(this);
    copyAction->setShortcut(QKeySequence::Copy);
    connect(copyAction, &QAction::triggered, this, &TableWindow::copy);
    addActions({copyAction, commands.playOrPause});

    auto* heading = new QHBoxLayout;
    const auto addChoice = [&](RunRows& rows) {
        auto* chip = new Button(Button::Look::Chip);
        chip->setCheckable(true);
        connect(this, &TableWindow::chosen, chip, [this, chip, &rows] { chip->setChecked(&rows == m_rows); });
        connect(chip, &Button::clicked, this, [this, &rows] { choose(rows); });
        heading->addWidget(chip);
        return chip;
    };
    Button* dots = addChoice(m_dots);
    Button* events = addChoice(m_events);
    QLabel* hint = plainLabel(QPalette::PlaceholderText, 12.0 / 13);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setWordWrap(true);
    heading->addWidget(hint, 1);
    heading->addWidget(new Button(Button::Look::Outlined, copyAction));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(heading);
    layout->addWidget(m_view);

    const auto goTo = [this, &session](const QModelIndex& index) {
        session.playback.seek(m_rows->timeOf(index.row()));
    };
    connect(m_view, &QTableView::clicked, this, goTo);
    connect(m_view, &QTableView::activated, this, goTo);
    connect(&session.document, &Document::runsChanged, this, &TableWindow::reload);
    connect(&session.playback, &Playback::timeChanged, this, &TableWindow::follow);
    const auto nameDots = [dots, &session] {
        dots->setLabel(session.disclosure().isMeasured() ? tr("Measured points") : tr("Ticker dots"));
    };
    connect(&session.document, &Document::runsChanged, this, nameDots);
    onLanguageOrStyleChange(this, [=, this] {
        setWindowTitle(tr("Table"));
        m_view->setAccessibleName(tr("Table of the run"));
        nameDots();
        events->setLabel(tr("Events"));
        hint->setText(tr("Select several rows to copy only those."));
        copyAction->setText(tr("Copy"));
        reload();
    });
    choose(m_dots);
    m_view->setFocus();
}

void TableWindow::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    reload();
}

void TableWindow::choose(RunRows& rows)
{
    m_rows = &rows;
    m_view->setModel(m_rows);
    emit chosen();
    reload();
}

void TableWindow::reload()
{
    if (!isVisible())
        return;
    m_rows->reload();
    m_view->preventNumberClipping();
    m_followed = -1;
    follow();
}

void TableWindow::follow()
{
    if (!isVisible())
        return;
    if (const int row = m_rows->follow(); row != std::exchange(m_followed, row))
        m_view->scrollTo(m_rows->index(std::max(0, row), 0));
}

void TableWindow::copy()
{
    const QItemSelection selection = m_view->selectionModel()->selection();
    const bool several = !selection.isEmpty() && selection.front().height() > 1;
    QApplication::clipboard()->setText(several ? m_rows->text(selection.front().top(), selection.front().bottom())
                                               : m_rows->text(0, m_rows->rowCount({}) - 1));
}

} // namespace kinetape

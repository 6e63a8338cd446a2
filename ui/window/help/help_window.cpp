#include "ui/window/help/help_window.h"

#include "ui/look/pixels.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"
#include "ui/window/help/key_list.h"
#include "ui/window/help/manual_view.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTimer>

namespace kinetape {
namespace {

/// The manual's pages, in the order of the contents, where they follow the list of keys.
QStringList manualPages()
{
    return {"window.md",       "teaching.md",     "instruments.md",   "experiments.md", "tables.md",
            "games.md",        "models.md",       "accessibility.md", "languages.md",   "installing.md",
            "command-line.md", "lesson-files.md", "speed.md"};
}

} // namespace

HelpWindow::HelpWindow(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), m_menus(menus), m_search(new QLineEdit), m_contents(new QListWidget),
      m_note(plainLabel(QPalette::PlaceholderText, 12.0 / 13)), m_view(new ManualView)
{
    const Pixels px(font());
    resize(QSize(px.whole(980), px.whole(720)).boundedTo(parent->size()));
    m_search->setTextMargins(px.whole(5), 0, 0, 0);
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setSpacing(px.whole(3));
    m_contents->setWordWrap(true);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_contents->addItems(QStringList(QString()) + manualPages());
    m_note->setWordWrap(true);
    auto* close = new Button(Button::Look::Outlined);

    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(px.whole(216));
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(px.whole(12), px.whole(14), px.whole(10), px.whole(12));
    for (QWidget* part : std::initializer_list<QWidget*>{m_search, m_contents, m_note, close})
        column->addWidget(part);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(sidebar);
    layout->addWidget(m_view, 1);

    connect(close, &Button::clicked, this, &QDialog::close);
    connect(m_contents, &QListWidget::currentRowChanged, this, [this](int row) { m_view->display(markdownOf(row)); });
    connect(m_view, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
    connect(m_search, &QLineEdit::returnPressed, this, &HelpWindow::findNext);
    connect(m_search, &QLineEdit::textEdited, this, [this] { m_note->setText(tr("The manual is in English.")); });
    onLanguageOrStyleChange(this, [=, this] {
        setWindowTitle(tr("Help"));
        m_search->setPlaceholderText(tr("Search"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_contents->setAccessibleName(tr("Contents"));
        m_view->setAccessibleName(tr("Page"));
        m_note->setText(tr("The manual is in English."));
        close->setLabel(tr("Close"));
        QTimer::singleShot(0, this, &HelpWindow::retitle); // deferred until the menus have been retranslated
    });
}

void HelpWindow::openManual()
{
    turnTo(std::max(1, m_contents->currentRow()));
}

void HelpWindow::openKeys()
{
    turnTo(0);
}

void HelpWindow::turnTo(int row)
{
    m_contents->setCurrentRow(row);
    m_view->setFocus();
}

QString HelpWindow::markdownOf(int row) const
{
    return row > 0 ? ManualView::markdownOf(manualPages().at(row - 1)) : KeyList::markdown(m_menus);
}

void HelpWindow::retitle()
{
    for (int row = 0; row < m_contents->count(); ++row)
        m_contents->item(row)->setText(markdownOf(row).section(u'\n', 0, 0).mid(2));
    const int place = m_view->verticalScrollBar()->value();
    m_view->display(markdownOf(m_contents->currentRow()));
    m_view->verticalScrollBar()->setValue(place);
}

void HelpWindow::follow(const QUrl& link)
{
    if (const qsizetype page = manualPages().indexOf(link.path()); page >= 0)
        turnTo(static_cast<int>(page) + 1);
    m_view->scrollToHeading(link.fragment());
}

/// Goes on through the later pages, and round to this one again.
void HelpWindow::findNext()
{
    const QString wanted = m_search->text().simplified();
    if (wanted.isEmpty() || m_view->find(wanted))
        return;
    const int current = m_contents->currentRow();
    for (int step = 1; step <= m_contents->count(); ++step) {
        const int row = (current + step) % m_contents->count();
        QTextDocument page;
        page.setMarkdown(markdownOf(row));
        if (!page.find(wanted).isNull()) {
            m_contents->setCurrentRow(row);
            m_view->moveCursor(QTextCursor::Start);
            m_view->find(wanted);
            return;
        }
    }
    setAnnouncedText(*m_note, tr("Not found."));
}

} // namespace kinetape

#include "ui/window/workspace.h"

#include "ui/instruments/finder_bar.h"
#include "ui/look/pixels.h"
#include "ui/motion/controls/model_tabs.h"
#include "ui/motion/pictures.h"
#include "ui/motion/transport/transport_bar.h"
#include "ui/widgets/card.h"
#include "ui/window/sidebar.h"

#include <QBoxLayout>

namespace kinetape {

Workspace::Workspace(Session& session, const Commands& commands)
    : m_session(session), m_commands(commands), m_sidebar(new Sidebar(session, commands))
{
    const Pixels px(font());
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeTopBar());
    layout->addWidget(divider());
    layout->addWidget(rowOfCards({m_sidebar, new Pictures(session, &commands, Selection::shownBy)}), 1);
    layout->addWidget(divider());
    layout->addWidget(new TransportBar(session, commands));
    // The lesson's column gives way on a small screen, so it must not keep the window from shrinking.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    content->setMinimumSize(px.whole(900), px.whole(500));
    setWidget(content);
    setMinimumSize(900, 500);

    connect(commands.find, &QAction::triggered, this, &Workspace::openFinder);
}

QWidget* Workspace::makeTopBar()
{
    const Pixels px(font());
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(px.whole(12), px.whole(3), px.whole(12), px.whole(7));
    layout->setSpacing(px.whole(6));
    layout->addWidget(new ModelTabs(m_session.document), 1);
    for (QAction* action : {m_commands.toggle(Option::HideAnswers), m_commands.predict, m_commands.present})
        layout->addWidget(new Button(Button::Look::Outlined, action));
    layout->addWidget(new Button(Button::Look::Primary, m_commands.exportCsv));
    return bar;
}

void Workspace::resizeEvent(QResizeEvent* event)
{
    widget()->resize(viewport()->size());
    QScrollArea::resizeEvent(event);
    m_sidebar->setWideLayout(width() >= Pixels(font())(1340));
}

void Workspace::openFinder()
{
    auto* finder = findChild<FinderBar*>();
    if (!finder) {
        finder = new FinderBar(m_session);
        auto* column = qobject_cast<QBoxLayout*>(widget()->layout());
        column->insertWidget(column->count() - 1, finder);
    }
    finder->open();
}

} // namespace kinetape

#include "ui/window/workspace.h"

#include "ui/controls/controls_card.h"
#include "ui/controls/model_tabs.h"
#include "ui/desk/pictures.h"
#include "ui/instruments/finder_bar.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/look/pixels.h"
#include "ui/measured/fit_panel.h"
#include "ui/transport/transport_bar.h"

#include <QBoxLayout>

namespace kinetape {

Workspace::Workspace(Session& session, const Commands& commands)
    : m_session(session), m_commands(commands), m_controls(new ControlsCard(session)), m_lessonCard(new Card),
      m_lessonColumn(new QWidget)
{
    const Pixels px(font());
    m_lessonCard->setFixedWidth(px.whole(264));
    auto* card = new QVBoxLayout(m_lessonCard);
    card->setContentsMargins(px.whole(Card::padding), px.whole(Card::padding), px.whole(2), px.whole(8));
    card->addWidget(scrolling(m_lessonColumn));
    auto* column = new QVBoxLayout(m_lessonColumn);
    column->setContentsMargins(0, 0, px.whole(10), 0);
    column->addStretch(1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeTopBar());
    layout->addWidget(divider());
    layout->addWidget(deskOf({m_lessonCard, m_controls, new Pictures(session, &commands, Selection::shownBy)}), 1);
    layout->addWidget(divider());
    layout->addWidget(new TransportBar(session, commands));
    // The lesson's column gives way on a small screen, so it must not keep the window from shrinking.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(px.whole(940), px.whole(520));

    connect(commands.find, &QAction::triggered, this, &Workspace::openFinder);
    connect(&session.document, &Document::edited, this, &Workspace::placeLesson);
    placeLesson();

    const auto offerFit = [this] {
        if (m_session.document.lesson().model == &measuredModel() && !findChild<FitPanel*>())
            m_controls->addToPage(measuredModel(), new FitPanel(m_session.document));
    };
    connect(&session.document, &Document::edited, this, offerFit);
    offerFit();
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

/// In a column of its own where there is room, and otherwise above the sliders.
void Workspace::placeLesson()
{
    const bool wanted = m_session.document.lesson().classwork.isSet();
    const bool roomy = width() >= Pixels(font())(1340);
    m_lessonCard->setVisible(wanted && roomy);
    if (wanted && !m_lesson)
        m_lesson = new LessonPanel(m_session.document, m_commands);
    if (!m_lesson)
        return;
    QBoxLayout* home = roomy ? qobject_cast<QBoxLayout*>(m_lessonColumn->layout()) : &m_controls->topOfColumn();
    if (home->indexOf(m_lesson) < 0)
        home->insertWidget(0, m_lesson);
    m_lesson->setVisible(wanted);
}

void Workspace::resizeEvent(QResizeEvent* /*event*/)
{
    placeLesson();
}

void Workspace::openFinder()
{
    auto* finder = findChild<FinderBar*>();
    if (!finder) {
        finder = new FinderBar(m_session);
        qobject_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, finder);
    }
    finder->open();
}

} // namespace kinetape

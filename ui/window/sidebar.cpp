#include "ui/window/sidebar.h"

#include "ui/lessons/lesson_panel.h"
#include "ui/look/pixels.h"
#include "ui/measured/fit_panel.h"
#include "ui/motion/controls/controls_card.h"
#include "ui/widgets/button.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>

namespace kinetape {

Sidebar::Sidebar(Session& session, const Commands& commands)
    : m_document(session.document), m_commands(commands),
      m_controls(new ControlsCard(session,
                                  [&session, &commands](const Source& source) {
                                      return source.measurement() ? new FitPanel(session.document, commands.typeTape)
                                                                  : nullptr;
                                  })),
      m_choice(new QWidget), m_toLesson(new Button(Button::Look::Outlined)),
      m_toValues(new Button(Button::Look::Outlined))
{
    const Pixels px(font());
    auto* choice = new QHBoxLayout(m_choice);
    choice->setContentsMargins(0, 0, 0, px.whole(6));
    for (Button* button : {m_toLesson, m_toValues}) {
        button->setCheckable(true);
        connect(button, &Button::clicked, this, [this, button] {
            m_prefersLesson = button == m_toLesson;
            refresh();
        });
        choice->addWidget(button);
    }
    choice->addStretch();

    auto* cards = new QHBoxLayout;
    cards->setSpacing(px.whole(10));
    cards->addWidget(m_controls);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_choice);
    layout->addLayout(cards, 1);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);

    connect(&m_document, &Document::opened, this, [this] {
        m_prefersLesson = true;
        refresh();
    });
    connect(&m_document, &Document::assignmentChanged, this, &Sidebar::refresh);
    onLanguageOrStyleChange(this, [this] {
        m_toLesson->setLabel(tr("Lesson"));
        m_toValues->setLabel(tr("Values and results"));
    });
    refresh();
}

void Sidebar::setWideLayout(bool roomy)
{
    m_isWideLayout = roomy;
    refresh();
}

void Sidebar::refresh()
{
    const bool isLesson = m_document.lesson().assignment.hasText();
    if (isLesson && !m_lesson)
        m_lesson = makeLessonCard();
    m_toLesson->setChecked(m_prefersLesson);
    m_toValues->setChecked(!m_prefersLesson);
    m_choice->setVisible(isLesson && !m_isWideLayout);
    m_controls->setVisible(!isLesson || m_isWideLayout || !m_prefersLesson);
    if (m_lesson)
        m_lesson->setVisible(isLesson && (m_isWideLayout || m_prefersLesson));
}

QWidget* Sidebar::makeLessonCard()
{
    const Pixels px(font());
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(px.whole(Card::padding - 1), px.whole(6), px.whole(8), 0);
    column->addWidget(new LessonPanel(m_document, m_commands));
    column->addStretch(1);

    auto* card = new Card;
    card->setFixedWidth(m_controls->width());
    card->setLayout(new QVBoxLayout);
    card->layout()->setContentsMargins(1, px.whole(8), 1, px.whole(8));
    card->layout()->addWidget(scrolling(content));
    qobject_cast<QBoxLayout*>(layout()->itemAt(1)->layout())->insertWidget(0, card);
    return card;
}

} // namespace kinetape

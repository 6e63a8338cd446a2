#include "ui/games/game_screen.h"

#include "ui/games/live_chart.h"
#include "ui/look/pixels.h"
#include "ui/motion/controls/parameter_row.h"
#include "ui/motion/pictures.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/button.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace kinetape {

using Phase = Match::Phase;

GameScreen::GameScreen(Match& match) : m_match(match), m_view(new GameView(m_match))
{
    auto* field = new Card;
    auto* stack = new QGridLayout(field);
    stack->addWidget(m_view, 0, 0);
    stack->addWidget(makeNotice(), 0, 0, Qt::AlignCenter);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(rowOfCards({makeSidebar(), field}));
    setFocusProxy(m_view);
}

void GameScreen::follow(QWidget* widget, const std::function<void()>& refresh)
{
    connect(&m_match, &Match::phaseChanged, widget, refresh);
    onLanguageOrStyleChange(widget, refresh);
}

Button* GameScreen::makeStudyButton()
{
    auto* study = new Button(Button::Look::Outlined);
    connect(study, &Button::clicked, this, [this] { emit studying(Source::of(m_match.recording())); });
    const auto refresh = [this, study] { study->setEnabled(m_match.game().recorder().times().size() > 0); };
    connect(&m_match, &Match::advanced, study, refresh);
    follow(study, [study, refresh] {
        study->setLabel(tr("Study this run"));
        refresh();
    });
    return study;
}

QWidget* GameScreen::makeSidebar()
{
    const Pixels px(font());
    QLabel* title = plainLabel(QPalette::WindowText, 16.0 / 13, QFont::DemiBold);
    QLabel* best = plainLabel(QPalette::PlaceholderText);
    title->setWordWrap(true);
    auto* pause = new Button(Button::Look::Chip);
    auto* restart = new Button(Button::Look::Chip);
    auto* trail = new Button(Button::Look::Chip);
    auto* charted = new Button(Button::Look::Chip);
    auto* chips = new FlowLayout(px.whole(5));
    auto* switches = new FlowLayout(px.whole(5));
    chips->addWidget(pause);
    chips->addWidget(restart);
    for (Button* toggle : {trail, charted}) {
        toggle->setCheckable(true);
        toggle->setChecked(true);
        switches->addWidget(toggle);
    }
    auto* chart = new LiveChart(m_match);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, px.whole(10), 0);
    column->setSpacing(px.whole(7));
    column->addWidget(title);
    column->addWidget(best);
    column->addLayout(chips);
    column->addWidget(divider());
    column->addLayout(switches);
    column->addWidget(chart);
    column->addWidget(divider());
    addSliders(*column);
    column->addStretch(1);

    auto* leave = new Button(Button::Look::Outlined);
    auto* footer = new FlowLayout(px.whole(5));
    footer->addWidget(makeStudyButton());
    footer->addWidget(leave);
    auto* card = new Card;
    card->setFixedWidth(px.whole(290));
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(px.whole(Card::padding), px.whole(Card::padding), px.whole(4), px.whole(12));
    layout->addWidget(scrolling(content), 1);
    layout->addLayout(footer);

    connect(pause, &Button::clicked, this,
            [this] { m_match.phase() == Phase::Playing ? m_match.pause() : m_match.play(); });
    connect(restart, &Button::clicked, &m_match, &Match::restart);
    connect(trail, &Button::toggled, m_view, &GameView::showTrail);
    connect(charted, &Button::toggled, chart, &QWidget::setVisible);
    connect(leave, &Button::clicked, this, &GameScreen::leaving);
    const auto showBest = [this, best] {
        best->setText(tr("%1: %2").arg(translated(m_match.kind().bestLabel)).arg(m_match.best()));
    };
    connect(&m_match, &Match::advanced, best, showBest);
    follow(card, [=, this] {
        title->setText(translated(m_match.kind().name));
        pause->setLabel(m_match.phase() == Phase::Playing ? tr("Pause (P)") : tr("Play (P)"));
        restart->setLabel(tr("Restart (R)"));
        trail->setLabel(tr("Ticker trail"));
        charted->setLabel(tr("Velocity chart"));
        leave->setLabel(tr("Leave"));
        showBest();
    });
    return card;
}

void GameScreen::addSliders(QBoxLayout& column)
{
    for (const Parameter& parameter : m_match.kind().parameters) {
        const Id id = parameter.id;
        const auto set = [this, id](const Value& value) {
            m_reasons.erase(id);
            m_match.change(id, value);
        };
        const auto refuse = [this, id](const Message& reason) {
            m_reasons[id] = reason;
            m_match.change(id, m_match.settings().value(id));
        };
        auto* row = new ParameterRow(
            parameter,
            {.value = [this, id] { return m_match.settings().value(id); },
             .set = set,
             .reason = [this, id] { return m_reasons.contains(id) ? std::optional(m_reasons.at(id)) : std::nullopt; },
             .refuse = refuse});
        connect(&m_match, &Match::phaseChanged, row, &ParameterRow::refresh);
        column.addWidget(row);
    }
}

QWidget* GameScreen::makeNotice()
{
    const Pixels px(font());
    QLabel* title = plainLabel(QPalette::WindowText, 22.0 / 13, QFont::DemiBold);
    QLabel* text = plainLabel(QPalette::WindowText, 14.0 / 13);
    auto* play = new Button(Button::Look::Primary);
    Button* study = makeStudyButton();
    connect(play, &Button::clicked, &m_match, &Match::play);

    auto* card = new Card;
    card->setFixedWidth(px.whole(380));
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(px.whole(24), px.whole(20), px.whole(24), px.whole(20));
    layout->setSpacing(px.whole(12));
    for (QLabel* label : {title, text}) {
        label->setWordWrap(true);
        label->setFixedWidth(px.whole(332));
        layout->addWidget(label);
    }
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play);
    buttons->addWidget(study);
    buttons->addStretch();
    layout->addLayout(buttons);

    follow(card, [=, this] {
        const Phase phase = m_match.phase();
        const auto ending = m_match.game().scoreboard().ending;
        title->setText(phase == Phase::Ready ? translated(m_match.kind().name)
                       : ending              ? tr("Game over")
                                             : tr("Paused"));
        setAnnouncedText(*text, ending ? ending->translated()
                                       : translated(m_match.kind().instructions).replace(u'\n', "\n\n"));
        play->setLabel(phase == Phase::Ready ? tr("Start (Space)")
                       : ending              ? tr("Play again (Enter)")
                                             : tr("Go on (Space)"));
        study->setVisible(phase != Phase::Ready);
        if (card->parentWidget())
            card->setVisible(phase != Phase::Playing);
    });
    return card;
}

void GameScreen::keyPressEvent(QKeyEvent* event)
{
    const int key = event->isAutoRepeat() ? 0 : event->key();
    const Phase phase = m_match.phase();
    // Space does not restart a finished game, or a late press would clear the score before it was seen.
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool starts = confirms || ((key == Qt::Key_Space || key == Qt::Key_P) && phase != Phase::Over);
    if (confirms && qobject_cast<QLineEdit*>(focusWidget()))
        m_view->setFocus(); // that Enter was for the number; the next key is for the game
    else if (phase == Phase::Playing && (key == Qt::Key_P || key == Qt::Key_Escape))
        m_match.pause();
    else if (phase != Phase::Playing && starts)
        m_match.play();
    else if (key == Qt::Key_R)
        m_match.restart();
    else if (key == Qt::Key_Escape)
        emit leaving();
}

} // namespace kinetape

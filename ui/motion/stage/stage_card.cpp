#include "ui/motion/stage/stage_card.h"

#include "ui/motion/stage/kept_bar.h"
#include "ui/motion/stage/stage_switches.h"
#include "ui/motion/stage/stage_view.h"
#include "ui/motion/stage/twin_bar.h"
#include "ui/widgets/button.h"

#include <QBoxLayout>

namespace kinetape {

StageCard::StageCard(Session& session, const Commands* commands) : m_readouts(new StageReadouts(session))
{
    const Pixels px(font());
    auto* numbers = new QHBoxLayout;
    numbers->addWidget(m_readouts, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(padding), px.whole(12), px.whole(padding), px.whole(8));
    layout->setSpacing(px.whole(5));
    layout->addLayout(numbers);
    layout->addWidget(new StageView(session), 1);
    if (commands) {
        numbers->addWidget(new Button(Button::Look::Chip, commands->fit), 0, Qt::AlignTop);
        addControls(*layout, session, *commands);
    }
}

void StageCard::addControls(QBoxLayout& column, Session& session, const Commands& commands)
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(new StageSwitches(session.document, commands), 1);
    heading->addWidget(new Button(Button::Look::Chip, commands.keepRun), 0, Qt::AlignTop);
    column.insertLayout(0, heading);

    auto* kept = new KeptBar(session.document, commands);
    auto* twin = new TwinBar(session);
    column.addWidget(kept);
    column.addWidget(twin);
    const auto refresh = [=, &session] {
        kept->setVisible(!session.document.lesson().experiment.kept.empty());
        twin->setVisible(session.has(Option::Twin));
    };
    connect(&session.document, &Document::runsChanged, this, refresh);
    refresh();
}

void StageCard::resized()
{
    m_readouts->setFontScale(width() >= Pixels(font())(520) ? 16.0 / 13 : 14.0 / 13);
    m_readouts->refresh();
}

} // namespace kinetape

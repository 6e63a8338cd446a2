#include "ui/stage/stage_card.h"

#include "ui/stage/kept_bar.h"
#include "ui/stage/stage_view.h"
#include "ui/stage/twin_bar.h"
#include "ui/widgets/button.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>

namespace kinetape {

StageCard::StageCard(Session& session, const Commands& commands)
    : m_session(session), m_readouts(new ReadoutRow),
      m_components(new Button(Button::Look::Chip, commands.toggle(Option::Components))),
      m_twin(new TwinBar(session.document)), m_kept(new KeptBar(session.document, commands))
{
    const Pixels px(font());
    m_readouts->setObjectName("readouts");
    auto* chips = new FlowLayout(px.whole(5));
    chips->addWidget(new Button(Button::Look::Chip, commands.toggle(Option::VelocityArrow)));
    chips->addWidget(new Button(Button::Look::Chip, commands.toggle(Option::AccelerationArrow)));
    chips->addWidget(m_components);
    chips->addWidget(new Button(Button::Look::Chip, commands.toggle(Option::Path)));

    auto* heading = new QHBoxLayout;
    heading->addLayout(chips, 1);
    heading->addWidget(new Button(Button::Look::Chip, commands.keepRun), 0, Qt::AlignTop);
    auto* numbers = new QHBoxLayout;
    numbers->addWidget(m_readouts, 1);
    numbers->addWidget(new Button(Button::Look::Chip, commands.fit), 0, Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(padding), px.whole(12), px.whole(padding), px.whole(8));
    layout->setSpacing(px.whole(5));
    layout->addLayout(heading);
    layout->addLayout(numbers);
    layout->addWidget(new StageView(session), 1);
    layout->addWidget(m_kept);
    layout->addWidget(m_twin);

    connect(&session.document, &Document::runsChanged, this, &StageCard::reflect);
    connect(&session.playback, &Playback::timeChanged, this, [this] { m_readouts->display(m_session.now()); });
    keepFresh(this, [this] { reflect(); });
}

void StageCard::resized()
{
    m_readouts->setTypeSize(width() >= Pixels(font())(520) ? 16.0 / 13 : 14.0 / 13);
    reflect();
}

void StageCard::reflect()
{
    const Run& run = m_session.document.run();
    m_components->setVisible(run.axes.size() > 1);
    m_kept->setVisible(!m_session.document.lesson().kept.empty());
    m_twin->setVisible(m_session.has(Option::Twin));

    std::vector<Readout> readouts;
    const auto add = [&](Quantity quantity) {
        readouts.push_back({quantity, Words::symbolOf(quantity, run), withUnit({}, quantity.unit())});
    };
    add({Measure::Time});
    for (const Axis axis : run.axes)
        add({Measure::Position, axis});
    add(run.axes.size() > 1 ? Quantity{Measure::Speed} : Quantity{Measure::Velocity, run.axes.front()});
    if (m_session.has(Option::Displacement))
        add({Measure::Displacement});
    if (m_session.has(Option::Distance))
        add({Measure::Distance});
    m_readouts->setReadouts(m_session.document.runs().front().run, readouts);
    m_readouts->display(m_session.now());
}

} // namespace kinetape

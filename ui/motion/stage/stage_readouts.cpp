#include "ui/motion/stage/stage_readouts.h"

#include "ui/widgets/refresh.h"

namespace kinetape {

StageReadouts::StageReadouts(const Session& session) : m_session(session)
{
    setObjectName("readouts");
    connect(&session.document, &Document::runsChanged, this, &StageReadouts::refresh);
    connect(&session.playback, &Playback::timeChanged, this, [this] { display(m_session.now()); });
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

void StageReadouts::refresh()
{
    const Run& run = m_session.document.run();
    std::vector<Readout> readouts;
    const auto add = [&](Quantity quantity) {
        if (!m_session.document.lesson().conceals(quantity.measure))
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
    setReadouts(m_session.document.runs().front().run, readouts);
    display(m_session.now());
}

} // namespace kinetape

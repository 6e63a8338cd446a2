#include "ui/motion/stage/stage_readouts.h"

#include "ui/widgets/refresh.h"

namespace kinetape {

StageReadouts::StageReadouts(const Session& session) : m_session(session)
{
    setObjectName("readouts");
    connect(&session.document, &Document::runsChanged, this, &StageReadouts::refresh);
    connect(&session.playback, &Playback::timeChanged, this, &StageReadouts::displayNow);
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

void StageReadouts::refresh()
{
    const Disclosure& disclosure = m_session.disclosure();
    std::vector<Readout> readouts{{disclosure.formatOf({Measure::Time}), withUnit({}, unit::second)}};
    const auto add = [&](Measure measure) {
        for (const Quantity quantity :
             disclosure.shows(measure) ? disclosure.componentsOf({measure}) : std::vector<Quantity>())
            readouts.push_back({disclosure.formatOf(quantity), withUnit({}, quantity.unit())});
    };
    add(Measure::Position);
    add(disclosure.isPlanar() ? Measure::Speed : Measure::Velocity);
    if (m_session.has(Option::Displacement))
        add(Measure::Displacement);
    if (m_session.has(Option::Distance))
        add(Measure::Distance);
    setReadouts(readouts);
    displayNow();
}

void StageReadouts::displayNow()
{
    display([now = m_session.now()](Quantity quantity) { return now.valueOf(quantity); });
}

} // namespace kinetape

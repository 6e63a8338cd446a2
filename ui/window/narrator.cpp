#include "ui/window/narrator.h"

#include "ui/widgets/accessible_view.h"
#include "ui/widgets/announce.h"

namespace kinetape {

Narrator::Narrator(const Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window)
{
    m_stateTimer.setSingleShot(true);
    connect(&m_stateTimer, &QTimer::timeout, this, &Narrator::readState);
    connect(&session.playback, &Playback::timeChanged, this, &Narrator::follow);
    connect(&session.playback, &Playback::modeChanged, this, &Narrator::noteMode);
    // When an edit moves the playhead, the state is not read out, so that the edited value is heard.
    connect(&session.document, &Document::runsChanged, &m_stateTimer, &QTimer::stop);
}

void Narrator::noteMode()
{
    const bool isPlaying = m_session.playback.isPlaying();
    if (isPlaying)
        m_stateTimer.stop();
    else if (m_wasPlaying)
        m_stateTimer.start();
    m_wasPlaying = isPlaying;
}

void Narrator::follow(double time)
{
    const double before = std::exchange(m_time, time);
    if (!m_session.playback.isPlaying()) {
        m_stateTimer.start();
        return;
    }
    const auto passed = eventsBetween(m_session.now().events(), {std::min(before, time), time});
    const double now = m_session.playback.clock()();
    if (passed.empty() || now < m_quietUntil)
        return;
    constexpr double timeToSayIt = 0.7; // s; events that come any quicker would only queue up
    m_quietUntil = now + timeToSayIt;
    announce(*m_window, tr("%1 at %2", "an event and its time")
                            .arg(namesOf(passed.subspan(eventsBefore(passed, passed.back().time).size())),
                                 m_session.disclosure().formatOf({Measure::Time}).amount(passed.back().time)));
}

/// Announces the current state. If a chart or the tape has the focus, its description is used.
void Narrator::readState()
{
    const auto* focused = dynamic_cast<const AccessibleView*>(m_window->focusWidget());
    const bool isPicture =
        focused && (focused->role() == QAccessible::Chart || focused->role() == QAccessible::Graphic);
    const std::span<const Event> events = m_session.now().events();
    const auto fromNow = events.subspan(eventsBefore(events, m_time).size());
    const QString happening = namesOf(fromNow.first(fromNow.size() - eventsAfter(fromNow, m_time).size()));
    const QString state = isPicture ? focused->description().section(u'\n', 0, 0) : m_session.now().describe();
    announce(*m_window,
             happening.isEmpty() ? state : tr("%1. %2", "an event and the state then").arg(happening, state));
}

QString Narrator::namesOf(std::span<const Event> events)
{
    QStringList names;
    for (const Event& event : events)
        names += translated(event.kind->name);
    names.removeDuplicates();
    return names.join(", ");
}

} // namespace kinetape

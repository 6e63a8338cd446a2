#include "ui/state/time_window.h"

#include "core/analysis/curve.h"
#include "core/analysis/round_numbers.h"

namespace kinetape {

TimeWindow::TimeWindow(const Document& document, const Playback& playback) : m_document(document), m_playback(playback)
{
    connect(&playback, &Playback::timeChanged, this, &TimeWindow::turnTo);
    choose();
}

void TimeWindow::follow(Change change)
{
    if (resetsView(change))
        m_chosenSpan.reset();
    choose();
}

void TimeWindow::zoom(int steps)
{
    if (steps == 0)
        return;
    constexpr double briefest = 0.001;
    double span = m_whole ? roundUp125(m_times.size()) : m_span;
    for (int step = 0; step < std::abs(steps); ++step)
        span = roundUp125(std::max(briefest, span * (steps > 0 ? 0.39 : 1.1)));
    m_chosenSpan = span < m_playback.duration() ? span : infinity;
    choose();
}

void TimeWindow::copyViewOf(const TimeWindow& other)
{
    m_chosenSpan = other.m_chosenSpan;
    choose();
}

void TimeWindow::choose()
{
    const double duration = m_playback.duration();
    double readable = infinity;
    for (const ShownRun& shown : m_document.disclosure().runsToDraw())
        readable = shown.isCompanion() ? readable : std::min(readable, readableSpan(*shown.run));
    m_span = m_chosenSpan.value_or(readable);
    m_whole = m_span >= duration;
    m_times = m_whole ? Range{0, duration > 1e-9 ? duration : 1} : Range{};
    if (m_whole)
        emit changed();
    else
        turnTo(m_playback.time());
}

void TimeWindow::turnTo(double time)
{
    if (m_whole || m_times.contains(time))
        return;
    const double lastPage = std::ceil(m_playback.duration() / m_span - 1e-9) - 1;
    const double page = std::min(std::floor(time / m_span), lastPage);
    m_times = {std::min(time, page * m_span), std::max(time, (page + 1) * m_span)};
    emit changed();
}

} // namespace kinetape

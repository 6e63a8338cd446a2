#include "ui/games/match.h"

#include "core/analysis/run_labels.h"
#include "ui/system/settings.h"

#include <QRandomGenerator>

namespace kinetape {

Match::Match(const GameKind& kind, Clock clock, QObject* parent)
    : QObject(parent), m_kind(kind), m_settings(kind.defaults()), m_clock(std::move(clock)),
      m_best(readSetting(bestKey()).toInt())
{
    connect(&m_frames, &FrameTimer::tick, this, &Match::tick);
    restart();
}

Recording Match::recording() const
{
    Recording made = m_game->recording();
    for (const Parameter& parameter : m_kind.parameters) {
        if (const Value& value = m_settings.value(parameter.id); value != parameter.initial)
            made.title += " · " + translated(parameter.label) + u' ' + valueLabel(parameter, value);
    }
    return made;
}

void Match::play()
{
    if (m_phase == Phase::Over)
        restart();
    m_steppedTo = m_clock();
    enter(Phase::Playing);
}

void Match::pause()
{
    if (m_phase == Phase::Playing)
        enter(Phase::Paused);
}

void Match::restart()
{
    m_game = m_kind.start(m_settings, QRandomGenerator::global()->generate());
    enter(Phase::Ready);
    emit advanced();
}

void Match::change(Id id, const Value& value)
{
    const bool differs = value != m_settings.value(id);
    m_settings.set(id, value);
    differs ? restart() : enter(m_phase);
}

void Match::enter(Phase phase)
{
    m_phase = phase;
    controls = {};
    m_tilt.reset();
    m_frames.stop();
    if (phase == Phase::Playing) {
        m_frames.start();
        if (m_kind.usesTilt)
            m_tilt.emplace();
    }
    emit phaseChanged();
}

void Match::tick()
{
    // After a stall the game goes on from where it was, instead of jumping ahead.
    constexpr double longestFrame = 0.25; // s
    const double now = m_clock();
    m_steppedTo = std::max(m_steppedTo, now - longestFrame);
    controls.tilt = m_tilt ? m_tilt->direction() : 0;
    for (; m_steppedTo + gameStep / 2 <= now; m_steppedTo += gameStep) {
        m_game->step(controls);
        controls.acts = controls.centres = false;
    }
    if (const int score = m_game->scoreboard().score; score > m_best) {
        m_best = score;
        writeSetting(bestKey(), score);
    }
    emit advanced();
    if (m_game->isOver())
        enter(Phase::Over);
}

} // namespace kinetape

// One game being played: its values, its clock, whether it is paused, and its best score.
#pragma once

#include "core/games/game.h"
#include "ui/state/frame_timer.h"
#include "ui/system/tilt.h"

namespace kinetape {

class Match : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Ready, Playing, Paused, Over };

    Match(const GameKind& kind, Clock clock, QObject* parent);

    const GameKind& kind() const { return m_kind; }
    const Game& game() const { return *m_game; }
    const Settings& settings() const { return m_settings; }
    Phase phase() const { return m_phase; }
    /// The game so far, named with whichever sliders are not at their defaults.
    Recording recording() const;
    int best() const { return m_best; }

    /// The player's input for the next steps.
    Controls controls;

    /// Starts or resumes the game. If it is over, this begins another.
    void play();
    void pause();
    void restart();
    /// The rules cannot change in the middle of a game, so this restarts it.
    void change(Id id, const Value& value);

signals:
    void phaseChanged();
    void advanced();

private:
    void enter(Phase phase);
    void tick();
    QString bestKey() const { return "games/best/" + toQString(m_kind.id); }

    const GameKind& m_kind;
    Settings m_settings;
    std::unique_ptr<Game> m_game;
    Phase m_phase = Phase::Ready;
    Clock m_clock;
    double m_steppedTo = 0; // on the clock
    FrameTimer m_frames;
    std::optional<Tilt> m_tilt;
    int m_best;
};

} // namespace kinetape

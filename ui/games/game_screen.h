// The shell that every game shares: its sliders, its field, and the card for starting, pausing and game over.
#pragma once

#include "core/runs/source.h"
#include "ui/games/game_view.h"

class QBoxLayout;

namespace kinetape {

class Button;

class GameScreen : public QWidget {
    Q_OBJECT

public:
    explicit GameScreen(Match& match);

    const Match& match() const { return m_match; }

signals:
    void studying(const kinetape::Source& recording);
    void leaving();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSidebar();
    void addSliders(QBoxLayout& column);
    QWidget* makeNotice();
    Button* makeStudyButton();
    /// `refresh` runs whenever the game's phase or the language changes.
    void follow(QWidget* widget, const std::function<void()>& refresh);

    Match& m_match;
    GameView* m_view;
    std::map<Id, Message> m_reasons;
};

} // namespace kinetape

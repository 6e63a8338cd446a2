// The playing field: draws the game under its score, and turns keys, mouse and touch into its controls.
#pragma once

#include "ui/games/match.h"
#include "ui/state/projection.h"
#include "ui/widgets/accessible_view.h"

#include <QWidget>

#include <set>

namespace kinetape {

class GameView : public QWidget, public AccessibleView {
    Q_OBJECT

public:
    explicit GameView(Match& match);

    void showTrail(bool shown);

    QAccessible::Role role() const override { return QAccessible::Animation; }
    QString description() const override;
    Projection projection() const { return projectionFor(m_match.game().picture().view); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void focusOutEvent(QFocusEvent* event) override;

private:
    Projection projectionFor(const Box& view) const;
    void drawScoreboard(QPainter& painter, const QRectF& field) const;
    void steer();
    void onGameAdvanced();

    Match& m_match;
    bool m_showsTrail = true;
    std::set<int> m_held;
    std::set<int> m_tapped; // keys pressed since the last frame, so that the briefest press still counts
};

} // namespace kinetape

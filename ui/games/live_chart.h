// The velocity over the last few seconds of a game.
#pragma once

#include "ui/games/match.h"
#include "ui/plot/chart.h"

#include <QWidget>

namespace kinetape {

class LiveChart : public QWidget {
    Q_OBJECT

public:
    explicit LiveChart(const Match& match);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Match& m_match;
    Chart m_chart;
    double m_reach = 0; // the extent of the value axis, which only grows during a game
};

} // namespace kinetape

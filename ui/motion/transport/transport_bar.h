// The bottom bar: play and step buttons, the timeline, the time, the speed and Loop.
#pragma once

#include "ui/motion/controls/commands.h"

#include <QWidget>

namespace kinetape {

class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Session& session, const Commands& commands);

private:
    static QWidget* makeClock(Session& session);
    static QWidget* makeSpeedChoice(Playback& playback);
};

} // namespace kinetape

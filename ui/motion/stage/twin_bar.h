// The frame rate of the frame-by-frame twin, and how wrong the twin is.
#pragma once

#include "ui/state/session.h"

#include <QLabel>

namespace kinetape {

class TwinBar : public QWidget {
    Q_OBJECT

public:
    explicit TwinBar(Session& session);
};

} // namespace kinetape

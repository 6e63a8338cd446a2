// The time, position and velocity, above the stage.
#pragma once

#include "ui/state/session.h"
#include "ui/widgets/readout_row.h"

namespace kinetape {

class StageReadouts : public ReadoutRow {
    Q_OBJECT

public:
    explicit StageReadouts(const Session& session);

    void refresh();

private:
    void displayNow();

    const Session& m_session;
};

} // namespace kinetape

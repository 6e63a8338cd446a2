// The stage under its readouts and, if it is given commands, among its switches.
#pragma once

#include "ui/motion/controls/commands.h"
#include "ui/motion/stage/stage_readouts.h"
#include "ui/widgets/card.h"

class QBoxLayout;

namespace kinetape {

class StageCard : public Card {
    Q_OBJECT

public:
    StageCard(Session& session, const Commands* commands);

protected:
    void resized() override;

private:
    void addControls(QBoxLayout& column, Session& session, const Commands& commands);

    StageReadouts* m_readouts;
};

} // namespace kinetape

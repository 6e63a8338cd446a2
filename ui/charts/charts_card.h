// The right column: position, velocity and acceleration on one time axis.
#pragma once

#include "ui/controls/commands.h"
#include "ui/widgets/card.h"

namespace kinetape {

class ChartsCard : public Card {
    Q_OBJECT

public:
    ChartsCard(Session& session, const Commands& commands);

private:
    QLayout* makeFooter(const Commands& commands);
};

} // namespace kinetape

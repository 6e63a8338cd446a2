// The right column: position, velocity and acceleration on one time axis.
#pragma once

#include "ui/motion/controls/commands.h"
#include "ui/widgets/card.h"

namespace kinetape {

class ChartsCard : public Card {
    Q_OBJECT

public:
    /// Without commands it has no buttons or fields.
    ChartsCard(Session& session, const Commands* commands, const std::function<bool(Measure)>& wanted);

private:
    QWidget* makeShowButton(const Commands& commands);
};

} // namespace kinetape

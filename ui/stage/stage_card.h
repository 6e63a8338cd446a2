// The stage with its switches and its line of readouts.
#pragma once

#include "ui/controls/commands.h"
#include "ui/widgets/card.h"
#include "ui/widgets/readout_row.h"

namespace kinetape {

class StageCard : public Card {
    Q_OBJECT

public:
    StageCard(Session& session, const Commands& commands);

protected:
    void resized() override;

private:
    void reflect();

    Session& m_session;
    ReadoutRow* m_readouts;
    QWidget* m_components;
    QWidget* m_twin;
    QWidget* m_kept;
};

} // namespace kinetape

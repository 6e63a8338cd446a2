// The paper tape of each body under one heading, with the choice of axis.
#pragma once

#include "ui/motion/controls/commands.h"
#include "ui/motion/tape/tape_view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"

namespace kinetape {

class TapeCard : public Card {
    Q_OBJECT

public:
    /// Without commands it has no buttons.
    TapeCard(Session& session, const Commands* commands);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitTapesToBodies();
    void refresh();
    void writeCaption();

    Session& m_session;
    bool m_hasButtons;
    QLabel* m_title;
    QLabel* m_caption;
    std::map<Axis, Button*> m_axisChips;
    std::vector<TapeView*> m_tapes; // one for each body; spare ones are hidden
};

} // namespace kinetape

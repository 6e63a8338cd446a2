// The paper tape under its heading, with the choice of axis.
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
    void refresh();
    void writeCaption();

    Session& m_session;
    bool m_hasButtons;
    QLabel* m_title;
    QLabel* m_caption;
    std::map<Axis, Button*> m_axisChips;
    TapeView* m_tape;
};

} // namespace kinetape

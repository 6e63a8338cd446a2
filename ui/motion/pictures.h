// The stage, the tape and the charts, as the window, a presentation and an exported figure all have them.
#pragma once

#include "ui/motion/controls/commands.h"
#include "ui/widgets/card.h"

namespace kinetape {

/// Which of the pictures are shown.
struct Selection {
    bool stage = true;
    bool tape = true;
    std::set<Measure> charts;

    static Selection shownBy(const Lesson& lesson);
    static Selection presentedBy(const Lesson& lesson);
};

class Pictures : public QWidget {
    Q_OBJECT

public:
    /// Without commands, the cards have no buttons.
    Pictures(Session& session, const Commands* commands, std::function<Selection(const Lesson&)> select);

private:
    void refresh();

    Session& m_session;
    std::function<Selection(const Lesson&)> m_select;
    QWidget* m_middle;
    Card* m_stage;
    Card* m_tape;
    Card* m_charts;
    Card* m_predict = nullptr; // built on first use
};

/// Names the kept runs, where there are no chips to do so.
QWidget* keyToKeptRuns(const Document& document);

/// The background on which cards lie, with the same gap round them as between them.
QWidget* rowOfCards(std::initializer_list<QWidget*> columns);

} // namespace kinetape

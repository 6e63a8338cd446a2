// Takes the charts' place during a prediction: what to predict, the pad or the target, and the verdict.
#pragma once

#include "ui/state/session.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"

class QComboBox;

namespace kinetape {

class PredictCard : public Card {
    Q_OBJECT

public:
    explicit PredictCard(Session& session);

private:
    QWidget* makeTargetControls();
    void refresh();
    void listChoices();
    void showVerdict();
    void choose(int index);
    void act();
    void placeTarget();
    void noteLanding();

    Session& m_session;
    std::vector<Quantity> m_quantities;
    QLabel* m_title;
    QComboBox* m_choice;
    QLabel* m_task;
    QWidget* m_pad;
    QWidget* m_targetControls;
    QLabel* m_score;
    QLabel* m_remark;
    Button* m_clear;
    Button* m_act;
    bool m_inFlight = false;
};

} // namespace kinetape

// Asks when a quantity reaches a value, and lists the times.
#pragma once

#include "core/runs/quantity.h"
#include "ui/state/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListView;

namespace kinetape {

class FoundTimes;
class NumberField;

class FinderBar : public QWidget {
    Q_OBJECT

public:
    explicit FinderBar(Session& session);

    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void listQuantities();
    void search();
    void goToNext();

    Session& m_session;
    std::vector<Quantity> m_quantities;
    QComboBox* m_quantity;
    NumberField* m_value;
    QLabel* m_verdict;
    QListView* m_list;
    FoundTimes* m_found;
};

} // namespace kinetape

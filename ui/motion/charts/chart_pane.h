// One chart, with its title and the values at the cursor above it, and its tools' measurements below.
#pragma once

#include "ui/motion/charts/chart_view.h"
#include "ui/widgets/readout_row.h"

#include <QLabel>

namespace kinetape {

class ChartPane : public QWidget {
    Q_OBJECT

public:
    /// For position, velocity, acceleration or total energy. It is hidden unless it is `wanted`.
    ChartPane(Session& session, Measure measure, std::function<bool(Measure)> wanted);

    /// For menus.
    static QString nameOf(Measure chart);

private:
    void refresh();
    void display();
    QString title() const;

    Session& m_session;
    Measure m_measure;
    std::function<bool(Measure)> m_wanted;
    QLabel* m_title;
    ReadoutRow* m_key;
    ChartView* m_view;
    ReadoutRow* m_slopes;
    QLabel* m_notes;
};

} // namespace kinetape

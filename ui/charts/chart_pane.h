// A chart under its title and its key, which gives the values at the cursor.
#pragma once

#include "ui/charts/chart_view.h"
#include "ui/widgets/readout_row.h"

#include <QLabel>

namespace kinetape {

class ChartPane : public QWidget {
    Q_OBJECT

public:
    /// For position, velocity or acceleration.
    ChartPane(Session& session, TimeWindow& window, Measure measure);

private:
    void reflect();
    QString title() const;
    std::vector<Quantity> quantitiesOf(const Run& run) const;

    Session& m_session;
    Measure m_measure;
    QLabel* m_title;
    ReadoutRow* m_key;
    ChartView* m_view;
};

} // namespace kinetape

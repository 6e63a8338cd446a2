// A chart under its title and its key, which gives the values at the cursor, and over what its tools measure.
#pragma once

#include "ui/charts/chart_view.h"
#include "ui/widgets/readout_row.h"

#include <QLabel>

namespace kinetape {

class ChartPane : public QWidget {
    Q_OBJECT

public:
    /// For position, velocity, acceleration or total energy. It is hidden unless `option` is on.
    ChartPane(Session& session, TimeWindow& window, Measure measure, std::optional<Option> option);

private:
    void reflect();
    void display();
    QString title() const;

    Session& m_session;
    Measure m_measure;
    std::optional<Option> m_option;
    QLabel* m_title;
    ReadoutRow* m_key;
    ChartView* m_view;
    ReadoutRow* m_slopes;
    QLabel* m_notes;
};

} // namespace kinetape

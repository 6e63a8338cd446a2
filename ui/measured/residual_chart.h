// The residuals of the fit. A pattern in them means that the fitted shape is wrong.
#pragma once

#include "ui/plot/chart.h"
#include "ui/state/document.h"

#include <QWidget>

namespace kinetape {

class ResidualChart : public QWidget {
public:
    explicit ResidualChart(const Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Document& m_document;
    Chart m_chart;
};

} // namespace kinetape

// The fit of the measurements between the markers: its shape, its numbers, its residuals, and the matching model.
#pragma once

#include "ui/state/document.h"

#include <QWidget>

namespace kinetape {

class FitPanel : public QWidget {
    Q_OBJECT

public:
    FitPanel(Document& document, QAction* typeTape);

private:
    QString numbers() const;
    void setModel();
    /// Lets any kept measurement change places with the one that is fitted.
    QWidget* makeRunChoice();

    Document& m_document;
};

} // namespace kinetape

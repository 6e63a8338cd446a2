// The fit of the measurements between the markers: its shape, its numbers, its residuals, and the matching model.
#pragma once

#include "ui/state/document.h"

#include <QWidget>

namespace kinetape {

class FitPanel : public QWidget {
    Q_OBJECT

public:
    explicit FitPanel(Document& document);

private:
    QString numbers() const;
    void setModel();

    Document& m_document;
};

} // namespace kinetape

// Asks how many worksheets to make, and on which paper.
#pragma once

#include "ui/export/print/worksheet_pdf.h"

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace kinetape {

class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    explicit WorksheetDialog(QWidget* parent);

    WorksheetOptions order() const;

private:
    QSpinBox* m_versions = new QSpinBox;
    QSpinBox* m_seed = new QSpinBox;
    QComboBox* m_paper = new QComboBox;
};

} // namespace kinetape

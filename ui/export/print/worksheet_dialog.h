// Asks how many worksheets to make, and on which paper.
#pragma once

#include "ui/export/print/worksheet_pdf.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace kinetape {

class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(QWidget* parent, bool suggestsKey);

    WorksheetOptions options() const;

private:
    QSpinBox* m_versions = new QSpinBox;
    QSpinBox* m_seed = new QSpinBox;
    QComboBox* m_paper = new QComboBox;
    QCheckBox* m_key = new QCheckBox;
};

} // namespace kinetape

// For typing in a paper tape: its positions or its gaps, and the timer's rate.
#pragma once

#include "ui/measured/measurement_form.h"

class QPlainTextEdit;

namespace kinetape {

class TapeDialog : public MeasurementForm {
    Q_OBJECT

public:
    explicit TapeDialog(QWidget* parent);

    Measurement measurement() const override;

private:
    TapeDialog(QPlainTextEdit* numbers, QWidget* parent);
    QString summaryOf(const Measurement& made) const override;

    QPlainTextEdit* m_numbers;
    QComboBox* m_meaning;
    QComboBox* m_unit;
    NumberField* m_rate;
    NumberField* m_every;
};

} // namespace kinetape

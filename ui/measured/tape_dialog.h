// For typing in a paper tape: its positions or its gaps, and the timer's rate. One typed before can be corrected.
#pragma once

#include "ui/measured/measurement_form.h"

#include <QTimer>

class QPlainTextEdit;

namespace kinetape {

class TapeDialog : public MeasurementForm {
    Q_OBJECT

public:
    TapeDialog(const TypedTape& start, QWidget* parent);

    /// Throws a `Refusal`.
    Measurement measurement() const;
    /// Asks before closing if that would lose what was typed.
    void reject() override;

private:
    TapeDialog(QPlainTextEdit* numbers, const TypedTape& start, QWidget* parent);
    void preview() override;
    void restoreDraft();
    void keepDraft();

    QTimer m_pause; // fires after a pause in the typing, to save a draft
    QString m_startNumbers;
    QPlainTextEdit* m_numbers;
    QComboBox* m_meaning;
    QComboBox* m_unit;
    NumberField* m_rate;
    NumberField* m_every;
};

} // namespace kinetape

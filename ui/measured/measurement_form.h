// A dialog that makes a measurement from its fields, and says as they change what it would make, or why not.
#pragma once

#include "core/models/measured.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace kinetape {

class NumberField;

class MeasurementForm : public QDialog {
    Q_OBJECT

public:
    /// Throws a `Refusal`.
    virtual Measurement measurement() const = 0;

protected:
    /// `top` goes above the fields.
    MeasurementForm(const QString& title, QWidget* top, QWidget* parent);

    void addRow(const QString& label, const QList<QWidget*>& controls);
    QComboBox* makeChoice(const QString& name, const QStringList& items) const;
    NumberField* makeNumber(const QString& name, const char* unit, double value) const;
    static double valueIn(const NumberField& field, Range limits);

    void preview();
    virtual QString summaryOf(const Measurement& made) const = 0;

private:
    QFormLayout* m_form;
    QLabel* m_status;
    QPushButton* m_use;
};

} // namespace kinetape

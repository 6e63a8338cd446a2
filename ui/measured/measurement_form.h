// A dialog that makes a measurement from its fields, and says as they change what it would make, or why not.
#pragma once

#include "core/runs/solve.h"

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
    /// Does nothing while the fields make no measurement.
    void accept() override;

    void addRow(const QString& label, const QList<QWidget*>& controls);
    /// Shows or hides the row that starts with this control.
    void setRowShown(QWidget* control, bool shown);
    QComboBox* makeChoice(const QString& name, const QStringList& items) const;
    NumberField* makeNumber(const QString& name, const char* unit, std::optional<double> value) const;
    static double valueIn(const NumberField& field, Range limits);

    /// Called when a field changes. It must lead to a call of `report`.
    virtual void preview() = 0;

protected:
    /// `top` goes above the fields.
    MeasurementForm(const QString& title, QWidget* top, QWidget* parent);

    void report(const QString& summary, bool isUsable);
    void setUsable(bool isUsable);

private:
    QFormLayout* m_form;
    QHash<QWidget*, int> m_rows; // by their first controls
    QLabel* m_status;
    QPushButton* m_use;
};

} // namespace kinetape

// The preview of a table: which columns were taken for what, in which units, and the means to change that.
#pragma once

#include "core/tables/columns.h"
#include "ui/measured/measurement_form.h"

class QCheckBox;

namespace kinetape {

class ImportDialog : public MeasurementForm {
    Q_OBJECT

public:
    ImportDialog(QString title, std::shared_ptr<const Table> table, QWidget* parent);

    Measurement measurement() const override;

private:
    struct AxisControls {
        QComboBox* column;
        QComboBox* unit;
        NumberField* origin;
        QCheckBox* flip;
    };

    static QWidget* makeGlimpse(const Table& table);
    QComboBox* makeColumnChoice(const QString& name, const QString& none);
    AxisControls addAxis(const QString& name);
    void guess();
    /// Chooses the unit that a column's heading gives, and shows the fields that now matter.
    void follow(const QComboBox& column, QComboBox& unit);
    void showWhatMatters();
    const Column* columnIn(const QComboBox& box) const;
    std::vector<Samples> runs() const;
    QString summaryOf(const Measurement& made) const override;

    QString m_title;
    std::shared_ptr<const Table> m_table;
    QComboBox* m_time;
    QComboBox* m_timeUnit;
    NumberField* m_rate;
    std::array<AxisControls, 2> m_axes{};
    NumberField* m_pixels;
    QComboBox* m_run;
};

} // namespace kinetape

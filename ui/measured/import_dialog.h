// The preview of a table: what becomes of each row, which columns were taken for what, and the means to change that.
#pragma once

#include "ui/measured/measurement_form.h"
#include "ui/measured/preview_worker.h"

class QCheckBox;

namespace kinetape {

class PlainTable;
class PreviewRows;

class ImportDialog : public MeasurementForm {
    Q_OBJECT

public:
    /// It takes over the worker, whose `first` preview it shows.
    ImportDialog(PreviewWorker* worker, const SharedPreview& first, QWidget* parent);

    const ImportPreview& shown() const { return *m_shown; }
    /// Waits for the preview of the latest choices.
    void accept() override;

private:
    struct AxisControls {
        QComboBox* column;
        QComboBox* unit;
        NumberField* origin;
        QCheckBox* flip;
    };

    ImportDialog(PlainTable* view, PreviewWorker* worker, QWidget* parent);
    void addFileChoices();
    void addTime();
    AxisControls addAxis(Axis axis);
    QComboBox* makeUnitChoice(const QString& name, const QStringList& usual, QString& choice);

    void preview() override;
    void display(const SharedPreview& preview);
    void displayFileChoices();
    void displayColumns();
    void showWhatMatters();
    QWidget* controlFor(const Doubt& doubt) const;

    PreviewWorker* m_worker;
    SharedPreview m_shown;
    ImportRequest m_request; // without what the number fields say
    bool m_hasTimer = false;
    bool m_acceptsWhenReady = false;

    PlainTable* m_view;
    PreviewRows* m_rows;
    QComboBox* m_sheet = nullptr;
    QComboBox* m_layout = nullptr;
    QComboBox* m_decimalMark = nullptr;
    QComboBox* m_run = nullptr;
    QComboBox* m_time = nullptr;
    QComboBox* m_timeUnit = nullptr;
    NumberField* m_rate = nullptr;
    std::array<AxisControls, 2> m_axes{};
    NumberField* m_pixels = nullptr;
};

} // namespace kinetape

// The preview of a table: what becomes of each row, which columns were taken for what, and the means to change that.
#pragma once

#include "ui/measured/column_choices.h"
#include "ui/measured/file_choices.h"
#include "ui/measured/preview_worker.h"

namespace kinetape {

class PlainTable;
class PreviewRows;

class ImportDialog : public MeasurementForm {
    Q_OBJECT

public:
    /// It takes over the worker, whose `first` preview it shows.
    ImportDialog(PreviewWorker* worker, const SharedPreview& first, QWidget* parent);

    const ImportPreview& shown() const { return *m_shown; }
    void preview() override;
    /// Waits for the preview of the latest choices.
    void accept() override;

protected:
    /// While an ambiguity remains, Enter moves the focus to the control that resolves it.
    void keyPressEvent(QKeyEvent* event) override;

private:
    ImportDialog(PlainTable* view, PreviewWorker* worker, QWidget* parent);
    void display(const SharedPreview& preview);
    QWidget* controlAskedFor(const SharedPreview& preview) const;

    PreviewWorker* m_worker;
    SharedPreview m_shown;
    ImportRequest m_request;
    std::optional<ImportRequest> m_toAccept; // accepted as soon as its preview is ready
    PlainTable* m_view;
    PreviewRows* m_rows;
    FileChoices m_fileChoices{*this, m_request, [this] { m_columnChoices.forget(); }};
    ColumnChoices m_columnChoices{*this, m_request};
};

} // namespace kinetape

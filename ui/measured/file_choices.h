// The choices about a whole file: its sheet, its layout, its decimal mark and its runs. Each shows only if it matters.
#pragma once

#include "ui/measured/import_preview.h"
#include "ui/measured/measurement_form.h"

namespace kinetape {

class FileChoices {
    Q_DECLARE_TR_FUNCTIONS(FileChoices)

public:
    /// Adds its rows to the form, and writes what is chosen into the request. A choice that brings other columns
    /// calls `forgetColumns`.
    FileChoices(MeasurementForm& form, ImportRequest& request, const std::function<void()>& forgetColumns);

    void display(const ImportPreview& preview);
    /// The control that resolves an ambiguity, or null if none of these does.
    QWidget* controlFor(const AmbiguousTable& ambiguity) const;

private:
    void displayRuns(const ImportPreview& preview);

    MeasurementForm& m_form;
    ImportRequest& m_request;
    QComboBox* m_sheet;
    QComboBox* m_layout;
    QComboBox* m_decimalMark;
    QComboBox* m_run;
    bool m_hasSeveralRuns = false; // as found while no column was chosen
};

} // namespace kinetape

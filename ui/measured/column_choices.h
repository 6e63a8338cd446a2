// The choices of which columns are the time and the positions, and in which units.
#pragma once

#include "ui/measured/import_preview.h"
#include "ui/measured/measurement_form.h"

class QCheckBox;

namespace kinetape {

class ColumnChoices {
    Q_DECLARE_TR_FUNCTIONS(ColumnChoices)

public:
    /// Adds its rows to the form, and writes what is chosen into the request. Its rate is set only for a timer.
    ColumnChoices(MeasurementForm& form, ImportRequest& request);

    /// The request's choices, with what the number fields say. Throws a `Refusal` for one that is empty or wrong.
    Choices completed() const;
    void display(const ImportPreview& preview);
    void updateControlStates();
    /// Clears the user's choices, so that the file decides again.
    void forget();
    QWidget* controlFor(const AmbiguousTable& ambiguity) const;
    /// Advice on resolving an ambiguity, where the control alone does not make that clear.
    QString adviceOn(const AmbiguousTable& ambiguity) const;

private:
    struct AxisControls {
        QComboBox* column;
        QComboBox* unit;
        NumberField* origin;
        QCheckBox* flip;
    };

    struct ShownColumn {
        std::size_t number;
        bool holdsVelocities;
    };

    void addTime();
    AxisControls addAxis(Axis axis);
    void chooseColumn(Axis axis);
    void restrictToShownTable();
    QComboBox* makeUnitChoice(const QString& name, const QStringList& usual, QString& choice);
    const AxisControls& controlsOf(Axis axis) const { return m_axes.at(axis == Axis::X ? 0 : 1); }
    bool hasTimer() const { return m_request.choices.rate.has_value(); }

    MeasurementForm& m_form;
    ImportRequest& m_request;
    bool m_hasClockTimes = false;
    std::map<Axis, ShownColumn> m_shown;
    QString m_tableShown; // in the form that `Choices::sheet` takes
    QComboBox* m_time = nullptr;
    QComboBox* m_timeUnit = nullptr;
    NumberField* m_rate = nullptr;
    std::array<AxisControls, 2> m_axes{};
    NumberField* m_pixels = nullptr;
};

} // namespace kinetape

#include "ui/measured/column_choices.h"

#include "core/text/amount.h"
#include "ui/look/pixels.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
#include <QTimer>

namespace kinetape {
namespace {

constexpr auto pixelUnit = "px";
constexpr auto unitOfTheFile = "unitOfTheFile"; // a property of a box
constexpr Text askForPixels = QT_TRANSLATE_NOOP("Core", "Give the number of pixels in one metre.");

/// The first item is `none`. Each of the others has its column's number as its data.
void listColumns(QComboBox& box, const QString& none, const Table& table, const Column* current, int otherwise)
{
    box.clear();
    box.addItem(none);
    for (const Column& column : table.columns) {
        const QString number = QString::number(column.number);
        const QString name = column.title.fullName.left(40);
        if (column.hasNumbers() && (box.count() <= 500 || &column == current))
            box.addItem(name.isEmpty()       ? ColumnChoices::tr("Column %1").arg(number)
                        : table.isTransposed ? name
                                             : ColumnChoices::tr("Column %1: %2").arg(number, name),
                        number);
    }
    box.setCurrentIndex(current ? box.findData(QString::number(current->number)) : otherwise);
}

const Scale* scaleOf(const std::optional<Track>& track, Axis axis)
{
    for (std::size_t index = 0; track && index < track->coordinates.size(); ++index) {
        if (track->coordinates[index].axis == axis)
            return &track->coordinates[index].scale;
    }
    return nullptr;
}

/// Unless the user has chosen a unit, the box shows the file's own, or nothing if that is ambiguous.
void displayUnit(QComboBox& box, const QString& chosen, const Scale* scale)
{
    if (!chosen.isEmpty() || box.hasFocus())
        return;
    const StatedUnit stated = scale && scale->column ? scale->column->heading().unit : StatedUnit();
    static const QRegularExpression pixels("^p[ií]?x|像素|ピクセル", QRegularExpression::CaseInsensitiveOption);
    const bool isPixels = stated.meaning == Unit::named(pixelUnit) && stated.text.contains(pixels);
    const QString known = stated.meaning && stated.meaning->size > 0 ? stated.text : QString();
    box.setEditText(isPixels ? pixelUnit : scale && !scale->unit.isEmpty() ? scale->unit : known);
    box.setProperty(unitOfTheFile, box.currentText());
}

} // namespace

ColumnChoices::ColumnChoices(MeasurementForm& form, ImportRequest& request) : m_form(form), m_request(request)
{
    addTime();
    m_axes = {addAxis(Axis::X), addAxis(Axis::Y)};
    m_pixels = m_form.makeNumber(tr("Pixels in one metre"), "", std::nullopt);
    m_form.addRow(m_pixels->name(), {m_pixels});
}

void ColumnChoices::addTime()
{
    m_time = m_form.makeChoice(tr("Time column"), {});
    m_timeUnit = makeUnitChoice(tr("Unit of time"), {"s", "ms", "µs", "min", "h", "1/30 s", "1/50 s"},
                                m_request.choices.timeUnit);
    m_rate = m_form.makeNumber(tr("Timer"), unit::hertz, std::nullopt);
    m_form.addRow(tr("Time"), {m_time, m_timeUnit, m_rate});
    QObject::connect(m_time, &QComboBox::activated, &m_form, [this](int index) {
        m_request.choices.rate = index == 0 ? std::optional(1.0) : std::nullopt;
        m_request.choices.time = m_time->currentData().toString();
        m_request.choices.timeUnit.clear();
        restrictToShownTable();
    });
}

ColumnChoices::AxisControls ColumnChoices::addAxis(Axis axis)
{
    const QString name = axis == Axis::X ? tr("Horizontal, x") : tr("Vertical, y");
    const AxisControls controls{m_form.makeChoice(name, {}),
                                makeUnitChoice(tr("Unit of %1").arg(name),
                                               {"m", "cm", "mm", "km", "in", "ft", pixelUnit, "m/s", "cm/s", "km/h"},
                                               m_request.choices.of(axis).unit),
                                m_form.makeNumber(tr("Origin of %1").arg(name), "", 0), new QCheckBox(tr("Flip"))};
    controls.flip->setAccessibleName(tr("Flip %1").arg(name));
    m_form.addRow(name, {controls.column, controls.unit, new QLabel(tr("zero at")), controls.origin, controls.flip});
    QObject::connect(controls.column, &QComboBox::activated, &m_form, [this, axis] { chooseColumn(axis); });
    QObject::connect(controls.flip, &QCheckBox::clicked, &m_form, &MeasurementForm::preview);
    return controls;
}

void ColumnChoices::chooseColumn(Axis axis)
{
    const QString number = controlsOf(axis).column->currentData().toString();
    Choices::OfAxis& choice = m_request.choices.of(axis);
    if (!choice.isLeftOut && m_shown.contains(axis) && number == QString::number(m_shown.at(axis).number))
        return;
    controlsOf(axis).origin->display(0);
    controlsOf(axis).unit->clearEditText();
    // Leaving an axis out is a choice for every run.
    choice = {.column = number, .isLeftOut = number.isEmpty()};
    if (choice.isLeftOut)
        return;
    // Giving a column to one axis takes it away from the other.
    const Axis other = axis == Axis::X ? Axis::Y : Axis::X;
    const QString others = controlsOf(other).column->currentData().toString();
    m_request.choices.of(other).column = others == number ? QString() : others;
    restrictToShownTable();
}

/// Limits the import to the table on show, because the others may have their columns in another order.
void ColumnChoices::restrictToShownTable()
{
    if (m_request.choices.sheet.isEmpty())
        m_request.choices.sheet = m_tableShown;
    m_request.run.reset();
}

void ColumnChoices::forget()
{
    m_request = {{m_request.choices.sheet, m_request.choices.layout}, {}, m_request.room};
    m_timeUnit->clearEditText();
    for (const AxisControls& axis : m_axes) {
        axis.unit->clearEditText();
        axis.origin->display(0);
        axis.flip->setChecked(false);
    }
}

QComboBox* ColumnChoices::makeUnitChoice(const QString& name, const QStringList& usual, QString& choice)
{
    QComboBox* box = m_form.makeChoice(name, usual);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setCurrentIndex(-1);
    box->setFixedWidth(Pixels(m_form.font()).whole(NumberField::usualWidth));
    box->lineEdit()->setPlaceholderText(tr("unit"));
    box->lineEdit()->setAccessibleName(name);
    const auto choose = [this, &choice](const QString& text) {
        choice = text.trimmed();
        m_form.preview();
    };
    // Qt also emits this when the box loses the focus, which must not force the file's unit on other runs.
    QObject::connect(box, &QComboBox::textActivated, &m_form, [box, choose, &choice](const QString& text) {
        if (text != box->property(unitOfTheFile).toString() || !choice.isEmpty())
            choose(text);
    });
    QObject::connect(box->lineEdit(), &QLineEdit::textEdited, &m_form, choose);
    return box;
}

Choices ColumnChoices::completed() const
{
    Choices choices = m_request.choices;
    if (hasTimer() && m_rate->text().isEmpty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "Give the timer’s rate: how many rows there are to a second.")});
    choices.rate = hasTimer() ? std::optional(MeasurementForm::valueIn(*m_rate, timerRates)) : std::nullopt;
    for (const Axis axis : bothAxes) {
        const AxisControls& controls = controlsOf(axis);
        Choices::OfAxis& choice = choices.of(axis);
        choice.isFlipped = controls.flip->isChecked();
        if (controls.unit->currentText() == pixelUnit && m_pixels->text().isEmpty())
            throw Refusal({askForPixels});
        if (controls.unit->currentText() == pixelUnit)
            choice.unit = "1/" + asTyped(MeasurementForm::valueIn(*m_pixels, {0.001, 1e9})) + " m";
        const std::optional<Unit> unit =
            parseScaledUnit(choice.unit.isEmpty() ? controls.unit->currentText() : choice.unit);
        if (controls.origin->isEnabled() && unit)
            choice.origin = MeasurementForm::valueIn(*controls.origin, {-1e12, 1e12}) * unit->size;
    }
    return choices;
}

void ColumnChoices::display(const ImportPreview& preview)
{
    const std::optional<Track>& track = preview.track;
    const Table& table = *preview.table;
    m_tableShown = preview.choiceOf(table);
    const Column* time = track ? track->time.column : nullptr;
    m_hasClockTimes = time && time->isClock && time->ambiguousClock.isEmpty();
    const auto chosen = [&table](const QString& number) {
        return number.isEmpty() || number.toUInt() > table.columns.size() ? nullptr
                                                                          : &table.columns[number.toUInt() - 1];
    };
    listColumns(*m_time, tr("None: a timer"), table,
                hasTimer() ? nullptr
                : track    ? track->time.column
                           : chosen(m_request.choices.time),
                hasTimer() ? 0 : -1);
    displayUnit(*m_timeUnit, m_request.choices.timeUnit, track ? &track->time : nullptr);
    for (const Axis axis : bothAxes) {
        const AxisControls& controls = controlsOf(axis);
        const Scale* scale = scaleOf(track, axis);
        m_shown.erase(axis);
        if (scale)
            m_shown[axis] = {scale->column->number, scale->isVelocity};
        listColumns(*controls.column, tr("None"), table,
                    scale ? scale->column : chosen(m_request.choices.of(axis).column), track ? 0 : -1);
        displayUnit(*controls.unit, preview.request.choices.of(axis).unit, scale);
    }
    updateControlStates();
}

void ColumnChoices::updateControlStates()
{
    m_timeUnit->setVisible(!hasTimer() && !m_hasClockTimes);
    m_rate->setVisible(hasTimer());
    for (const Axis axis : bothAxes) {
        const AxisControls& controls = controlsOf(axis);
        const bool hasColumn = controls.column->currentIndex() > 0;
        const QString unit = controls.unit->currentText();
        const bool isLength = Unit::named(unit).value_or(Unit()).kind == dimension::length && unit != pixelUnit;
        controls.unit->setEnabled(hasColumn);
        controls.flip->setEnabled(hasColumn);
        controls.origin->setEnabled(hasColumn && !(m_shown.contains(axis) && m_shown.at(axis).holdsVelocities));
        const QString before = controls.origin->unit();
        controls.origin->setUnit(isLength ? unit.toUtf8().constData() : "");
        if (controls.origin->unit() != before && controls.origin->text() != "0") // its number now means another place
            QTimer::singleShot(0, &m_form, &MeasurementForm::preview);
    }
    m_form.setRowShown(m_pixels, std::ranges::any_of(m_axes, [](const AxisControls& axis) {
                           return axis.unit->currentText() == pixelUnit;
                       }));
}

QWidget* ColumnChoices::controlFor(const AmbiguousTable& ambiguity) const
{
    const AxisControls& axis = controlsOf(ambiguity.axis);
    switch (ambiguity.about) {
    case AmbiguousTable::About::Time: return hasTimer() ? static_cast<QWidget*>(m_rate) : m_time;
    case AmbiguousTable::About::Position: return axis.column;
    case AmbiguousTable::About::TimeUnit: return m_timeUnit;
    default: break;
    }
    return axis.unit->currentText() == pixelUnit ? static_cast<QWidget*>(m_pixels) : axis.unit;
}

QString ColumnChoices::adviceOn(const AmbiguousTable& ambiguity) const
{
    if (controlFor(ambiguity) == m_pixels)
        return translated(askForPixels);
    if (ambiguity.about == AmbiguousTable::About::TimeUnit)
        return tr("Choose its unit, or type how long one is, as in 1/30 s.");
    return ambiguity.about == AmbiguousTable::About::Unit
             ? tr("Choose its unit, or type how much one is, as in 0.75 m.")
             : QString();
}

} // namespace kinetape

#include "ui/measured/import_dialog.h"

#include "ui/look/pixels.h"
#include "ui/measured/preview_rows.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/plain_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

namespace kinetape {
namespace {

constexpr auto pixelUnit = "px";

/// The first item is `none`. Each of the others has its column's number as its data.
void listColumns(QComboBox& box, const QString& none, const Table& table, const Column* current, int otherwise)
{
    box.clear();
    box.addItem(none);
    for (const Column& column : table.columns) {
        const QString number = QString::number(column.number);
        const QString name = column.title.fullName.left(40);
        if (column.hasNumbers() && (box.count() <= 500 || &column == current))
            box.addItem(name.isEmpty() ? ImportDialog::tr("Column %1").arg(number)
                                       : ImportDialog::tr("Column %1: %2").arg(number, name),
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

/// What has not been chosen shows what the file says. While that is in doubt, it is empty.
void displayUnit(QComboBox& box, const QString& chosen, const Scale* scale)
{
    if (!chosen.isEmpty() || box.hasFocus())
        return;
    const StatedUnit stated = scale && scale->column ? scale->column->heading().unit : StatedUnit();
    const bool isPixels = stated.meaning == Unit::named(pixelUnit);
    const QString known = stated.meaning && stated.meaning->size > 0 ? stated.text : QString();
    box.setEditText(isPixels ? pixelUnit : scale && !scale->unit.isEmpty() ? scale->unit : known);
}

} // namespace

ImportDialog::ImportDialog(PreviewWorker* worker, const SharedPreview& first, QWidget* parent)
    : ImportDialog(new PlainTable, worker, parent)
{
    m_request = first->request;
    // A bare list has no times to choose among.
    m_hasTimer = first->doubt && first->doubt->about == Doubt::About::Time && first->table->columns.size() == 1;
    display(first);
    if (m_hasTimer) {
        preview();
        m_rate->setFocus();
    }
}

ImportDialog::ImportDialog(PlainTable* view, PreviewWorker* worker, QWidget* parent)
    : MeasurementForm(tr("Import %1").arg(worker->source.title), view, parent), m_worker(worker), m_view(view),
      m_rows(new PreviewRows(this))
{
    resize(QSize(Pixels(font()).whole(780), Pixels(font()).whole(600)).boundedTo(parent->size() * 0.94));
    worker->setParent(this);
    view->setModel(m_rows);
    view->setAccessibleName(tr("The rows of the table"));
    addFileChoices();
    addTime();
    m_axes = {addAxis(Axis::X), addAxis(Axis::Y)};
    m_pixels = makeNumber(tr("Pixels in one metre"), "", std::nullopt);
    addRow(m_pixels->name(), {m_pixels});
    connect(worker, &PreviewWorker::made, this, &ImportDialog::display);
    connect(worker, &PreviewWorker::failed, this, [this](const Message& cause) { report(cause.translated(), false); });
}

void ImportDialog::addFileChoices()
{
    const auto add = [this](const QString& name, const QStringList& items, const std::function<void(int)>& choose) {
        QComboBox* box = makeChoice(name, items);
        connect(box, &QComboBox::activated, this, choose);
        addRow(name, {box});
        return box;
    };
    const auto forgetColumns = [this] {
        m_request = {{m_request.choices.sheet, m_request.choices.layout}, {}, m_request.room};
        m_hasTimer = false;
    };
    m_sheet = add(tr("Sheet"), {}, [=, this](int) {
        m_request.choices.sheet = m_sheet->currentData().toString();
        forgetColumns();
    });
    m_layout = add(tr("The times run"), {tr("down a column"), tr("along a row")}, [=, this](int index) {
        m_request.choices.layout = index == 0 ? Layout::Columns : Layout::Rows;
        forgetColumns();
    });
    m_decimalMark = add(
        tr("Decimal mark"), {tr("Point: 1.250 is 1¼, and 1,250 is 1250"), tr("Comma: 1,250 is 1¼, and 1.250 is 1250")},
        [this](int index) { m_request.choices.decimalMark = index == 0 ? DecimalMark::Point : DecimalMark::Comma; });
    m_decimalMark->setCurrentIndex(-1);
    m_run = add(tr("Runs"), {}, [this](int index) {
        m_request.run = index == 0 ? std::nullopt : std::optional(static_cast<std::size_t>(index - 1));
    });
}

void ImportDialog::addTime()
{
    m_time = makeChoice(tr("Time column"), {});
    m_timeUnit = makeUnitChoice(tr("Unit of time"), {"s", "ms", "µs", "min", "h", "1/30 s", "1/50 s"},
                                m_request.choices.timeUnit);
    m_rate = makeNumber(tr("Timer"), unit::hertz, std::nullopt);
    addRow(tr("Time"), {m_time, m_timeUnit, m_rate});
    connect(m_time, &QComboBox::activated, this, [this](int index) {
        m_hasTimer = index == 0;
        m_request.choices.time = m_time->currentData().toString();
        m_request.choices.timeUnit.clear();
        m_request.run.reset();
    });
}

ImportDialog::AxisControls ImportDialog::addAxis(Axis axis)
{
    const QString name = axis == Axis::X ? tr("Horizontal, x") : tr("Vertical, y");
    const AxisControls controls{makeChoice(name, {}),
                                makeUnitChoice(tr("Unit of %1").arg(name),
                                               {"m", "cm", "mm", "km", "in", "ft", pixelUnit, "m/s", "cm/s", "km/h"},
                                               m_request.choices.of(axis).unit),
                                makeNumber(tr("Origin of %1, in the column’s unit").arg(name), "", 0),
                                new QCheckBox(tr("Flip"))};
    controls.flip->setAccessibleName(tr("Flip %1").arg(name));
    addRow(name, {controls.column, controls.unit, new QLabel(tr("zero at")), controls.origin, controls.flip});
    connect(controls.column, &QComboBox::activated, this, [this, axis] {
        // A column that is given to one axis leaves the other.
        const QString number = m_axes.at(static_cast<std::size_t>(axis)).column->currentData().toString();
        for (const Axis each : bothAxes) {
            const QString own = m_axes.at(static_cast<std::size_t>(each)).column->currentData().toString();
            m_request.choices.of(each).column = each != axis && own == number ? QString() : own;
        }
        m_request.choices.of(axis).unit.clear();
        m_request.run.reset();
    });
    connect(controls.flip, &QCheckBox::clicked, this, &ImportDialog::preview);
    return controls;
}

QComboBox* ImportDialog::makeUnitChoice(const QString& name, const QStringList& usual, QString& choice)
{
    QComboBox* box = makeChoice(name, usual);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setCurrentIndex(-1);
    box->setFixedWidth(Pixels(font()).whole(NumberField::usualWidth));
    box->lineEdit()->setPlaceholderText(tr("unit"));
    box->lineEdit()->setAccessibleName(name);
    const auto choose = [this, &choice](const QString& text) {
        choice = text.trimmed();
        preview();
    };
    connect(box, &QComboBox::textActivated, this, choose);
    connect(box->lineEdit(), &QLineEdit::textEdited, this, choose);
    return box;
}

void ImportDialog::preview()
{
    showWhatMatters();
    ImportRequest wanted = m_request;
    try {
        if (m_hasTimer && m_rate->text().isEmpty())
            throw Refusal({QT_TRANSLATE_NOOP("Core", "Give the timer’s rate: how many rows there are to a second.")});
        wanted.choices.rate = m_hasTimer ? std::optional(valueIn(*m_rate, timerRates)) : std::nullopt;
        for (const Axis axis : bothAxes) {
            const AxisControls& controls = m_axes.at(static_cast<std::size_t>(axis));
            Choices::OfAxis& choice = wanted.choices.of(axis);
            choice.origin = valueIn(*controls.origin, {-1e12, 1e12});
            choice.isFlipped = controls.flip->isChecked();
            if (controls.unit->currentText() == pixelUnit && m_pixels->text().isEmpty())
                throw Refusal({QT_TRANSLATE_NOOP("Core", "Give the number of pixels in one metre.")});
            if (controls.unit->currentText() == pixelUnit)
                choice.unit = "1/" + asTyped(valueIn(*m_pixels, {0.001, 1e9})) + " m";
        }
        m_worker->request(wanted);
        setUsable(true); // until the preview says otherwise
    } catch (const Refusal& refusal) {
        m_worker->cancel();
        report(refusal.message().translated(), false);
    }
}

void ImportDialog::accept()
{
    m_acceptsWhenReady = m_worker->isBusy();
    if (!m_acceptsWhenReady)
        MeasurementForm::accept();
}

void ImportDialog::display(const SharedPreview& preview)
{
    const bool isNewQuestion =
        preview->doubt && (!m_shown || !m_shown->doubt || controlFor(*m_shown->doubt) != controlFor(*preview->doubt));
    const bool isNewTable = !m_shown || m_shown->table != preview->table;
    m_shown = preview;
    m_rows->show(preview);
    if (isNewTable) {
        m_view->fitColumnsToContents();
        m_view->setColumnWidth(1, Pixels(font()).whole(150)); // for the longest reason
    }
    displayFileChoices();
    displayColumns();
    showWhatMatters();
    report(preview->summary, preview->isUsable());
    if (isNewQuestion)
        controlFor(*preview->doubt)->setFocus();
    if (std::exchange(m_acceptsWhenReady, false))
        accept();
}

void ImportDialog::displayFileChoices()
{
    const ImportPreview& preview = *m_shown;
    const auto asks = [&preview](Doubt::About subject) { return preview.doubt && preview.doubt->about == subject; };
    m_sheet->clear();
    for (const Table& table : *preview.tables) {
        if (table.numberRows > 0 && m_sheet->count() < 500)
            m_sheet->addItem(table.name, QString::number(&table - preview.tables->data() + 1));
    }
    setRowShown(m_sheet, m_sheet->count() > 1);
    m_sheet->addItem(tr("All of them"), Choices::allSheets);
    m_sheet->setCurrentIndex(m_sheet->findData(preview.sheet));

    m_layout->setCurrentIndex(preview.table->mayBeTransposed ? -1 : preview.table->isTransposed ? 1 : 0);
    setRowShown(m_layout, preview.table->mayBeTransposed || preview.table->isTransposed || m_request.choices.layout
                              || asks(Doubt::About::Time));
    m_decimalMark->setCurrentIndex(m_request.choices.decimalMark ? m_decimalMark->currentIndex() : -1);
    setRowShown(m_decimalMark, asks(Doubt::About::DecimalMark) || m_request.choices.decimalMark);

    m_run->clear();
    m_run->addItem(preview.runCount <= m_request.room
                       ? tr("All %1 together").arg(preview.runCount)
                       : tr("The first %1 of %L2 together").arg(m_request.room).arg(preview.runCount));
    m_run->addItems(preview.runNames);
    m_run->setCurrentIndex(m_request.run ? static_cast<int>(*m_request.run) + 1 : 0);
    setRowShown(m_run, preview.runCount > 1);
}

void ImportDialog::displayColumns()
{
    const std::optional<Track>& track = m_shown->track;
    const Table& table = *m_shown->table;
    const auto chosen = [&table](const QString& number) {
        return number.isEmpty() || number.toUInt() > table.columns.size() ? nullptr
                                                                          : &table.columns[number.toUInt() - 1];
    };
    listColumns(*m_time, tr("None: a timer"), table,
                m_hasTimer ? nullptr
                : track    ? track->time.column
                           : chosen(m_request.choices.time),
                m_hasTimer ? 0 : -1);
    displayUnit(*m_timeUnit, m_request.choices.timeUnit, track ? &track->time : nullptr);
    for (const Axis axis : bothAxes) {
        const AxisControls& controls = m_axes.at(static_cast<std::size_t>(axis));
        const Scale* scale = scaleOf(track, axis);
        listColumns(*controls.column, tr("None"), table,
                    scale ? scale->column : chosen(m_request.choices.of(axis).column), track ? 0 : -1);
        displayUnit(*controls.unit, m_request.choices.of(axis).unit, scale);
    }
}

void ImportDialog::showWhatMatters()
{
    const Column* time = m_shown->track ? m_shown->track->time.column : nullptr;
    m_timeUnit->setVisible(!m_hasTimer && !(time && time->isClock && time->doubtfulClock.isEmpty()));
    m_rate->setVisible(m_hasTimer);
    for (const AxisControls& axis : m_axes) {
        for (QWidget* control : std::initializer_list<QWidget*>{axis.unit, axis.origin, axis.flip})
            control->setEnabled(axis.column->currentIndex() > 0);
    }
    setRowShown(m_pixels, std::ranges::any_of(
                              m_axes, [](const AxisControls& axis) { return axis.unit->currentText() == pixelUnit; }));
}

QWidget* ImportDialog::controlFor(const Doubt& doubt) const
{
    const AxisControls& axis = m_axes.at(static_cast<std::size_t>(doubt.axis));
    switch (doubt.about) {
    case Doubt::About::Sheet: return m_sheet;
    case Doubt::About::Layout: return m_layout;
    case Doubt::About::DecimalMark: return m_decimalMark;
    case Doubt::About::Time: return m_time;
    case Doubt::About::Position: return axis.column;
    case Doubt::About::TimeUnit: return m_timeUnit;
    case Doubt::About::Unit: break;
    }
    return axis.unit->currentText() == pixelUnit ? static_cast<QWidget*>(m_pixels) : axis.unit;
}

} // namespace kinetape

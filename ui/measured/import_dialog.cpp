#include "ui/measured/import_dialog.h"

#include "core/text/numbers.h"
#include "ui/look/pixels.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/plain_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>

namespace kinetape {

constexpr std::size_t mostRunsListed = 200;

ImportDialog::ImportDialog(QString title, std::shared_ptr<const Table> table, QWidget* parent)
    : MeasurementForm(tr("Import %1").arg(title), makeGlimpse(*table), parent), m_title(std::move(title)),
      m_table(std::move(table)), m_time(makeColumnChoice(tr("Time column"), tr("None: a timer"))),
      m_timeUnit(makeChoice(tr("Unit of time"), TableUnit::symbolsFor(Holds::Time))),
      m_rate(makeNumber(tr("Timer"), unit::hertz, 50)), m_pixels(makeNumber(tr("Pixels in one metre"), "px/m", 100)),
      m_run(makeChoice(tr("Run"), {}))
{
    resize(QSize(Pixels(font()).whole(680), Pixels(font()).whole(500)).boundedTo(parent->size()));
    addRow(tr("Time"), {m_time, m_timeUnit, m_rate, m_run});
    m_axes = {addAxis(tr("Horizontal, x")), addAxis(tr("Vertical, y"))};
    addRow({}, {m_pixels});
    connect(m_time, &QComboBox::activated, this, [this] { follow(*m_time, *m_timeUnit); });
    guess();
    preview();
}

QWidget* ImportDialog::makeGlimpse(const Table& table)
{
    auto* view = new PlainTable;
    auto* cells = new QStandardItemModel(view);
    for (const Column& column : std::span(table.columns).first(std::min<std::size_t>(60, table.columns.size()))) {
        QList<QStandardItem*> items;
        for (const double value : std::span(column.values).first(std::min<std::size_t>(100, table.rows))) {
            items += new QStandardItem(std::isnan(value) ? QString() : forPeople(value, Digits::significant(6, value)));
            items.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        cells->appendColumn(items);
        const QString number = QString::number(cells->columnCount());
        cells->setHeaderData(cells->columnCount() - 1, Qt::Horizontal,
                             column.heading.name.isEmpty() ? number
                                                           : tr("%1: %2").arg(number, column.heading.name.left(40)));
    }
    view->setModel(cells);
    view->horizontalHeader()->setMinimumSectionSize(Pixels(view->font()).whole(90));
    view->setAccessibleName(tr("The first rows"));
    return view;
}

QComboBox* ImportDialog::makeColumnChoice(const QString& name, const QString& none)
{
    QStringList items{none};
    for (const Column& column : m_table->columns) {
        const QString number = QString::number(items.size());
        items += column.heading.name.isEmpty() ? tr("Column %1").arg(number)
                                               : tr("Column %1: %2").arg(number, column.heading.name.left(40));
    }
    return makeChoice(name, items);
}

ImportDialog::AxisControls ImportDialog::addAxis(const QString& name)
{
    const AxisControls axis{makeColumnChoice(name, tr("None")),
                            makeChoice(tr("Unit of %1").arg(name), TableUnit::symbolsFor(Holds::Position)),
                            makeNumber(tr("Origin of %1, in the column’s unit").arg(name), "", 0),
                            new QCheckBox(tr("Flip"))};
    axis.flip->setAccessibleName(tr("Flip %1").arg(name));
    addRow(name, {axis.column, axis.unit, new QLabel(tr("zero at")), axis.origin, axis.flip});
    connect(axis.column, &QComboBox::activated, this, [this, axis] { follow(*axis.column, *axis.unit); });
    connect(axis.unit, &QComboBox::activated, this, &ImportDialog::showWhatMatters);
    connect(axis.flip, &QCheckBox::clicked, this, &ImportDialog::preview);
    return axis;
}

void ImportDialog::guess()
{
    // Where the table is ambiguous nothing is chosen, and the summary asks for a choice.
    std::vector<ColumnPair> pairs;
    for (const ColumnChoice& choice : {ColumnChoice{}, ColumnChoice{.rate = 1}}) {
        try {
            if (pairs.empty() && (!choice.rate || m_table->columns.size() == 1))
                pairs = pairColumns(*m_table, choice);
        } catch (const Refusal&) {
            continue;
        }
    }
    for (const ColumnPair& pair : pairs) {
        const std::optional<Axis> axis = m_table->columns[pair.position].heading.axis;
        QComboBox& box = *m_axes.at(axis == Axis::Y ? 1 : 0).column;
        if (box.currentIndex() == 0 && (&pair == pairs.data() || (axis && pair.time == pairs.front().time)))
            box.setCurrentIndex(static_cast<int>(pair.position) + 1);
    }
    if (!pairs.empty() && pairs.front().time)
        m_time->setCurrentIndex(static_cast<int>(*pairs.front().time) + 1);
    follow(*m_time, *m_timeUnit);
    for (const AxisControls& axis : m_axes)
        follow(*axis.column, *axis.unit);
}

const Column* ImportDialog::columnIn(const QComboBox& box) const
{
    return box.currentIndex() > 0 ? &m_table->columns.at(static_cast<std::size_t>(box.currentIndex() - 1)) : nullptr;
}

void ImportDialog::follow(const QComboBox& column, QComboBox& unit)
{
    const Column* chosen = columnIn(column);
    unit.setCurrentIndex(chosen && chosen->heading.unit ? std::max(0, unit.findText(chosen->heading.unit->symbol)) : 0);
    showWhatMatters();
}

void ImportDialog::showWhatMatters()
{
    m_timeUnit->setVisible(columnIn(*m_time) != nullptr);
    m_rate->setVisible(columnIn(*m_time) == nullptr);
    m_pixels->setVisible(
        std::ranges::any_of(m_axes, [](const AxisControls& axis) { return axis.unit->currentText() == "px"; }));

    const auto place = [this](std::size_t axis) { return Scaled{columnIn(*m_axes.at(axis).column)}; };
    const std::size_t count =
        std::min(mostRunsListed, runsIn(*m_table, {columnIn(*m_time)}, place(0), place(1)).size());
    if (std::cmp_not_equal(count, m_run->count())) {
        m_run->clear();
        for (std::size_t run = 1; run <= count; ++run)
            m_run->addItem(tr("Run %1 of %2").arg(run).arg(count));
    }
    m_run->setVisible(count > 1);
}

std::vector<Samples> ImportDialog::runs() const
{
    const auto place = [this](const AxisControls& axis) {
        const double size = TableUnit::named(axis.unit->currentText())->size;
        return Scaled{columnIn(*axis.column),
                      (axis.flip->isChecked() ? -1 : 1) * (size > 0 ? size : 1 / valueIn(*m_pixels, {0.001, 1e9})),
                      valueIn(*axis.origin, {-1e12, 1e12})};
    };
    const Column* clock = columnIn(*m_time);
    const Scaled time{clock,
                      clock ? TableUnit::named(m_timeUnit->currentText())->size : 1 / valueIn(*m_rate, {0.01, 1e6})};
    return runsIn(*m_table, time, place(m_axes[0]), place(m_axes[1]));
}

Measurement ImportDialog::measurement() const
{
    Measurement made{m_title, {}};
    for (const Axis axis : bothAxes) {
        if (columnIn(*m_axes.at(static_cast<std::size_t>(axis)).column))
            made.axes.push_back(axis);
    }
    if (made.axes.empty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "Choose which columns hold the time and the position.")});
    std::vector<Samples> all = runs();
    if (const auto chosen = static_cast<std::size_t>(m_run->currentIndex()); chosen < all.size())
        made.samples = std::move(all[chosen]);
    return made;
}

QString ImportDialog::summaryOf(const Measurement& made) const
{
    QString text =
        (m_run->count() > 1 ? tr("%L1 rows used, %L2 skipped or in other runs.") : tr("%L1 rows used, %L2 skipped."))
            .arg(made.samples.size())
            .arg(m_table->rows - made.samples.size());
    const auto lacksUnit = [this](const QComboBox* box) { return columnIn(*box) && !columnIn(*box)->heading.unit; };
    if (std::ranges::any_of(std::array{m_time, m_axes[0].column, m_axes[1].column}, lacksUnit))
        text += u' ' + tr("The table does not give every unit, so check those above.");
    if (!columnIn(*m_time))
        text += u' ' + tr("It has no times, so check the timer’s rate.");
    if (!m_pixels->isHidden())
        text += u' ' + tr("Give the number of pixels in one metre.");
    return text;
}

} // namespace kinetape

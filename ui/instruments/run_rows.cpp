#include "ui/instruments/run_rows.h"

#include "ui/look/theme.h"

#include <QApplication>

namespace kinetape {
namespace {

QString headingOf(const QuantityFormat& format, const QString& pattern = "%1 (%2)")
{
    return pattern.arg(format.symbol.plain(), QString::fromUtf8(format.quantity.unit()));
}

/// A cell has two more decimals than a readout, so that differences can be worked out.
QString cellOf(const QuantityFormat& format, std::optional<double> value)
{
    return value ? formatNumber(*value, {format.digits.decimals + 2}) : hiddenMark;
}

} // namespace

void RunRows::reload()
{
    beginResetModel();
    m_traces = m_session.now().traces(false);
    m_columns = {m_session.disclosure().formatOf({Measure::Time})};
    m_headings = chooseColumns();
    m_current = rowAt(m_session.playback.time());
    m_count = totalNow();
    endResetModel();
}

int RunRows::follow()
{
    if (m_session.disclosure().hidesAnswers() && totalNow() != m_count)
        reload();
    const int row = rowAt(m_session.playback.time());
    if (const int before = std::exchange(m_current, row); before != row)
        emit dataChanged(index(std::max(0, std::min(before, row)), 0),
                         index(std::max(before, row), columnCount({}) - 1));
    return row;
}

QString RunRows::text(int first, int last) const
{
    return QString::fromStdString(
        writtenBy([&](const Sink& sink) { write(first, std::max(0, last - first + 1), sink); }));
}

QVariant RunRows::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section) : QVariant();
}

QVariant RunRows::data(const QModelIndex& index, int role) const
{
    if (role == Qt::DisplayRole)
        return cell(index.row(), index.column());
    if (role == Qt::BackgroundRole && index.row() == m_current)
        return Theme::of(QApplication::palette()).accentSoft;
    return role == Qt::TextAlignmentRole ? headerData(0, Qt::Horizontal, role) : QVariant();
}

QStringList DotRows::chooseColumns()
{
    const Disclosure& disclosure = m_session.disclosure();
    for (const Quantity quantity : disclosure.componentsOf(
             {Measure::Position, Measure::Velocity, Measure::Acceleration, Measure::Speed, Measure::Distance}))
        m_columns.push_back(disclosure.formatOf(quantity));
    QStringList headings;
    for (const QuantityFormat& column : m_columns)
        headings += headingOf(column);
    return headings;
}

QString DotRows::cell(int row, int column) const
{
    const QuantityFormat& format = m_columns.at(static_cast<std::size_t>(column));
    return cellOf(format, m_traces[format.quantity.body].valueIn(row, format.quantity));
}

int DotRows::rowAt(double time) const
{
    return static_cast<int>(m_traces.front().rowAt(time));
}

void DotRows::write(int first, int count, const Sink& sink) const
{
    writeTraceRows(m_traces, first, count, Dialect::pasted(), sink);
}

/// The time and the event's name, and then a group of columns each for the position and the two velocities.
QStringList EventRows::chooseColumns()
{
    const Disclosure& disclosure = m_session.disclosure();
    m_events = m_session.now().events();
    QStringList headings{headingOf(m_columns.front()), RunRows::tr("event")};
    for (const auto& [measure, pattern] : {std::pair(Measure::Position, QString("%1 (%2)")),
                                           std::pair(Measure::Velocity, RunRows::tr("%1 before\n(%2)")),
                                           std::pair(Measure::Velocity, RunRows::tr("%1 after\n(%2)"))}) {
        for (const Quantity quantity : disclosure.componentsOf({measure}))
            headings += headingOf(m_columns.emplace_back(disclosure.formatOf(quantity)), pattern);
    }
    return headings;
}

QString EventRows::cell(int row, int column) const
{
    const Event& event = m_events[static_cast<std::size_t>(row)];
    if (column < 2)
        return column == 0 ? cellOf(m_columns.front(), event.time) : translated(event.kind->name);

    const auto place = static_cast<std::size_t>(column - 2);
    const QuantityFormat& format = m_columns.at(1 + place);
    const std::array groups{event.position, event.before, event.after};
    const double value = groups.at(place / ((m_columns.size() - 1) / groups.size()))[format.quantity.axis];
    if (format.quantity.body != event.body)
        return {};
    return cellOf(format, m_session.disclosure().shows(format.quantity.measure) ? std::optional(value) : std::nullopt);
}

int EventRows::rowAt(double time) const
{
    return static_cast<int>(m_events.size() - eventsAfter(m_events, time).size()) - 1;
}

void EventRows::write(int first, int count, const Sink& sink) const
{
    writeEvents(m_events.subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(count)),
                m_traces.front().withheld(), Dialect::pasted(), sink);
}

} // namespace kinetape

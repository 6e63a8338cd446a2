#include "ui/instruments/run_rows.h"

#include "ui/look/words.h"

#include <QApplication>

namespace kinetape {
namespace {

std::vector<Quantity> dotColumns(const Run& run)
{
    std::vector<Quantity> columns = componentsOf({Measure::Position, Measure::Velocity, Measure::Acceleration}, run);
    columns.insert(columns.begin(), {Measure::Time});
    columns.insert(columns.end(), {{Measure::Speed}, {Measure::Distance}});
    return columns;
}

QString headingOf(Quantity quantity, const Run& run, const QString& pattern = "%1 (%2)")
{
    const Symbol symbol = Words::symbolOf(quantity, run);
    return pattern.arg(symbol.letter + symbol.subscript + symbol.word, QString::fromUtf8(quantity.unit()));
}

/// Two digits finer than the readouts, for working out differences.
QString cellOf(Quantity quantity, const Run& run, const State& state)
{
    return forPeople(valueOf(quantity, run, state), {Words::digitsFor(quantity, run).decimals + 2});
}

} // namespace

void RunRows::reload()
{
    beginResetModel();
    m_trace = Trace::ofDots(m_session.document.runs().front().run, m_session.document.lesson().tickerRate);
    m_headings = headings();
    m_current = rowAt(m_session.playback.time());
    m_shown = m_session.has(Option::HideAnswers) ? m_current + 1 : total();
    endResetModel();
}

int RunRows::follow()
{
    const int row = rowAt(m_session.playback.time());
    if (row != m_current && m_session.has(Option::HideAnswers))
        reload();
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

QStringList DotRows::headings() const
{
    QStringList list;
    for (const Quantity quantity : dotColumns(*m_trace.run))
        list += headingOf(quantity, *m_trace.run);
    return list;
}

QString DotRows::cell(int row, int column) const
{
    return cellOf(dotColumns(*m_trace.run).at(static_cast<std::size_t>(column)), *m_trace.run, m_trace.row(row));
}

int DotRows::rowAt(double time) const
{
    return static_cast<int>(m_trace.rowAt(time));
}

void DotRows::write(int first, int count, const Sink& sink) const
{
    writeTraceRows(m_trace, first, count, Dialect::pasted(), sink);
}

QStringList EventRows::headings() const
{
    const Run& run = *m_trace.run;
    QStringList list{headingOf({Measure::Time}, run), RunRows::tr("event")};
    for (const auto& [measure, pattern] : {std::pair(Measure::Position, QString("%1 (%2)")),
                                           std::pair(Measure::Velocity, RunRows::tr("%1 before\n(%2)")),
                                           std::pair(Measure::Velocity, RunRows::tr("%1 after\n(%2)"))}) {
        for (const Axis axis : run.axes)
            list += headingOf({measure, axis}, run, pattern);
    }
    return list;
}

QString EventRows::cell(int row, int column) const
{
    const Run& run = *m_trace.run;
    const Event& event = eventIn(row);
    if (column < 2)
        return column == 0 ? cellOf({Measure::Time}, run, {event.time}) : Words::nameOf(event.kind);
    const auto place = static_cast<std::size_t>(column - 2);
    const std::size_t group = place / run.axes.size();
    return cellOf({group == 0 ? Measure::Position : Measure::Velocity, run.axes[place % run.axes.size()]}, run,
                  {event.time, event.position, group == 1 ? event.before : event.after});
}

int EventRows::rowAt(double time) const
{
    return total() - static_cast<int>(eventsAfter(m_trace.run->events, time).size()) - 1;
}

void EventRows::write(int first, int count, const Sink& sink) const
{
    writeEvents(
        std::span(m_trace.run->events).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(count)),
        Dialect::pasted(), sink);
}

} // namespace kinetape

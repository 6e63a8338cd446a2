#include "app/call.h"
#include "app/commands.h"
#include "app/fit_report.h"
#include "core/files/input.h"
#include "core/models/validation.h"
#include "core/tables/columns.h"

#include <QDir>

namespace kinetape {
namespace {

class FitCommand {
public:
    explicit FitCommand(const QStringList& words)
        : m_call(words, {"time=", "position=", "from=", "to=", "rate=", "unit=", "time-unit=", "json"}),
          m_unit(unitOption("unit", {"m", "cm", "mm"})), m_timeUnit(unitOption("time-unit", {"s", "ms"}))
    {
        if (m_call.operand().isEmpty())
            throw Refusal({QT_TRANSLATE_NOOP("Core", "Name the file of measurements to fit.")});
        if (m_call.has("time") && m_call.has("rate"))
            throw Refusal(
                {QT_TRANSLATE_NOOP("Core", "--rate contradicts --time: the times come from one or the other.")});
        const auto number = [this](const char* option, Range limits, const char* unit) {
            return m_call.has(option)
                     ? std::optional(readNumber(QString("--") + option, m_call.value(option), limits, unit))
                     : std::nullopt;
        };
        m_choice.rate = number("rate", {0.01, 1e6}, unit::hertz);
        m_stretch = {number("from", {-1e14, 1e14}, unit::second).value_or(-infinity),
                     number("to", {-1e14, 1e14}, unit::second).value_or(infinity)};
        if (m_stretch.size() < 0)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "--from %1 contradicts --to %2, which is earlier."),
                           {m_call.value("from"), m_call.value("to")}});
    }

    Job run()
    {
        aboutTheFile([this] { m_table = openTable(m_call.operand(), m_choice.rate.has_value()); });
        if (m_call.has("time"))
            m_choice.time = columnNamed(m_table, m_call.value("time"));
        if (m_call.has("position"))
            m_choice.position = columnNamed(m_table, m_call.value("position"));
        aboutTheFile([this] {
            for (const ColumnPair& pair : pairColumns(m_table, m_choice))
                fitColumn(pair);
            if (std::ranges::all_of(m_report.columns, [](const auto& column) { return column.fits.empty(); }))
                throw Refusal(
                    {QT_TRANSLATE_NOOP(
                         "Core",
                         "There are too few points: a fit needs 4, with rising times, and the longest run has %1. "
                         "Check the columns, and --from and --to."),
                     {QString::number(m_longest)}});
        });
        m_report.rows = m_table.rows;
        return {Job::Needs::Console, [report = m_report, isJson = m_call.has("json")] {
                    print(isJson ? report.asJson() : report.inWords());
                }};
    }

private:
    const TableUnit* unitOption(const char* option, const QStringList& allowed) const
    {
        if (m_call.has(option) && !allowed.contains(m_call.value(option), Qt::CaseInsensitive))
            throw notOneOf(QString("--") + option, m_call.value(option), allowed.join(", "));
        return TableUnit::named(m_call.value(option));
    }

    void aboutTheFile(const std::function<void()>& work) const
    {
        try {
            work();
        } catch (const Refusal& cause) {
            throw FileFailure({QT_TRANSLATE_NOOP("Core", "Cannot fit “%1”: %2"),
                               {QDir::toNativeSeparators(m_call.operand()), cause.message().translated()}});
        }
    }

    Scaled scaled(std::size_t place, Holds holds)
    {
        const Column& column = m_table.columns[place];
        const TableUnit* given = holds == Holds::Time ? m_timeUnit : m_unit;
        const TableUnit* unit = given                                                      ? given
                              : column.heading.unit && column.heading.unit->holds == holds ? column.heading.unit
                                                                                           : nullptr;
        if (!unit && column.heading.hasUnreadableUnit)
            throw Refusal(
                {QT_TRANSLATE_NOOP(
                     "Core",
                     "The unit of column %1 cannot be read. Save the table as UTF-8, or give --unit and --time-unit."),
                 {column.label}});
        if (!unit)
            m_report.columns.back().assumptions.push_back(
                {holds == Holds::Time
                     ? QT_TRANSLATE_NOOP("Core", "Column %1 has no known unit, so seconds were assumed.")
                     : QT_TRANSLATE_NOOP("Core", "Column %1 has no known unit, so metres were assumed."),
                 {column.label}});
        else if (unit->size == 0)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "Column %1 is in pixels. Calibrate the video, or open the file in "
                                                     "the window and give the scale there."),
                           {column.label}});
        return {&column, unit ? unit->size : 1};
    }

    void fitColumn(const ColumnPair& pair)
    {
        FitReport::FittedColumn& column = m_report.columns.emplace_back();
        column.label = m_table.columns[pair.position].label;
        column.clock = pair.time ? m_table.columns[*pair.time].label : QString();
        const Scaled time = pair.time ? scaled(*pair.time, Holds::Time) : Scaled{.size = 1 / m_choice.rate.value_or(1)};
        for (const Samples& run : runsIn(m_table, time, scaled(pair.position, Holds::Position))) {
            const auto samples = samplesWithin(run, m_stretch);
            m_longest = std::max(m_longest, samples.size());
            ++column.runs;
            if (const auto fit = fitMotion(samples, Axis::X))
                column.fits[static_cast<int>(column.runs)] = *fit;
        }
    }

    Call m_call;
    const TableUnit* m_unit;
    const TableUnit* m_timeUnit;
    ColumnChoice m_choice;
    Range m_stretch;
    Table m_table;
    FitReport m_report;
    std::size_t m_longest = 0;
};

} // namespace

Job fitMeasurements(const QStringList& words)
{
    return FitCommand(words).run();
}

} // namespace kinetape

#include "app/call.h"
#include "app/commands.h"
#include "core/files/input.h"
#include "core/models/validation.h"
#include "core/tables/columns.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinetape {
namespace {

class FitCommand {
    Q_DECLARE_TR_FUNCTIONS(FitCommand)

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

    void run()
    {
        aboutTheFile([this] { m_table = openTable(m_call.operand(), m_choice.rate.has_value()); });
        if (m_call.has("time"))
            m_choice.time = columnNamed(m_table, m_call.value("time"));
        if (m_call.has("position"))
            m_choice.position = columnNamed(m_table, m_call.value("position"));
        aboutTheFile([this] {
            for (const ColumnPair& pair : pairColumns(m_table, m_choice))
                fitColumn(pair);
            if (m_fits.isEmpty())
                throw Refusal(
                    {QT_TRANSLATE_NOOP(
                         "Core",
                         "There are too few points: a fit needs 4, with rising times, and the longest run has %1. "
                         "Check the columns, and --from and --to."),
                     {QString::number(m_longest)}});
        });
        m_notes.removeDuplicates();
        const QJsonObject json{{"fits", m_fits},
                               {"rows", static_cast<qint64>(m_table.rows)},
                               {"notes", QJsonArray::fromStringList(m_notes)}};
        print(m_call.has("json") ? QString(QJsonDocument(json).toJson()) : (m_report + m_notes).join(u'\n') + u'\n');
    }

private:
    const TableUnit* unitOption(const char* option, const QStringList& allowed) const
    {
        if (m_call.has(option) && !allowed.contains(m_call.value(option), Qt::CaseInsensitive))
            throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 cannot be “%2”. It must be one of: %3."),
                           {QString("--") + option, m_call.value(option), allowed.join(", ")}});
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
        if (!unit)
            m_notes += (holds == Holds::Time ? tr("Column %1 has no known unit, so seconds were assumed.")
                                             : tr("Column %1 has no known unit, so metres were assumed."))
                           .arg(column.label);
        else if (unit->size == 0)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "Column %1 is in pixels. Calibrate the video, or open the file in "
                                                     "the window and give the scale there."),
                           {column.label}});
        return {&column, unit ? unit->size : 1};
    }

    void fitColumn(const ColumnPair& pair)
    {
        const QString label = m_table.columns[pair.position].label;
        const Scaled time = pair.time ? scaled(*pair.time, Holds::Time) : Scaled{.size = 1 / m_choice.rate.value_or(1)};
        const std::vector<Samples> runs = runsIn(m_table, time, scaled(pair.position, Holds::Position));
        std::size_t used = 0;
        int number = 0;
        for (const Samples& run : runs) {
            const auto samples = samplesWithin(run, m_stretch);
            m_longest = std::max(m_longest, samples.size());
            ++number;
            if (const auto fit = fitMotion(samples, Axis::X)) {
                used += fit->points;
                add(*fit, label, runs.size() > 1 ? tr("%1, run %2").arg(label, QString::number(number)) : label,
                    number);
            }
        }
        const QString clock = pair.time ? tr("column %1").arg(time.column->label) : tr("the rate");
        m_notes += tr("Column %1, timed by %2: %3 rows used, %4 skipped.")
                       .arg(label, clock, QString::number(used), QString::number(m_table.rows - used));
    }

    void add(const Fit& fit, const QString& label, const QString& title, int run)
    {
        m_fits += QJsonObject{{"column", label},
                              {"run", run},
                              {"n", static_cast<qint64>(fit.points)},
                              {"x0", fit.positionAt(0)},
                              {"v0", fit.velocityAt(0)},
                              {"a", fit.acceleration.value},
                              {"a_error", fit.acceleration.error},
                              {"rms", fit.rms},
                              {"from", fit.times.min},
                              {"to", fit.times.max}};
        const auto seconds = [](double time) { return forPeople(time, {6, true}); };
        m_report += tr("%1: %2 points from %3 s to %4 s")
                        .arg(title, QString::number(fit.points), seconds(fit.times.min), seconds(fit.times.max));
        m_report += tr("  position at the start   %1").arg(estimateText(fit.position, unit::metre));
        m_report += tr("  velocity at the start   %1").arg(estimateText(fit.velocity, unit::velocity));
        m_report += tr("  acceleration            %1").arg(estimateText(fit.acceleration, unit::acceleration));
        m_report += tr("  rms residual            %1\n")
                        .arg(withUnit(forPeople(fit.rms, Digits::significant(2, fit.rms)), unit::metre));
    }

    Call m_call;
    const TableUnit* m_unit;
    const TableUnit* m_timeUnit;
    ColumnChoice m_choice;
    Range m_stretch;
    Table m_table;
    QJsonArray m_fits;
    QStringList m_report;
    QStringList m_notes;
    std::size_t m_longest = 0;
};

} // namespace

Job fitMeasurements(const QStringList& words)
{
    QLocale::setDefault(QLocale::c());
    FitCommand(words).run();
    return {};
}

} // namespace kinetape

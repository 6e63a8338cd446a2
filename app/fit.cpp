#include "app/command_line.h"
#include "app/commands.h"
#include "app/fit_report.h"
#include "core/runs/validation.h"
#include "core/tables/table_file.h"
#include "ui/system/input.h"
#include "ui/system/output.h"
#include "ui/system/paths.h"

namespace kinetape {
namespace {

void refuseBoth(const CommandLine& call, const char* one, const char* other)
{
    if (call.has(one) && call.has(other))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "--%1 contradicts --%2. Give one or the other."), {one, other}});
}

std::optional<double> numberOption(const CommandLine& call, const char* option, Range limits, const char* unit)
{
    return call.has(option) ? std::optional(readNumber(QString("--") + option, call.value(option), limits, unit))
                            : std::nullopt;
}

Choices choicesIn(const CommandLine& call)
{
    refuseBoth(call, "rate", "time");
    refuseBoth(call, "decimal-comma", "decimal-point");
    Choices choices{.sheet = call.value("sheet"),
                    .time = call.value("time"),
                    .timeUnit = call.value("time-unit"),
                    .rate = numberOption(call, "rate", timerRates, unit::hertz),
                    .axes = {{{call.value("position"), call.value("unit")}, {{}, call.value("unit")}}}};
    if (call.has("unit"))
        typedUnit(call.value("unit"), {dimension::length, dimension::speed});
    if (call.has("time-unit"))
        typedUnit(choices.timeUnit, {dimension::time});
    if (call.has("decimal-comma") || call.has("decimal-point"))
        choices.decimalMark = call.has("decimal-comma") ? DecimalMark::Comma : DecimalMark::Point;
    if (const QString layout = call.value("layout").toLower(); layout == "rows" || layout == "columns")
        choices.layout = layout == "rows" ? Layout::Rows : Layout::Columns;
    else if (call.has("layout"))
        throw notOneOf("--layout", call.value("layout"), "columns, rows");
    return choices;
}

Range stretchIn(const CommandLine& call)
{
    const Range stretch{numberOption(call, "from", {-1e14, 1e14}, unit::second).value_or(-infinity),
                        numberOption(call, "to", {-1e14, 1e14}, unit::second).value_or(infinity)};
    if (stretch.size() < 0)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "--from %1 contradicts --to %2, which is earlier."),
                       {call.value("from"), call.value("to")}});
    return stretch;
}

Text optionThatSettles(AmbiguousTable::About ambiguity)
{
    switch (ambiguity) {
    case AmbiguousTable::About::Sheet:
        return QT_TRANSLATE_NOOP("Core", "Choose one with --sheet, or take every one with --sheet all.");
    case AmbiguousTable::About::Layout:
        return QT_TRANSLATE_NOOP("Core", "Say which with --layout columns or --layout rows.");
    case AmbiguousTable::About::DecimalMark:
        return QT_TRANSLATE_NOOP("Core", "Give the file’s decimal mark with --decimal-point or --decimal-comma.");
    case AmbiguousTable::About::Time:
        return QT_TRANSLATE_NOOP("Core", "Name the time with --time, or give a timer’s rate with --rate.");
    case AmbiguousTable::About::Position: return QT_TRANSLATE_NOOP("Core", "Name one with --position.");
    case AmbiguousTable::About::TimeUnit:
        return QT_TRANSLATE_NOOP("Core", "Give the unit with --time-unit, as in ms, min or \"1/30 s\".");
    case AmbiguousTable::About::Unit: break;
    }
    return QT_TRANSLATE_NOOP("Core", "Give the unit with --unit, as in cm or \"0.57 cm\".");
}

} // namespace

Job fitMeasurements(const QStringList& words)
{
    const CommandLine call(words, {"time=", "position=", "from=", "to=", "rate=", "unit=", "time-unit=", "sheet=",
                                   "layout=", "decimal-comma", "decimal-point", "json"});
    if (call.operand().isEmpty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "Name the file of measurements to fit.")});
    const Choices choices = choicesIn(call);
    const Range stretch = stretchIn(call);
    const auto cannotFit = [&call](const QString& cause) {
        return FileFailure({QT_TRANSLATE_NOOP("Core", "Cannot fit “%1”: %2"), {nativePath(call.operand()), cause}});
    };
    try {
        std::vector<Table> tables = openTables(call.operand(), choices);
        for (Table& table : tables)
            table.sheet.reset(); // frees the cells, which only a preview needs
        const auto report = std::make_shared<const FitReport>(std::move(tables), choices, stretch);
        return [report, isJson = call.has("json")] {
            writeStandardOutput([&](const Sink& sink) { isJson ? report->writeJson(sink) : report->writeWords(sink); });
        };
    } catch (const WrongChoice&) {
        throw;
    } catch (const AmbiguousTable& ambiguity) {
        throw cannotFit(ambiguity.message().translated() + u' ' + translated(optionThatSettles(ambiguity.about)));
    } catch (const Refusal& cause) {
        throw cannotFit(cause.message().translated());
    }
}

} // namespace kinetape

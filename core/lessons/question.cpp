#include "core/lessons/question.h"

#include "core/analysis/run_labels.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

namespace kinetape {

QString Question::textFor(const Run& run, const Apparatus& instruments) const
{
    QString filled = text;
    for (const Parameter& parameter : run.model->parameters)
        filled.replace(u'{' + toQString(parameter.id) + u'}', valueLabel(parameter, run.settings.value(parameter.id)));
    const Parameter rate{.unit = unit::hertz};
    filled.replace("{ticker_rate}", valueLabel(rate, instruments.tickerRate));
    filled.replace("{frame_rate}", valueLabel(rate, instruments.twinFrameRate));
    // A number and its unit stay on one line.
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=(m|s|kg|Hz|cm)\b))");
    filled.replace(beforeUnit, QString(QChar::Nbsp));
    return filled;
}

bool Question::isMetBy(double value, const Answer& answer) const
{
    // A percentage of zero is nothing, so rounding dust is always allowed for.
    return std::abs(value - answer.value) <= std::abs(answer.value) * tolerance / 100 + 1e-9;
}

bool Question::isStillRight(const std::optional<Answer>& answer) const
{
    return reply.isRight && (about || (answer && isMetBy(parseNumber(reply.text).value_or(infinity), *answer)));
}

Reply Question::marked(const QString& typed, const Answer& answer) const
{
    QString number = typed.trimmed();
    const QString unit = QString::fromUtf8(answer.unit);
    for (const QString& spelling : {unit, QString(unit).replace(u'²', "^2"), QString(unit).replace(u'²', u'2')})
        number.chop(number.endsWith(spelling) ? spelling.size() : 0);
    const std::map<QString, double> prefixes{{"c", 1e-2}, {"m", 1e-3}, {"k", 1e3}};
    const auto prefix = number == typed.trimmed() ? prefixes.end() : prefixes.find(number.right(1));
    const std::optional<double> value = parseNumber(prefix == prefixes.end() ? number : number.chopped(1));
    if (!value)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” is not a number."), {typed}});
    const double meant = prefix == prefixes.end() ? *value : *value * prefix->second;
    return {prefix == prefixes.end() ? number.trimmed() : forPeople(meant, Digits::significant(8, meant)),
            reply.tries + 1, isMetBy(meant, answer), reply.wasShown};
}

QString answerText(const Answer& answer)
{
    return withUnit(forPeople(answer.value, Digits::significant(4, std::abs(answer.value) < 1e-9 ? 1 : answer.value)),
                    answer.unit);
}

} // namespace kinetape

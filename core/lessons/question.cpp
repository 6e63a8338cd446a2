#include "core/lessons/question.h"

#include "core/analysis/run_labels.h"
#include "core/runs/quantity_text.h"
#include "core/text/amount.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

namespace kinetape {

QString Question::textFor(const Source& source, const Apparatus& instruments, const std::set<Id>& withheld) const
{
    QString filled = text;
    if (const Simulation* simulation = source.simulation()) {
        for (const auto& [id, value] : simulation->settings)
            filled.replace(u'{' + toQString(id) + u'}',
                           withheld.contains(id) ? hiddenMark : valueLabel(simulation->model->parameter(id), value));
    } else {
        filled.replace(source.recording() ? "{recording}" : "{points}", source.title());
    }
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

bool Question::isStillRight(const Reply& reply, const std::optional<Answer>& answer) const
{
    const auto typed = Amount::parse(reply.text);
    return reply.isRight && (about || (answer && typed && isMetBy(typed->number, *answer)));
}

Reply Question::marked(const Reply& reply, const QString& typed, const Answer& answer) const
{
    const double value = readAmount(typed, answer.unit);
    const QString number = typed.trimmed().remove(Amount::parse(typed).value().unitText).trimmed();
    const std::optional<Amount> bare = Amount::parse(number);
    return {bare && !bare->unit && bare->number == value ? number : formatNumber(value, Digits::significant(10, value)),
            reply.tries + 1, isMetBy(value, answer), reply.wasShown};
}

QString answerText(const Answer& answer)
{
    return withUnit(
        formatNumber(answer.value, Digits::significant(4, std::abs(answer.value) < 1e-9 ? 1 : answer.value)),
        answer.unit);
}

} // namespace kinetape

#include "core/text/amount.h"

#include "core/text/lexicon.h"
#include "core/text/message.h"

#include <QLocale>
#include <QRegularExpression>

#include <muParser.h>

#include <cmath>

namespace kinetape {
namespace {

constexpr qsizetype maxAmountLength = 200;

/// Takes only digits, brackets and the signs + - * / ^.
std::optional<double> evaluate(const QString& arithmetic)
{
    bool isNumber = false;
    double value = arithmetic.toDouble(&isNumber);
    try {
        if (!isNumber) {
            mu::Parser parser;
            parser.SetExpr(arithmetic.toStdString());
            value = parser.Eval();
        }
    } catch (const mu::ParserError&) {
        return std::nullopt;
    }
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString inPlainArithmetic(const QString& text)
{
    static const QRegularExpression thousandsSpace(R"((?<=\d)[ '’](?=\d{3}(?!\d)))");
    static const QRegularExpression times(R"((?<=[\d).])\s*(?:[×·⋅]|[xX](?=\s*10\s*\^))(?=\s*[-+(.\d]))");
    return withAsciiSigns(text)
        .trimmed()
        .replace(u',', u'.')
        .replace(QLocale().decimalPoint(), ".")
        .remove(thousandsSpace)
        .replace(times, "*")
        .replace("**", "^")
        .replace(u'÷', u'/');
}

/// Removes the rounding error that a conversion such as 72 / 3.6 leaves in the last digits.
double withoutRoundingError(double value)
{
    return QString::number(value, 'g', 15).toDouble();
}

/// As in "5 ft 10 in" or "1 min 30 s".
std::optional<Amount> sumOfTwoUnits(const QString& text)
{
    static const QRegularExpression pattern(R"(^(\d+) ?(\p{L}+) ?([\d.]+) ?(\p{L}+)$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const auto large = Unit::named(match.captured(2));
    const auto small = Unit::named(match.captured(4));
    const auto rest = small ? evaluate(match.captured(3)) : std::nullopt;
    if (!large || !rest || large->kind != small->kind || small->size == 0 || large->size <= small->size)
        return std::nullopt;
    return Amount{match.captured(1).toDouble() * large->size / small->size + *rest, small, match.captured(4)};
}

} // namespace

std::optional<Amount> Amount::parse(const QString& text)
{
    static const QRegularExpression pattern(R"(^((?:[\d.\s()*/^+-]|(?<=[\d.])[eE](?=[-+]?\d))*[\d.)])\s*(.*)$)");
    if (text.size() > maxAmountLength)
        return std::nullopt;
    const QString plain = inPlainArithmetic(text);
    const QRegularExpressionMatch match = pattern.match(plain);
    const std::optional<double> number = match.hasMatch() ? evaluate(match.captured(1)) : std::nullopt;
    if (!number)
        return std::nullopt;
    const Amount amount{*number, Unit::named(match.captured(2)), match.captured(2)};
    return amount.unit || amount.unitText.isEmpty() ? amount : sumOfTwoUnits(plain);
}

std::optional<double> parseAmount(const QString& text, const char* unit)
{
    const std::optional<Amount> amount = Amount::parse(text);
    if (!amount || (amount->unit && amount->unit->size == 0))
        return std::nullopt;
    double value = amount->number;
    if (amount->unit) {
        const QString symbol = QString::fromUtf8(unit);
        const Unit wanted = Unit::named(symbol).value_or(Unit());
        if (amount->unit->kind != wanted.kind)
            throw Refusal(symbol.isEmpty()
                              ? Message{QT_TRANSLATE_NOOP("Core", "“%1” is a unit of %2, but this number has no unit."),
                                        {amount->unitText, nameOf(amount->unit->kind)}}
                              : Message{QT_TRANSLATE_NOOP("Core", "“%1” is a unit of %2, but this needs one like %3."),
                                        {amount->unitText, nameOf(amount->unit->kind), symbol}});
        if (amount->unit != wanted)
            value = withoutRoundingError(value * amount->unit->size / wanted.size);
    }
    // Smaller values change no result, and their powers would underflow in a solver.
    constexpr double negligible = 1e-40;
    if (!std::isfinite(value))
        return std::nullopt;
    return std::abs(value) < negligible ? 0 : value;
}

double readAmount(const QString& text, const char* unit)
{
    if (const std::optional<double> value = parseAmount(text, unit))
        return *value;
    throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” is not a number."), {text.left(40)}});
}

std::optional<Unit> parseScaledUnit(const QString& text)
{
    if (const std::optional<Unit> unit = Unit::named(text))
        return unit;
    // In a unit, "10-2" is 10⁻² typed without superscripts.
    static const QRegularExpression timesSign(R"(^\s*[x×*·]\s*(?=\d))");
    static const QRegularExpression flatPower(R"(^10(?=-\d))");
    static const QRegularExpression ordinal(R"((?<=\d)(?:ths?)?\s+(?:of an?|de|di)\b|(?<=\d)ths?\b)");
    const auto amount = Amount::parse(withAsciiSigns(text).remove(timesSign).replace(flatPower, "10^").remove(ordinal));
    if (!amount || !amount->unit || amount->number < 1e-15 || amount->number > 1e15)
        return std::nullopt;
    return Unit{amount->number * amount->unit->size, amount->unit->kind};
}

} // namespace kinetape

#include "core/text/numbers.h"

#include "core/text/language.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace kinetape {
namespace {

constexpr double zeroThreshold = 1e-12;
constexpr QChar minusSign = u'−';

int decimalExponent(double value)
{
    return std::abs(value) < zeroThreshold ? 0 : static_cast<int>(std::floor(std::log10(std::abs(value)) + 1e-9));
}

QString withPowerOfTen(double value, bool trimZeros)
{
    const int power = decimalExponent(value);
    QString text = formatNumber(value / std::pow(10, power), {3, trimZeros}) + "×10";
    for (const QChar digit : QString::number(power))
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return text;
}

} // namespace

Digits Digits::forMagnitude(double magnitude)
{
    const int place = decimalExponent(magnitude);
    return {place >= 4 ? 0 : std::max(2, 2 - place)};
}

Digits Digits::significant(int count, double value)
{
    return {std::max(0, count - 1 - decimalExponent(value)), true};
}

Digits Digits::ofStep(double step)
{
    return {std::max(0, -decimalExponent(step))};
}

Digits Digits::all(double value)
{
    const QString text = QString::number(value, 'f', QLocale::FloatingPointShortest);
    return {static_cast<int>(text.section(u'.', 1).size())};
}

QString formatNumber(double value, Digits digits)
{
    if (std::abs(value) >= 1e9 && !digits.isInFull)
        return withPowerOfTen(value, digits.trimZeros);

    QString text = QString::number(std::abs(value), 'f', digits.decimals);
    while (digits.trimZeros && text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    if (value < 0 && std::ranges::any_of(text, [](QChar digit) { return digit > u'0'; }))
        text.prepend(minusSign);
    return text.replace(u'.', QLocale().decimalPoint());
}

QString withUnit(const QString& number, const char* unit)
{
    const QString symbol = QString::fromUtf8(unit);
    return symbol.isEmpty() || symbol == "°" ? number + symbol : number + u' ' + symbol;
}

QString amountText(double value, int digits, const char* unit)
{
    return withUnit(formatNumber(value, Digits::significant(digits, value)), unit);
}

DecimalMark localDecimalMark()
{
    return regionalLocale().decimalPoint() == "," ? DecimalMark::Comma : DecimalMark::Point;
}

void appendCsvNumber(std::string& out, double value, DecimalMark mark)
{
    if (std::abs(value) < zeroThreshold) {
        out += '0';
        return;
    }
    std::array<char, 32> text{};
    char* const first = text.data();
    char* const last = std::to_chars(first, first + text.size(), value, std::chars_format::general, 12).ptr;
    std::replace(first, last, '.', static_cast<char>(mark));
    out.append(first, last);
}

QString asTyped(double value)
{
    const bool everyday = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e15);
    return QString::number(value + 0.0, everyday ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QString nameWithUnit(const QString& name, const QString& unit)
{
    return unit.isEmpty() ? name : name + " (" + unit + ')';
}

} // namespace kinetape

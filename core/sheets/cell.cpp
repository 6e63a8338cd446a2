#include "core/sheets/cell.h"

#include "core/sheets/sheet.h"
#include "core/text/amount.h"
#include "core/text/lexicon.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace kinetape {
namespace {

constexpr std::size_t maxNumberLength = 60;

bool isMissingValue(std::string_view text)
{
    static const QRegularExpression pattern(
        R"(^(#[^\s]{1,14}[!?]|#n.{0,3}|##+|err:\d+|[-–—?.\x{fffd}]+|n/?a|nan|null|none|[-+]?inf(inity)?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return text.size() < 20 && pattern.match(textOfCell(text)).hasMatch();
}

void noteDecimalMark(std::string_view digits, std::size_t place, Cell& cell)
{
    cell.decimalMark = digits[place];
    cell.mayBeThousands = place >= 1 && place <= 3 && digits[0] != '0' && digits.size() == place + 4;
}

/// Takes out any marks between thousands, and makes the decimal mark a point. False if the marks make no number.
bool readMarks(std::string& digits, Cell& cell)
{
    const std::size_t first = digits.find_first_of(".,");
    const std::size_t last = digits.find_last_of(".,");
    if (first == std::string::npos)
        return true;
    if (first == last) {
        noteDecimalMark(digits, last, cell);
        digits[last] = '.';
        return cell.decimalMark == '.' || last + 1 < digits.size();
    }
    const char grouping = digits[first];
    const std::size_t wholeEnd = digits[last] == grouping ? digits.size() : last;
    for (std::size_t place = 0; place < wholeEnd; ++place) {
        if ((wholeEnd - place) % 4 == 0 ? digits[place] != grouping || place == 0 : !isDigit(digits[place]))
            return false;
    }
    cell.thousandsMark = grouping;
    cell.decimalMark = wholeEnd == last ? digits[last] : '\0';
    std::erase(digits, grouping);
    std::ranges::replace(digits, ',', '.');
    return true;
}

/// Most numbers have only digits, a minus and a point, and need no copying.
bool readSimpleNumber(std::string_view text, Cell& cell)
{
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, cell.value, std::chars_format::fixed);
    if (error != std::errc() || stop != end || !isDigit(text.back()))
        return false;
    const std::string_view digits = text.substr(text.front() == '-' ? 1 : 0);
    if (const auto point = std::ranges::find(digits, '.'); point != digits.end())
        noteDecimalMark(digits, static_cast<std::size_t>(point - digits.begin()), cell);
    return true;
}

/// Takes a sign, digits with their marks, an exponent and a unit.
bool readPlainNumber(std::string_view text, Cell& cell)
{
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative || text.starts_with('+') ? 1 : 0);
    const auto isInNumber = [](char letter) { return isDigit(letter) || letter == '.' || letter == ','; };
    std::string digits(text.begin(), std::ranges::find_if_not(text, isInNumber));
    text.remove_prefix(digits.size());
    if (digits.empty() || !readMarks(digits, cell))
        return false;
    cell.mayBeThousands &= !text.starts_with('e') && !text.starts_with('E');

    digits += text;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, cell.value);
    cell.value *= isNegative ? -1 : 1;
    cell.unit = error == std::errc() && stop != end ? unitFromText({stop, end}) : nullptr;
    return error == std::errc() && (stop == end || cell.unit);
}

/// Rewrites what `readPlainNumber` does not take: "−１ ２３４", "4 ± 0.1 cm", "2×10⁻³" or "5-".
std::string inPlainForm(QString text)
{
    static const QRegularExpression uncertainty(R"(\s*(?:±|\+/?-)\s*[\d.,]+(?:[eE][-+]?\d+)?)");
    static const QRegularExpression bracketed(R"(^\((.*±.*)\))");
    static const QRegularExpression twoUnits(R"((\p{L}+)\s*±\s*[\d.,]+\s*[\p{L}%]+$)");
    static const QRegularExpression spacing(R"((?<=\d)[ '’](?=\d{3}(?!\d))|(?<=^-) )");
    static const QRegularExpression power(R"(\s*[x×*·]\s*10\^(?=[-+]?\d))");
    static const QRegularExpression lateMinus(R"(^([\d.,]+)-$)");
    // Spreadsheets mark text with an apostrophe, and Spanish handwriting has one for the decimal mark.
    static const QRegularExpression textMark("^'");
    static const QRegularExpression raisedComma(R"((?<=^0|^-0)['’]|['’](?=\d\d?$))");
    text.remove(textMark).replace(raisedComma, ".");
    text.replace(bracketed, "\\1").replace(twoUnits, "\\1").remove(uncertainty);
    return text.remove(spacing).replace(power, "e").replace(lateMinus, "-\\1").toStdString();
}

/// As in "1 m 21 cm".
bool readTwoUnits(const QString& text, Cell& cell)
{
    static const QRegularExpression pattern(R"(^\d+ ?\p{L}+ ?\d\d?([.,]\d\d?)? ?\p{L}+$)");
    const std::optional<Amount> amount = text.contains(pattern) ? Amount::parse(text) : std::nullopt;
    if (!amount || !amount->unit)
        return false;
    cell.value = amount->number;
    cell.unit = unitFromText(amount->unitText.toStdString());
    return true;
}

} // namespace

std::shared_ptr<const NamedUnit> unitFromText(std::string_view text)
{
    // A column repeats its unit in every row, so the answers are remembered.
    thread_local std::map<std::string, std::shared_ptr<const NamedUnit>, std::less<>> known;
    if (text.empty() || text.front() == ':' || text.front() == '-' || text.front() == '/') // a time or a date
        return nullptr;
    if (const auto found = known.find(text); found != known.end())
        return found->second;
    if (known.size() > 1000)
        known.clear();
    const QString words = textOfCell(text);
    const std::optional<Unit> unit = Unit::named(words);
    return known[std::string(text)] = unit ? std::make_shared<const NamedUnit>(NamedUnit{words, *unit}) : nullptr;
}

std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

Cell::Cell(std::string_view written) : text(trimmed(written))
{
    const auto mayBeDigit = [](char letter) {
        return isDigit(letter) || letter == '\xEF';
    }; // full-width digits start with this byte
    bool isRead = text.size() <= maxNumberLength && (readSimpleNumber(text, *this) || readPlainNumber(text, *this));
    if (!isRead && text.size() <= maxNumberLength && std::ranges::any_of(text, mayBeDigit)) {
        const QString plain = withAsciiSigns(textOfCell(text));
        decimalMark = thousandsMark = 0;
        mayBeThousands = false;
        if (const auto time = ClockTime::parse(plain))
            clock = std::make_shared<const ClockTime>(*time);
        isRead = clock || (!plain.isEmpty() && !plain.front().isLetter() && readPlainNumber(inPlainForm(plain), *this))
              || readTwoUnits(plain, *this);
    }
    if (isRead)
        kind = std::abs(value) < 1e100 ? Kind::Number : Kind::Missing;
    else if (text.empty() || text == "\u00a0")
        kind = Kind::Blank;
    else if (isMissingValue(text))
        kind = Kind::Missing;
}

} // namespace kinetape

#include "core/sheets/clock_time.h"

#include <QDate>
#include <QRegularExpression>

namespace kinetape {
namespace {

/// Rewrites "10h59min56s", "1'20''" or "2024年3月5日 10時59分56秒" with colons.
QString withColons(QString text)
{
    static const QRegularExpression date(R"((\d+)年(\d+)月(\d+)日\s*)");
    static const QRegularExpression hours(R"((\d+) ?[h時时] ?(\d+) ?(?:min|m|分) ?([\d.,]+) ?[s秒]?$)");
    static const QRegularExpression minutes(R"(^(\d+) ?(?:min|m|分|['′’]) ?([\d.,]+) ?(?:s|秒|['′’]{2}|["”])$)");
    return text.replace(date, R"(\1-\2-\3 )").replace(hours, R"(\1:\2:\3)").replace(minutes, R"(0:\1:\2)");
}

} // namespace

std::optional<ClockTime> ClockTime::parse(const QString& text)
{
    // The numbers of the pattern's capture groups.
    enum Part : std::uint8_t {
        Year = 1,
        Month = 2,
        Day = 3,
        OtherDate = 4,
        First = 5,
        Second = 6,
        Third = 7,
        Fraction = 8,
        AmOrPm = 9,
        Sign = 10,
        Hours = 11,
        Minutes = 12
    };
    static const QRegularExpression pattern(
        R"(^\[?(?:(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d\d?[-/.]\d\d?[-/.]\d\d|.*\d{4})),?[ T_]+)?)"
        R"((\d{1,4}):(\d\d?)(?::(\d\d?))?(?:[.,](\d+))?\s*(?:([ap])\.?m\.?)?)"
        R"(\s*(?:Z|UTC|GMT)?(?:([-+])(\d\d):?(\d\d)?)?\]?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        pattern.match(text.contains(u':') && !text.contains(u'年') ? text : withColons(text));
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&match](Part part) { return match.capturedView(part).toInt(); };

    ClockTime clock{.otherDate = match.captured(OtherDate)};
    if (match.hasCaptured(Year)) {
        const QDate date(number(Year), number(Month), number(Day));
        if (!date.isValid())
            return std::nullopt;
        clock.day = date.toJulianDay();
    }
    const bool isTimeOfDay = clock.day || match.hasCaptured(OtherDate) || match.hasCaptured(AmOrPm);
    if (match.hasCaptured(Sign) && !isTimeOfDay && !match.hasCaptured(Third))
        return std::nullopt;
    clock.hasHours = match.hasCaptured(Third) || isTimeOfDay;
    clock.mayBeHoursAndMinutes = !clock.hasHours && !match.hasCaptured(Fraction);
    clock.isOutOfRange = number(Second) >= 60 || number(Third) > 60;

    const bool isAfternoon = match.capturedView(AmOrPm).compare(u'p', Qt::CaseInsensitive) == 0;
    const int first = match.hasCaptured(AmOrPm) ? number(First) % 12 + (isAfternoon ? 12 : 0) : number(First);
    const int offset = (match.capturedView(Sign) == u"-" ? -60 : 60) * (60 * number(Hours) + number(Minutes));
    clock.seconds = (60 * first + number(Second)) * (clock.hasHours ? 60 : 1) + number(Third) - offset
                  + ("0." + match.captured(Fraction) + '0').toDouble();
    if (match.hasCaptured(Third) && !isTimeOfDay && !match.hasCaptured(Fraction) && number(Second) < 60)
        clock.withHundredths = 60 * number(First) + number(Second) + number(Third) / 100.0;
    return clock;
}

} // namespace kinetape

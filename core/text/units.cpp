#include "core/text/units.h"

#include "core/text/lexicon.h"
#include "core/text/message.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <numbers>

namespace kinetape {
namespace {

constexpr Dimension ofMass{.mass = 1};
constexpr Dimension ofAngle{.angle = 1};
constexpr Dimension ofFrequency{.time = -1};
constexpr Dimension ofForce{.length = 1, .time = -2, .mass = 1};
constexpr Dimension ofEnergy{.length = 2, .time = -2, .mass = 1};
constexpr Dimension ofDensity{.length = -3, .mass = 1};

struct UnitEntry {
    Unit unit;
    const char* spellings;
};

constexpr auto unitTable = std::to_array<UnitEntry>({
    {{1, dimension::length}, "m meter meters metern metre metres metro metri metros 米 メートル м"},
    {{1000, dimension::length}, "km kms kilom* chilom* quilom* 千米 公里 キロメートル км"},
    {{0.1, dimension::length}, "dm decimet* dezimet* 分米"},
    {{0.01, dimension::length}, "cm cms centimet* zentimet* 厘米 センチ センチメートル см"},
    {{1e-3, dimension::length}, "mm millimet* milimet* 毫米 ミリメートル мм"},
    {{1e-6, dimension::length}, "μm um micromet* mikromet* micron*"},
    {{1e-9, dimension::length}, "nm nanomet*"},
    {{0.0254, dimension::length}, "in inch inches zoll pouces pulgadas pollici polegadas"},
    {{0.3048, dimension::length}, "ft foot feet"},
    {{0.9144, dimension::length}, "yd yds yard yards"},
    {{1609.344, dimension::length}, "mi mile miles"},
    {{0, dimension::length}, "px pixel* paces adc 像素 ピクセル"},

    {{1, dimension::time},
     "s sec secs seg sek second seconds secondo secondi seconde secondes segundo segundos sekunde sekunden 秒 с сек"},
    {{0.1, dimension::time}, "ds zehntelsek*"},
    {{0.01, dimension::time}, "cs centisec* hundertstelsek*"},
    {{1e-3, dimension::time}, "ms msec msecs millis* milis* 毫秒 ミリ秒 мс"},
    {{1e-6, dimension::time}, "μs us usec μsec micros microsec* microseg* mikrosek* 微秒"},
    {{1e-9, dimension::time}, "ns nanos*"},
    {{60, dimension::time}, "min mins minut* 分 分钟 мин"},
    {{3600, dimension::time}, "h hr hrs hour hours ora ore hora horas heure heures std stunde stunden 小时 時 时"},
    {{0, dimension::time}, "tick ticks frames"},

    {{1 / 3.6, dimension::speed}, "kmh kph kmph"},
    {{0.44704, dimension::speed}, "mph"},
    {{1, dimension::speed}, "mps"},
    {{1852.0 / 3600, dimension::speed}, "knot knots"},

    {{1, ofMass}, "kg kilo kilos kilogram* chilogram* quilogram* 千克 公斤 キログラム"},
    {{1e-3, ofMass}, "g gram* 克 グラム"},
    {{1e-6, ofMass}, "mg milligram*"},
    {{1000, ofMass}, "tonne*"},
    {{0.45359237, ofMass}, "lb lbs pound pounds"},
    {{0.45359237 / 16, ofMass}, "oz ounce ounces"},

    {{1, ofAngle}, "° deg degree degrees degre degres grad gradi grado grados grau graus 度"},
    {{180 / std::numbers::pi, ofAngle}, "rad radian*"},
    {{1, ofFrequency}, "hz hertz fps"},
    {{1e3, ofFrequency}, "khz"},
    {{1e6, ofFrequency}, "mhz"},
    {{1, ofForce}, "n newton*"},
    {{1000, ofForce}, "kn"},
    {{1, ofEnergy}, "j joule*"},
    {{1000, ofEnergy}, "kj"},
    {{1e-3, {.length = 3}}, "l litre* liter*"},
    {{1, {.other = 1}}, "°c °f v mv volt* ma pa hpa kpa mbar μt lux lx db"},

    {{0.1, dimension::none}, "tenth tenths zehntel decimi decimas decimos dixieme*"},
    {{0.01, dimension::none}, "% percent hundredth* hundertstel centesim* centieme*"},
    {{1e-3, dimension::none}, "thousandth* tausendstel millesim* milesim* millieme*"},
});

Unit timesPowerOf(Unit unit, Unit factor, int power)
{
    const Dimension& a = unit.kind;
    const Dimension& b = factor.kind;
    return {factor.size == 0 ? 0 : unit.size * std::pow(factor.size, power),
            {a.length + power * b.length, a.time + power * b.time, a.mass + power * b.mass, a.angle + power * b.angle,
             a.other + power * b.other}};
}

/// Turns words such as "per" and "squared" into signs, and splits "ms⁻¹" into metres and seconds.
QString withUnitOperators(const QString& text)
{
    static const QRegularExpression per(R"(\b(per|pro|por|par|al|all')\b|[每毎])");
    static const QRegularExpression squared(R"(\s+(squared|quadrat\w*|quadrado|cuadrado|carre)\b)");
    static const QRegularExpression joining(R"((?<=\w)\s+(of an?|of|de|di|einer)\b|\.$)");
    static const QRegularExpression runTogether(R"(^([ckm]?m|kg)(s|h|m)(?=\^?\(?-))");
    static const QRegularExpression wordy("[ 每毎.-]");
    QString signs = withoutAccents(text).toLower().trimmed();
    if (signs.contains(wordy))
        signs.replace(squared, "^2").replace(per, "/").remove(joining).replace(runTogether, "\\1 \\2");
    return signs;
}

} // namespace

QString nameOf(Dimension kind)
{
    constexpr auto names = std::to_array<std::pair<Dimension, Text>>({
        //: This and the next names of quantities complete “… is a unit of %2”.
        {dimension::length, QT_TRANSLATE_NOOP("Core", "length")},
        {dimension::time, QT_TRANSLATE_NOOP("Core", "time")},
        {dimension::speed, QT_TRANSLATE_NOOP("Core", "speed")},
        {dimension::acceleration, QT_TRANSLATE_NOOP("Core", "acceleration")},
        {ofMass, QT_TRANSLATE_NOOP("Core", "mass")},
        {ofAngle, QT_TRANSLATE_NOOP("Core", "angle")},
        {ofFrequency, QT_TRANSLATE_NOOP("Core", "frequency")},
        {ofForce, QT_TRANSLATE_NOOP("Core", "force")},
        {ofEnergy, QT_TRANSLATE_NOOP("Core", "energy")},
        {ofDensity, QT_TRANSLATE_NOOP("Core", "density")},
    });
    const auto found = std::ranges::find(names, kind, &std::pair<Dimension, Text>::first);
    return translated(found == names.end() ? QT_TRANSLATE_NOOP("Core", "something else") : found->second);
}

std::optional<Unit> Unit::named(const QString& text)
{
    static const Lexicon lexicon(unitTable);
    // Each term may follow a slash and may have an exponent. The 3 of "1min3s" is not an exponent.
    static const QRegularExpression term(
        R"(\G\s*(/?)[\s*.·⋅・]*([\p{L}°%\x{fffd}]+)(?:(?=[-^]|[2-4]\s*(?:/|$))\^?\(?(-?[1-4])\)?)?)");
    if (const auto entry = lexicon.find(text); entry && std::ranges::all_of(text, [](QChar c) { return c.isLetter(); }))
        return unitTable.at(*entry).unit;

    const QString signs = withUnitOperators(text.left(100));
    Unit unit;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(signs)) {
        const auto entry = lexicon.find(match.captured(2));
        if (!entry)
            return std::nullopt;
        const int power = match.hasCaptured(3) ? match.captured(3).toInt() : 1;
        unit = timesPowerOf(unit, unitTable.at(*entry).unit, match.capturedLength(1) > 0 ? -power : power);
        end = match.capturedEnd();
    }
    return end > 0 && end == signs.size() ? std::optional(unit) : std::nullopt;
}

} // namespace kinetape

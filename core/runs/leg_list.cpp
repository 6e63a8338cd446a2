#include "core/runs/leg_list.h"

#include "core/motion/instant.h"
#include "core/runs/parameter.h"
#include "core/text/amount.h"
#include "core/text/numbers.h"

namespace kinetape {

Legs readLegs(const QString& text)
{
    Legs legs;
    for (const QString& part : text.split(u',')) {
        const bool holdsVelocity = part.contains(u'@');
        const QStringList halves = part.split(holdsVelocity ? u'@' : u':');
        const auto seconds = parseAmount(halves.front(), unit::second);
        const auto value = parseAmount(halves.back(), holdsVelocity ? unit::velocity : unit::acceleration);
        if (halves.size() != 2 || !seconds || !value)
            throw Refusal(
                {QT_TRANSLATE_NOOP("Core", "In stages, “%1” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY. "
                                           "Commas part the stages, so decimals take a point, as in 4:2.5,3@0."),
                 {part}});
        legs.push_back({*seconds, *value, holdsVelocity});
    }
    checkLegs(legs);
    return legs;
}

void checkLegs(const Legs& legs)
{
    if (legs.size() > mostLegs)
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "There are %1 stages, and the limit is 50."), {QString::number(legs.size())}});
    double total = 0;
    for (const Leg& leg : legs) {
        const QString number = QString::number(&leg - legs.data() + 1);
        const auto require = [&number](double value, Range limits, const char* unit) {
            if (!limits.contains(value))
                throw Refusal({QT_TRANSLATE_NOOP("Core", "Stage %1 cannot have %2. It must be from %3 to %4."),
                               {number, withUnit(asTyped(value), unit), asTyped(limits.min),
                                withUnit(asTyped(limits.max), unit)}});
        };
        require(leg.seconds, limit::duration, unit::second);
        require(leg.value, leg.holdsVelocity ? limit::velocity : limit::acceleration,
                leg.holdsVelocity ? unit::velocity : unit::acceleration);
        total += leg.seconds;
    }
    if (precedes(limit::duration.max, total))
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "The stages last %1 s together, and the limit is 3600 s."), {asTyped(total)}});
}

QString legsAsTyped(const Legs& legs)
{
    QStringList parts;
    for (const Leg& leg : legs)
        parts += asTyped(leg.seconds) + (leg.holdsVelocity ? u'@' : u':') + asTyped(leg.value);
    return parts.join(u',');
}

} // namespace kinetape

// Runs written as on the command line, and comparisons to the promised accuracy.
#pragma once

#include "core/models/catalogue.h"
#include "core/models/validation.h"
#include "tests/support/runner.h"

namespace kinetape {

/// For example "bounce vx=3 ay=-9.81".
inline SharedRun runOf(const QString& call)
{
    const QStringList words = call.split(' ');
    const Model& model = modelNamed(words.front());
    return solve(model, readSettings(model, model.defaults(), words.mid(1)));
}

/// For example "wall apex end".
inline QString eventsOf(const Run& run)
{
    QStringList ids;
    for (const Event& event : run.events)
        ids += toQString(idOf(event.kind));
    return ids.join(' ');
}

inline bool isNear(double actual, double expected, double tolerance = 1e-9)
{
    return std::abs(actual - expected) <= tolerance * std::max(1.0, std::abs(expected));
}

inline QString refusalOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const Failure& failure) {
        return failure.message().translated();
    }
    return "nothing was refused";
}

/// Empty when the part is there.
inline QString absenceIn(const QString& whole, const QString& part)
{
    return whole.contains(part) ? QString() : QString("“%1” is not in: %2").arg(part, whole);
}

} // namespace kinetape

#define COMPARE_WITHIN(actual, expected, tolerance)                                                                    \
    QVERIFY2(isNear(actual, expected, tolerance),                                                                      \
             qPrintable(QString::number(actual, 'g', 16) + " is not " + QString::number(expected, 'g', 16)))
#define COMPARE_NEAR(actual, expected) COMPARE_WITHIN(actual, expected, 1e-9)
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString fault = kinetape::absenceIn(text, part);                                                         \
        QVERIFY2(fault.isEmpty(), qPrintable(fault));                                                                  \
    } while (false)

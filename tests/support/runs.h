// Runs written as on the command line, and comparisons to the promised accuracy.
#pragma once

#include "core/models/catalogue.h"
#include "core/runs/lookup.h"
#include "core/runs/solve.h"
#include "core/runs/validation.h"
#include "tests/support/runner.h"

#include <QJsonObject>

namespace kinetape {

/// For example "bounce vx=3 ay=-9.81".
inline SharedRun runOf(const QString& call)
{
    const QStringList words = call.split(' ');
    const Model* withForces = findById(forceModels(), words.front());
    const Model& model = withForces ? *withForces : modelNamed(words.front());
    return solve(readSettings(Source::of(model), words.mid(1)));
}

/// For a worked case with the keys "model" and "set".
inline QString callFor(const QJsonObject& example)
{
    QString call = example["model"].toString();
    const QVariantMap values = example["set"].toObject().toVariantMap();
    for (const auto& [id, value] : values.asKeyValueRange())
        call += ' ' + id + '=' + value.toString();
    return call;
}

inline QMap<QString, double> columnsOf(const State& s)
{
    return {{"t", s.time},           {"x", s.position.x},      {"y", s.position.y},      {"vx", s.velocity.x},
            {"vy", s.velocity.y},    {"ax", s.acceleration.x}, {"ay", s.acceleration.y}, {"speed", s.speed()},
            {"distance", s.distance}};
}

/// For example "wall apex end".
inline QString eventsOf(const Run& run)
{
    QStringList ids;
    for (const Event& event : run.events)
        ids += toQString(event.kind->id);
    return ids.join(' ');
}

/// None if the run has the result, but it does not happen.
inline std::optional<double> resultOf(const Run& run, Id id)
{
    for (const auto& [result, value] : run.results) {
        if (result.id == id)
            return value;
    }
    throw std::runtime_error("no such result");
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

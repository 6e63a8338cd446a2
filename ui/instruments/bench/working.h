// The acceleration by both methods, with every step written out, and the true value.
#pragma once

#include "ui/instruments/bench/bench.h"
#include "ui/look/theme.h"

#include <QCoreApplication>

namespace kinetape {

class Working {
    Q_DECLARE_TR_FUNCTIONS(Working)

public:
    Working(const Bench& bench, const Theme& theme) : m_bench(bench), m_theme(theme) {}

    QString html() const;

private:
    QString byDifferences(const SuccessiveDifferences& sums) const;
    QString bySlope() const;
    QString truth() const;
    QString section(const QString& title, const QStringList& lines) const;
    QString result(double acceleration) const;

    const Bench& m_bench;
    const Theme& m_theme;
};

} // namespace kinetape

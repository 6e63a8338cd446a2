#include "ui/instruments/bench/working.h"

#include "core/text/symbol.h"
#include "ui/look/rich_text.h"

namespace kinetape {
namespace {

QString fiveDigits(double value)
{
    return formatNumber(value, Digits::significant(5, std::max(std::abs(value), 1e-4)));
}

QString sumOfGaps(std::size_t first, std::size_t count)
{
    const auto name = [](std::size_t number) { return Symbol{"s", QString::number(number)}.html(); };
    if (count > 3)
        return '(' + name(first) + " + … + " + name(first + count - 1) + ')';
    QStringList names;
    for (std::size_t number = first; number < first + count; ++number)
        names += name(number);
    return count == 1 ? names.front() : '(' + names.join(" + ") + ')';
}

} // namespace

QString Working::html() const
{
    const TapeAnalysis& tape = m_bench.analysis();
    const BenchSetup& setup = m_bench.reading().setup();
    if (!m_bench.reading().isEvenlyTimed())
        return section(tr("Uneven times"),
                       {tr("These methods need points at equal intervals. Use the fit in the main window instead.")});
    const auto sums = tape.byDifferences();
    if (!sums)
        return section(
            tr("Too few dots"),
            {tr("An acceleration needs two gaps, which take %1 dots. From the first counted dot, this strip has %2.")
                 .arg(2 * setup.every + 1)
                 .arg(m_bench.reading().dotCount() - setup.firstDot),
             tr("Count fewer dots to a gap, start earlier, or choose a faster timer.")});
    const QString interval = QString("<i>T</i> = %1 / %2 Hz = %3 s")
                                 .arg(setup.every)
                                 .arg(fiveDigits(m_bench.reading().rate()))
                                 .arg(fiveDigits(tape.interval));
    return section(tr("Time for each gap"), {interval}) + byDifferences(*sums) + bySlope()
         + (m_bench.reading().ticker().measurement() ? QString() : truth());
}

QString Working::section(const QString& title, const QStringList& lines) const
{
    QString html =
        QString("<div style='color:%1; font-weight:600; margin-top:9px'>%2</div>").arg(m_theme.muted.name(), title);
    for (const QString& line : lines)
        html += colouredLine(line, m_theme.ink);
    return html;
}

QString Working::result(double acceleration) const
{
    if (!m_bench.isRevealed())
        return "<b>?</b>";
    const QString inUnit =
        withUnit(fiveDigits(acceleration * m_bench.unit().perMetre), m_bench.unit().perSecondSquared);
    const QString bold =
        QString("<b style='color:%1'>%2&nbsp;m/s²</b>").arg(m_theme.accent.name(), fiveDigits(acceleration));
    return &m_bench.unit() == &inMetres ? bold : inUnit + " = " + bold;
}

QString Working::byDifferences(const SuccessiveDifferences& sums) const
{
    const auto divisor = [&sums](const QString& interval) {
        if (sums.n == sums.m)
            return QString("(%1 × %2)²").arg(sums.n).arg(interval);
        return QString("(%1 × %2 × %3)").arg(sums.n).arg(sums.m).arg(interval + "²");
    };
    QStringList lines{QString("<i>a</i> = [%1 − %2] / %3")
                          .arg(sumOfGaps(sums.m + 1, sums.n), sumOfGaps(1, sums.n), divisor("<i>T</i>"))};
    if (m_bench.isRevealed())
        lines += QString("= (%1 − %2) / %3")
                     .arg(m_bench.length(sums.lastSum), m_bench.length(sums.firstSum),
                          divisor(fiveDigits(m_bench.analysis().interval)));
    lines += "= " + result(sums.acceleration);
    return section(sums.n == sums.m ? tr("By successive differences")
                                    : tr("By successive differences, without the middle gap"),
                   lines);
}

QString Working::bySlope() const
{
    const QString title = tr("From the slope of the velocities at the dots");
    const auto line = m_bench.analysis().bySlope();
    if (!line)
        return section(title, {tr("A slope needs three gaps.")});
    QStringList lines{"<i>a</i> = Σ(<i>t</i> − <i>t</i><sub>m</sub>)(<i>v</i> − <i>v</i><sub>m</sub>) / Σ(<i>t</i> − "
                      "<i>t</i><sub>m</sub>)²"};
    if (m_bench.isRevealed()) {
        lines.prepend(tr("Means: <i>t</i><sub>m</sub> = %1 s, <i>v</i><sub>m</sub> = %2")
                          .arg(fiveDigits(line->meanTime),
                               withUnit(m_bench.velocity(line->meanVelocity), m_bench.unit().perSecond)));
        lines +=
            QString("= %1 / %2").arg(fiveDigits(line->products * m_bench.unit().perMetre), fiveDigits(line->squares));
    }
    lines += "= " + result(line->acceleration);
    return section(title, lines);
}

QString Working::truth() const
{
    const TapeReading& reading = m_bench.reading();
    const bool forwards = reading.pass().direction >= 0;
    const QString direction = reading.ticker().axis() == Axis::X
                                ? (forwards ? tr("Positive is to the right.") : tr("Positive is to the left."))
                                : (forwards ? tr("Positive is upwards.") : tr("Positive is downwards."));
    return section(reading.isSteady() ? tr("True value") : tr("True average (the acceleration changes)"),
                   {"<i>a</i> = " + result(reading.trueAcceleration()), direction});
}

} // namespace kinetape

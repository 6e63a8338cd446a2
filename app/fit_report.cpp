#include "app/fit_report.h"

#include "core/models/parameter.h"
#include "core/text/numbers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kinetape {

QString FitReport::inWords() const
{
    const auto seconds = [](double time) { return forPeople(time, {6, true}); };
    QStringList lines;
    for (const FittedColumn& column : columns) {
        for (const auto& [run, fit] : column.fits) {
            const QString title =
                column.runs > 1 ? tr("%1, run %2").arg(column.label, QString::number(run)) : column.label;
            lines += tr("%1: %2 points from %3 s to %4 s")
                         .arg(title, QString::number(fit.points), seconds(fit.times.min), seconds(fit.times.max));
            lines += tr("  position at the start   %1").arg(estimateText(fit.position, unit::metre));
            lines += tr("  velocity at the start   %1").arg(estimateText(fit.velocity, unit::velocity));
            lines += tr("  acceleration            %1").arg(estimateText(fit.acceleration, unit::acceleration));
            lines += tr("  rms residual            %1").arg(amountText(fit.rms, 2, unit::metre));
            lines += QString();
        }
    }
    return (lines + notes()).join(u'\n') + u'\n';
}

QString FitReport::asJson() const
{
    QJsonArray fits;
    for (const FittedColumn& column : columns) {
        for (const auto& [run, fit] : column.fits)
            fits += QJsonObject{{"column", column.label},
                                {"run", run},
                                {"n", static_cast<qint64>(fit.points)},
                                {"x0", fit.positionAt(0)},
                                {"v0", fit.velocityAt(0)},
                                {"a", fit.acceleration.value},
                                {"a_error", fit.acceleration.error},
                                {"rms", fit.rms},
                                {"from", fit.times.min},
                                {"to", fit.times.max}};
    }
    const QJsonObject whole{
        {"fits", fits}, {"rows", static_cast<qint64>(rows)}, {"notes", QJsonArray::fromStringList(notes())}};
    return QJsonDocument(whole).toJson();
}

QStringList FitReport::notes() const
{
    QStringList lines;
    for (const FittedColumn& column : columns) {
        for (const Message& assumption : column.assumptions)
            lines += assumption.translated();
        std::size_t used = 0;
        for (const auto& [run, fit] : column.fits)
            used += fit.points;
        const QString counts = tr("%1 rows used, %2 skipped.").arg(used).arg(rows - used);
        lines += column.clock.isEmpty()
                   ? tr("Column %1, timed by the rate: %2").arg(column.label, counts)
                   : tr("Column %1, timed by column %2: %3").arg(column.label, column.clock, counts);
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace kinetape

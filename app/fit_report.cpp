#include "app/fit_report.h"

#include "core/motion/instant.h"
#include "core/runs/parameter.h"
#include "core/tables/table_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>
#include <utility>

namespace kinetape {

FitReport::FitReport(std::vector<Table> tables, const Choices& choices, Range stretch)
    : m_tables(std::move(tables)),
      m_tracks(tracksIn(chosenTables(m_tables, choices.sheet), choices, AxesOf::EachColumn)), m_stretch(stretch)
{
    requireAFit();
}

void FitReport::requireAFit() const
{
    constexpr std::size_t enough = 4;
    std::size_t longest = 0;
    QStringList reasons;
    for (const Track& track : m_tracks) {
        RowReport account(*track.table);
        forEachRun(track, &account, [&](const TableRun& run) {
            std::set<double> times;
            std::size_t points = 0;
            run.forEachPoint([&](const TablePoint& point) {
                const bool isIn = isInStretch(point.sample.time);
                account.note(point.row, isIn ? RowStatus::ShortRun : RowStatus::OutsideTimeRange);
                points += isIn ? 1 : 0;
                if (isIn && times.size() < 3)
                    times.insert(point.sample.time);
            });
            longest = std::max(longest, times.size() < 3 ? times.size() : points);
            return longest < enough;
        });
        if (longest >= enough)
            return;
        if (reasons.isEmpty())
            reasons = account.totals().reasons;
    }
    throw Refusal({QT_TRANSLATE_NOOP("Core", "There are too few points: a fit needs 4, at different times, and the "
                                             "longest run has %1. %2"),
                   {QString::number(longest), reasons.join(u' ')}});
}

bool FitReport::isInStretch(double time) const
{
    const double slack = instantTolerance * std::abs(time);
    return time >= m_stretch.min - slack && time <= m_stretch.max + slack;
}

std::optional<Fit> FitReport::fitOf(const TableRun& run, const Track& track) const
{
    const Axis axis = track.coordinates.front().axis;
    const auto pointsOf = [&](bool areIntegrated) -> Points {
        return [&, areIntegrated](const auto& visit) {
            Integrator integrator;
            run.forEachPoint([&](const TablePoint& point) {
                const Sample sample = areIntegrated ? integrator.positionAfter(point.sample) : point.sample;
                if (isInStretch(sample.time))
                    visit(sample);
            });
        };
    };
    if (!track.isOfVelocity())
        return fitMotion(pointsOf(false), axis);
    return run.isInTimeOrder ? fitIntegrated(pointsOf(true), pointsOf(false), axis)
                             : fitMotion(run.measurement(track), m_stretch, axis);
}

FitReport::Footer FitReport::writeFits(const Sink& sink, const std::function<QByteArray(const Found&)>& textOf) const
{
    Footer footer;
    std::set<const Table*> tables;
    QByteArray block;
    for (const Track& track : m_tracks) {
        RowReport account(*track.table);
        std::size_t number = 0;
        forEachRun(track, &account, [&](const TableRun& run) {
            const std::optional<Fit> fit = fitOf(run, track);
            run.forEachPoint([&](const TablePoint& point) {
                account.note(point.row, !isInStretch(point.sample.time) ? RowStatus::OutsideTimeRange
                                        : fit                           ? RowStatus::Used
                                                                        : RowStatus::ShortRun);
            });
            ++number;
            block += fit ? textOf({track, number, number == 1 && run.isLast, *fit}) : QByteArray();
            if (block.size() > 1 << 16)
                sink(std::exchange(block, {}).toStdString());
            return true;
        });

        const RowReport::Totals totals = account.totals();
        if (tables.insert(track.table).second)
            footer.rows += totals.used + totals.skipped;
        footer.notes += notesOn(track, totals);
    }
    sink(block.toStdString());
    footer.notes.removeDuplicates();
    return footer;
}

QStringList FitReport::notesOn(const Track& track, const RowReport::Totals& totals) const
{
    QStringList notes;
    if (m_tables.size() > 1 && !track.table->name.isEmpty())
        notes += tr("Table: %1.").arg(track.table->name);
    for (const Message& assumption : track.assumptions())
        notes += assumption.translated();
    const QString rows = (QStringList(totals.counts) + totals.reasons).join(u' ');
    notes += !track.hasTimer ? tr("Column %1, timed by column %2: %3").arg(track.label, track.time.column->label, rows)
                             : tr("Column %1, timed by the rate: %2").arg(track.label, rows);
    return notes;
}

void FitReport::writeWords(const Sink& sink) const
{
    const auto seconds = [](double time) {
        return formatNumber(time, {.decimals = 6, .trimZeros = true, .isInFull = true});
    };
    const QStringList patterns{tr("%1: %2 points from %3 s to %4 s"), tr("  position at the start   %1"),
                               tr("  velocity at the start   %1"), tr("  acceleration            %1"),
                               tr("  rms residual            %1")};
    const Footer footer = writeFits(sink, [&](const Found& found) {
        const Fit& fit = found.fit;
        const QString title =
            found.isOnlyRun ? found.track.label : tr("%1, run %2").arg(found.track.label, QString::number(found.run));
        return QStringList{
            patterns[0].arg(title, QString::number(fit.points), seconds(fit.times.min), seconds(fit.times.max)),
            patterns[1].arg(estimateText(fit.position, unit::metre)),
            patterns[2].arg(estimateText(fit.velocity, unit::velocity)),
            patterns[3].arg(estimateText(fit.acceleration, unit::acceleration)),
            patterns[4].arg(amountText(fit.rms, 2, unit::metre)),
            "\n"}
            .join(u'\n')
            .toUtf8();
    });
    sink((footer.notes.join(u'\n') + u'\n').toStdString());
}

void FitReport::writeJson(const Sink& sink) const
{
    sink("{\n    \"fits\": [");
    const char* before = "\n        ";
    const Footer footer = writeFits(sink, [&before](const Found& found) {
        const Fit& fit = found.fit;
        const QJsonObject object{{"a", fit.acceleration.value},
                                 {"a_error", fit.acceleration.error},
                                 {"column", found.track.label},
                                 {"from", fit.times.min},
                                 {"n", static_cast<qint64>(fit.points)},
                                 {"rms", fit.rms},
                                 {"run", static_cast<qint64>(found.run)},
                                 {"to", fit.times.max},
                                 {"v0", fit.velocityAt(0)},
                                 {"x0", fit.positionAt(0)}};
        return std::exchange(before, ",\n        ") + QJsonDocument(object).toJson(QJsonDocument::Compact);
    });
    // These keys continue the object opened above, so their own opening brace is dropped.
    const QJsonObject rest{{"notes", QJsonArray::fromStringList(footer.notes)},
                           {"rows", static_cast<qint64>(footer.rows)}};
    sink(("\n    ]," + QJsonDocument(rest).toJson().mid(1)).toStdString());
}

} // namespace kinetape

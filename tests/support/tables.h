// Tables that tests make, and what is read from them.
#pragma once

#include "core/analysis/fit.h"
#include "core/tables/runs.h"
#include "core/tables/table_file.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"

#include <QBuffer>

namespace kinetape {

inline std::vector<Table> tablesOf(QByteArray bytes, const Choices& choices = {})
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readTables(buffer, choices);
}

/// Six rows of x = 1 + 2t − 2t², whose acceleration is −4. In a row, T is the time and X the position; ms and cm are
/// those in other units, V is the velocity, and F counts the rows.
inline QByteArray parabolaRows(const QByteArray& row, char mark = '.', char form = 'g')
{
    QByteArray all;
    for (int step = 0; step < 6; ++step) {
        const double t = 0.25 * step;
        const double x = 1 + 2 * t - 2 * t * t;
        QByteArray line = row;
        for (const auto& [name, value] :
             {std::pair("ms", 1000 * t), {"cm", 100 * x}, {"T", t}, {"X", x}, {"V", 2 - 4 * t}, {"F", step}})
            line.replace(name, QByteArray::number(value, form).replace('.', mark));
        all += line + '\n';
    }
    return all;
}

/// For example "x:6:-4": the label, the points and the acceleration of each fit. Or else why there is none.
inline QString fitsIn(const QByteArray& bytes, const Choices& choices = {})
{
    QStringList found;
    try {
        const std::vector<Table> tables = tablesOf(bytes, choices);
        for (const Track& track : tracksIn(chosenTables(tables, choices.sheet), choices, AxesOf::EachColumn)) {
            RowReport account(*track.table);
            forEachRun(track, &account, [&](const TableRun& run) {
                if (const auto fit = fitMotion(run.measurement(track), unbounded, track.coordinates[0].axis)) {
                    const double a = fit->acceleration.value;
                    found += QString("%1:%2:%3")
                                 .arg(track.label)
                                 .arg(fit->points)
                                 .arg(std::abs(a) < 1e-9 ? 0 : a, 0, 'g', 5);
                }
                return true;
            });
        }
    } catch (const AmbiguousTable& ambiguity) {
        return "asks: " + ambiguity.message().translated();
    } catch (const Refusal& refusal) {
        return "refuses: " + refusal.message().translated();
    }
    return found.join(' ');
}

} // namespace kinetape

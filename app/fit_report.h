// What `kinetape fit` finds, in words or as JSON. Each fit is written as it is made, since there may be millions.
#pragma once

#include "core/analysis/fit.h"
#include "core/files/sink.h"
#include "core/tables/runs.h"

#include <QCoreApplication>

namespace kinetape {

class FitReport {
    Q_DECLARE_TR_FUNCTIONS(FitReport)

public:
    /// Throws a `Refusal` if nothing can be fitted.
    FitReport(std::vector<Table> tables, const Choices& choices, Range stretch);

    void writeWords(const Sink& sink) const;
    void writeJson(const Sink& sink) const;

private:
    struct Found {
        const Track& track;
        std::size_t run; // counted from 1
        bool isOnlyRun;
        Fit fit;
    };
    struct Footer {
        std::size_t rows = 0;
        QStringList notes;
    };

    void requireAFit() const;
    bool isInStretch(double time) const;
    std::optional<Fit> fitOf(const TableRun& run, const Track& track) const;
    /// Writes what `textOf` makes of each fit.
    Footer writeFits(const Sink& sink, const std::function<QByteArray(const Found&)>& textOf) const;
    QStringList notesOn(const Track& track, const RowReport::Totals& totals) const;

    std::vector<Table> m_tables;
    std::vector<Track> m_tracks;
    Range m_stretch;
};

} // namespace kinetape

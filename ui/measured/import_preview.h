// What importing a file would give with some choices, or what must be asked first. Making one can take seconds.
#pragma once

#include "core/runs/run.h"
#include "core/tables/runs.h"

#include <QCoreApplication>
#include <QMap>

namespace kinetape {

/// A file or the clipboard.
struct TableSource {
    QString title;
    QString path; // empty for the clipboard
    std::function<std::vector<Table>(const Choices&, const Checkpoint&)> read;
};

struct ImportRequest {
    Choices choices;
    std::optional<std::size_t> run; // none to import as many runs as there is room for
    std::size_t room = 1;

    bool operator==(const ImportRequest&) const = default;
};

class ImportPreview {
    Q_DECLARE_TR_FUNCTIONS(ImportPreview)

public:
    static constexpr std::size_t mostRunsListed = 200;

    /// The tables of an `earlier` preview are used again if they can be. Throws a `Refusal` if the file cannot be read.
    ImportPreview(const TableSource& source, ImportRequest wanted, const ImportPreview* earlier,
                  const Checkpoint& checkpoint);

    bool isUsable() const { return !measurements.empty(); }
    /// The value of `Choices::sheet` that selects one of the `tables`, whatever its name.
    QString choiceOf(const Table& one) const { return u'#' + QString::number(&one - tables->data() + 1); }
    /// The cells of a row of the table on show.
    QStringList rowOfSheet(std::size_t row) const;

    ImportRequest request;
    std::shared_ptr<const std::vector<Table>> tables;
    QString sheet;                    // as in `Choices::sheet`; empty while that is ambiguous
    const Table* table = nullptr;     // the one on show
    std::optional<Track> track;       // of the first run that is taken, or as far as it is known
    QMap<std::size_t, QString> roles; // such as "t" or "vx", by the numbers of the columns that are taken
    std::optional<RowReport> account;
    std::optional<AmbiguousTable> ambiguity;
    QString summary; // describes the import, or says why it is impossible

    QStringList runNames;
    std::size_t runCount = 0;
    std::vector<Source> measurements; // the first is to be the main run
    std::vector<SharedRun> otherRuns;

private:
    void takeRuns(const TableSource& source, const std::vector<Track>& tracks, const Checkpoint& checkpoint);
    void takeRunsOf(const Track& each, const QString& name, const TableSource& source, const Checkpoint& checkpoint);
    RowStatus statusOfNext(const TableRun& run) const;
    void takeRun(const TableRun& run, const Track& ofTrack, Measurement named);
    void noteRoles(const Track& ofTrack);
    void guessTrack();
    void describe();
    void markRows();

    std::size_t m_points = 0;
    QStringList m_assumptions;
    QStringList m_remarks;
    std::vector<Sheet::Reader> m_bookmarks; // at every so many rows
};

} // namespace kinetape

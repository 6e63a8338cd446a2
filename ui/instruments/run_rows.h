// A run as rows of a table, each worked out only when it is looked at.
#pragma once

#include "core/files/csv.h"
#include "ui/state/session.h"

#include <QAbstractTableModel>

namespace kinetape {

/// Marks the row of the playhead and, while answers are hidden, has none after it.
class RunRows : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit RunRows(const Session& session) : m_session(session) {}

    /// Rebuilds the rows from the document.
    void reload();
    /// Highlights the playhead's row, and returns it.
    int follow();
    /// Some rows as text for the clipboard, with a header.
    QString text(int first, int last) const;

    virtual double timeOf(int row) const = 0;

    int rowCount(const QModelIndex& /*parent*/) const override { return m_count; }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_headings.size()); }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    virtual QStringList chooseColumns() = 0;
    /// The number of rows that may be shown at this moment.
    virtual int totalNow() const = 0;
    virtual QString cell(int row, int column) const = 0;
    virtual int rowAt(double time) const = 0;
    virtual void write(int first, int count, const Sink& sink) const = 0;

    const Session& m_session;
    std::vector<Trace> m_traces; // one for each body; they also keep the run alive
    std::vector<QuantityFormat> m_columns;

private:
    QStringList m_headings;
    int m_current = -1;
    int m_count = 0;
};

/// One row for each ticker dot, or each measured point.
class DotRows : public RunRows {
public:
    using RunRows::RunRows;

    double timeOf(int row) const override { return m_traces.front().row(row).time; }

private:
    QStringList chooseColumns() override;
    int totalNow() const override { return static_cast<int>(m_session.now().traces(false).front().rows()); }
    QString cell(int row, int column) const override;
    int rowAt(double time) const override;
    void write(int first, int count, const Sink& sink) const override;
};

class EventRows : public RunRows {
public:
    using RunRows::RunRows;

    double timeOf(int row) const override { return m_events[static_cast<std::size_t>(row)].time; }

private:
    QStringList chooseColumns() override;
    int totalNow() const override { return static_cast<int>(m_session.now().events().size()); }
    QString cell(int row, int column) const override;
    int rowAt(double time) const override;
    void write(int first, int count, const Sink& sink) const override;

    std::span<const Event> m_events;
};

} // namespace kinetape

// A run as rows of a table, each worked out only when it is looked at.
#pragma once

#include "core/files/csv.h"
#include "ui/state/session.h"

#include <QAbstractTableModel>
#include <QPalette>

namespace kinetape {

/// Marks the row of the playhead and, while answers are hidden, has none after it.
class RunRows : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit RunRows(const Session& session) : m_session(session) {}

    /// Catches up with the document.
    void reload();
    /// Catches up with the playhead, and returns its row.
    int follow();
    /// For the clipboard, with a header.
    QString text(int first, int last) const;
    virtual double timeOf(int row) const = 0;
    virtual int total() const = 0;

    int rowCount(const QModelIndex& /*parent*/) const override { return m_shown; }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_headings.size()); }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    virtual QStringList headings() const = 0;
    virtual QString cell(int row, int column) const = 0;
    virtual int rowAt(double time) const = 0;
    virtual void write(int first, int count, const Sink& sink) const = 0;

    Trace m_trace;

private:
    const Session& m_session;
    QStringList m_headings;
    int m_current = -1;
    int m_shown = 0;
};

/// One row for each ticker dot, or each measured point.
class DotRows : public RunRows {
public:
    using RunRows::RunRows;

    int total() const override { return static_cast<int>(m_trace.rows()); }
    double timeOf(int row) const override { return m_trace.row(row).time; }

private:
    QStringList headings() const override;
    QString cell(int row, int column) const override;
    int rowAt(double time) const override;
    void write(int first, int count, const Sink& sink) const override;
};

class EventRows : public RunRows {
public:
    using RunRows::RunRows;

    int total() const override { return static_cast<int>(m_trace.run->events.size()); }
    double timeOf(int row) const override { return eventIn(row).time; }

private:
    const Event& eventIn(int row) const { return m_trace.run->events.at(static_cast<std::size_t>(row)); }
    QStringList headings() const override;
    QString cell(int row, int column) const override;
    int rowAt(double time) const override;
    void write(int first, int count, const Sink& sink) const override;
};

} // namespace kinetape

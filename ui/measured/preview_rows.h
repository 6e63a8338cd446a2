// Every row of a table as it was written, with what becomes of it.
#pragma once

#include "ui/measured/import_preview.h"

#include <QAbstractTableModel>

namespace kinetape {

class PreviewRows : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The columns before the table's own: the row's number, and what becomes of it.
    static constexpr int leadingColumns = 2;

    using QAbstractTableModel::QAbstractTableModel;

    void show(std::shared_ptr<const ImportPreview> preview);

    int rowCount(const QModelIndex& /*parent*/) const override;
    int columnCount(const QModelIndex& /*parent*/) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// Empty unless the column is taken.
    QString roleOf(int section) const;
    std::optional<RowStatus> statusOf(std::size_t row) const;

    std::shared_ptr<const ImportPreview> m_preview;
    mutable std::pair<int, QStringList> m_lastRow;
};

} // namespace kinetape

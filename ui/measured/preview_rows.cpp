#include "ui/measured/preview_rows.h"

#include "ui/look/theme.h"

#include <QApplication>

#include <utility>

namespace kinetape {

void PreviewRows::show(std::shared_ptr<const ImportPreview> preview)
{
    // Other choices for the same table leave the view where it was scrolled to.
    const bool isSameTable = m_preview && m_preview->table == preview->table;
    if (!isSameTable)
        beginResetModel();
    m_preview = std::move(preview);
    m_lastRow = {-1, {}};
    if (!isSameTable)
        return endResetModel();
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

int PreviewRows::rowCount(const QModelIndex& /*parent*/) const
{
    constexpr std::size_t mostRowsShown = 5'000'000;
    return m_preview ? static_cast<int>(std::min(mostRowsShown, m_preview->table->sheet->rows())) : 0;
}

int PreviewRows::columnCount(const QModelIndex& /*parent*/) const
{
    constexpr std::size_t mostColumnsShown = 200;
    return m_preview ? leadingColumns + static_cast<int>(std::min(mostColumnsShown, m_preview->table->columns.size()))
                     : 0;
}

QString PreviewRows::roleOf(int section) const
{
    return section < leadingColumns ? QString()
                                    : m_preview->roles.value(static_cast<std::size_t>(section - leadingColumns) + 1);
}

QVariant PreviewRows::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    if (section < leadingColumns)
        return section == 0 ? m_preview->table->isTransposed ? tr("Column") : tr("Row") : tr("Taken as");
    const QString number = QString::number(section - leadingColumns + 1);
    return roleOf(section).isEmpty() ? number : number + " → " + roleOf(section);
}

/// A row of numbers has no status until every ambiguity is resolved.
std::optional<RowStatus> PreviewRows::statusOf(std::size_t row) const
{
    if (m_preview->account && !m_preview->ambiguity)
        return m_preview->account->of(row);
    const RowStatus status = initialRowStatus(*m_preview->table, row);
    return status == RowStatus::OtherRun ? std::nullopt : std::optional(status);
}

QVariant PreviewRows::data(const QModelIndex& index, int role) const
{
    const auto row = static_cast<std::size_t>(index.row());
    const std::optional<RowStatus> status = statusOf(row);
    const Theme& theme = Theme::of(QApplication::palette());
    const bool isSkippedRow =
        status && isSkipped(*status) && status != RowStatus::OtherRun && status != RowStatus::OtherTable;
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole)
        return isSkippedRow && index.column() > 0 ? theme.warning
             : index.column() < leadingColumns    ? theme.muted
                                                  : theme.ink;
    if (role == Qt::BackgroundRole && !roleOf(index.column()).isEmpty()
        && status.value_or(RowStatus::Used) == RowStatus::Used)
        return theme.accentSoft;
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() < leadingColumns)
        return index.column() == 0 ? QString::number(row + 1) : status ? reasonFor(*status) : QString();
    if (m_lastRow.first != index.row())
        m_lastRow = {index.row(), m_preview->rowOfSheet(row)};
    return m_lastRow.second.value(index.column() - leadingColumns);
}

} // namespace kinetape

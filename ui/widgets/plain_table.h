// A read-only table whose cost does not depend on how many rows it has.
#pragma once

#include <QTableView>

namespace kinetape {

class PlainTable : public QTableView {
public:
    PlainTable();

    /// Sizes the columns to suit the first rows. Without this call, they share the width equally.
    void fitColumnsToContents();
    /// The columns still share the width, but scroll rather than cut a number short.
    void preventNumberClipping();

protected:
    /// QTableView would visit every changed cell; there may be a million rows of them.
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
};

} // namespace kinetape

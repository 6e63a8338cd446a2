#include "ui/widgets/plain_table.h"

#include "ui/look/shapes.h"

#include <QHeaderView>

namespace kinetape {
namespace {

/// Paints its own headings, because QHeaderView checks whether every row is selected before it paints one.
class PlainHeader : public QHeaderView {
public:
    PlainHeader() : QHeaderView(Qt::Horizontal) { setSectionResizeMode(Stretch); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const Theme& theme = Theme::of(palette());
        painter->fillRect(rect, theme.card);
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme.rule);
        painter->setFont(scaled(font(), 12.0 / 13, QFont::DemiBold));
        painter->setPen(theme.muted);
        painter->drawText(rect.adjusted(0, 0, -3, -4), Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap,
                          model()->headerData(section, Qt::Horizontal).toString());
    }
};

} // namespace

PlainTable::PlainTable()
{
    const Pixels px(font());
    setHorizontalHeader(new PlainHeader);
    horizontalHeader()->setMinimumHeight(px.whole(38));
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(px.whole(24));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ContiguousSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
}

void PlainTable::fitColumnsToContents()
{
    const Pixels px(font());
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setResizeContentsPrecision(30);
    const int widest = px.whole(model()->columnCount() <= 4 ? 260 : 170);
    for (int column = 0; column < model()->columnCount(); ++column)
        setColumnWidth(column, std::clamp(sizeHintForColumn(column) + px.whole(16), px.whole(64), widest));
}

void PlainTable::preventNumberClipping()
{
    // The longest numbers are nearly always in the first row or the last.
    int widest = 0;
    for (int column = 0; column < model()->columnCount(); ++column) {
        for (const int row : {0, model()->rowCount() - 1})
            widest = std::max(widest, sizeHintForIndex(model()->index(row, column)).width());
    }
    horizontalHeader()->setMinimumSectionSize(widest + Pixels(font()).whole(6));
}

void PlainTable::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& /*roles*/)
{
    viewport()->update();
}

} // namespace kinetape

#include "ui/widgets/flow_layout.h"

namespace kinetape {

FlowLayout::FlowLayout(int gap) : m_gap(gap)
{
    setContentsMargins({});
}

QLayoutItem* FlowLayout::itemAt(int index) const
{
    return index < count() ? m_items.at(static_cast<std::size_t>(index)).get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    if (index >= count())
        return nullptr;
    QLayoutItem* item = m_items.at(static_cast<std::size_t>(index)).release();
    m_items.erase(m_items.begin() + index);
    return item;
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const auto& item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

void FlowLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    flow(rect, true);
}

int FlowLayout::flow(const QRect& rect, bool place) const
{
    QPoint next;
    int bottom = 0;
    for (const auto& item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > rect.width())
            next = {0, bottom + m_gap};
        if (place)
            item->setGeometry({rect.topLeft() + next, size});
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + m_gap;
    }
    return bottom;
}

} // namespace kinetape

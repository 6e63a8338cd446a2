#include "ui/widgets/readout_row.h"

#include "ui/look/shapes.h"
#include "ui/widgets/refresh.h"

#include <QPaintEvent>

namespace kinetape {

constexpr double sampleLength = 15;
constexpr double readoutGap = 12;

ReadoutRow::ReadoutRow(double fontScale, Qt::AlignmentFlag side) : m_fontScale(fontScale), m_side(side)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    onLanguageOrStyleChange(this, [this] { setAccessibleName(tr("Readings")); });
}

void ReadoutRow::setReadouts(const std::vector<Readout>& readouts)
{
    const QSize before = sizeHint();
    if (const QFont strong = scaled(font(), m_fontScale, QFont::DemiBold); strong != m_font) {
        m_font = strong;
        m_numberText = NumberText(strong);
    }
    const Pixels px(m_font);
    const QFont regular = scaled(font(), m_fontScale);

    m_cells.clear();
    for (const Readout& readout : readouts) {
        Cell cell{readout,
                  {readout.format.symbol, readout.colour.isValid() ? m_font : regular},
                  {{.word = readout.suffix}, regular}};
        cell.symbolLeft = readout.sample == Qt::NoPen ? 0 : px(sampleLength + 5);
        const double left = cell.symbolLeft + cell.symbol.width() + px(4);
        const double widest = std::max(m_numberText.width(readout.format.widestNumbers.front()),
                                       m_numberText.width(readout.format.widestNumbers.back()));
        cell.numberSpan = {std::round(left), std::round(left) + std::ceil(widest)};
        cell.box.setSize({qCeil(cell.numberSpan.max + cell.suffix.width()) + 1, lineHeight()});
        m_cells.push_back(std::move(cell));
    }
    arrange();
    if (sizeHint() != before)
        updateGeometry();
    update();
}

void ReadoutRow::display(const std::function<std::optional<double>(Quantity)>& valueOf)
{
    for (Cell& cell : m_cells) {
        const QString number = cell.readout.format.number(valueOf(cell.readout.format.quantity));
        const QString before = std::exchange(cell.number, number);
        if (number == before)
            continue;
        // From one frame to the next, it is mostly the last digits that change.
        QRect changed = cell.numberBox();
        if (m_numberText.width(number) == m_numberText.width(before)) {
            const auto same = std::ranges::mismatch(number, before).in1 - number.begin();
            changed.setLeft(qFloor(cell.box.left() + cell.numberSpan.max - m_numberText.width(number.mid(same))));
        }
        update(changed);
    }
}

QRect ReadoutRow::Cell::numberBox() const
{
    return {box.left() + qRound(numberSpan.min) - 1, box.top(), qRound(numberSpan.size()) + 2, box.height()};
}

QStringList ReadoutRow::numbers() const
{
    QStringList list;
    for (const Cell& cell : m_cells)
        list += cell.number;
    return list;
}

QString ReadoutRow::description() const
{
    QStringList parts;
    for (const Cell& cell : m_cells) {
        const QuantityFormat& format = cell.readout.format;
        parts += format.name + u' ' + withUnit(cell.number, format.quantity.unit());
    }
    return parts.join(", ");
}

int ReadoutRow::lineHeight() const
{
    return Pixels(m_font).whole(20);
}

std::vector<QRect> ReadoutRow::boxesWithin(int width) const
{
    std::vector<QRect> boxes;
    QPoint next;
    for (const Cell& cell : m_cells) {
        if (next.x() > 0 && next.x() + cell.box.width() > width)
            next = {0, next.y() + lineHeight()};
        boxes.emplace_back(next, cell.box.size());
        next.rx() += cell.box.width() + Pixels(m_font).whole(readoutGap);
    }
    return boxes;
}

void ReadoutRow::arrange()
{
    const std::vector<QRect> boxes = boxesWithin(width());
    int right = 0;
    for (const QRect& box : boxes)
        right = std::max(right, box.right() + 1);
    const QPoint shift(m_side == Qt::AlignRight ? width() - right : 0, (height() - heightForWidth(width())) / 2);
    for (std::size_t index = 0; index < boxes.size(); ++index)
        m_cells[index].box = boxes[index].translated(shift);
}

QSize ReadoutRow::sizeHint() const
{
    return {m_cells.empty() ? 0 : boxesWithin(QWIDGETSIZE_MAX).back().right() + 1, lineHeight()};
}

QSize ReadoutRow::minimumSizeHint() const
{
    return {m_cells.empty() ? 0 : m_cells.front().box.width(), lineHeight()};
}

int ReadoutRow::heightForWidth(int width) const
{
    return m_cells.empty() ? lineHeight() : boxesWithin(width).back().bottom() + 1;
}

void ReadoutRow::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ReadoutRow::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::of(palette());
    const Pixels px(m_font);
    QPainter painter(this);
    painter.fillRect(event->rect(), theme.card);
    for (const Cell& cell : m_cells) {
        const QRect exposed = event->region().intersected(cell.box).boundingRect();
        if (exposed.isEmpty())
            continue;
        const Readout& readout = cell.readout;
        const QPointF start(cell.box.left(), cell.box.top() + px.whole(14.5));
        painter.setPen(readout.colour.isValid() ? readout.colour : theme.ink);
        m_numberText.draw(painter, start + QPointF(cell.numberSpan.max - m_numberText.width(cell.number), 0),
                          cell.number, exposed.left());
        if (cell.numberBox().contains(exposed))
            continue;

        painter.setPen(readout.colour.isValid() ? readout.colour : theme.muted);
        cell.symbol.draw(painter, start + QPointF(cell.symbolLeft, 0));
        cell.suffix.draw(painter, start + QPointF(cell.numberSpan.max, 0));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(readout.sample);
        painter.drawLine(QLineF(1, px(-4.5), px(sampleLength), px(-4.5)).translated(start));
    }
}

} // namespace kinetape

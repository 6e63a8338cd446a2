// A line of live values, each in a cell of fixed width so that nothing shifts as they change.
#pragma once

#include "core/runs/quantity_text.h"
#include "ui/look/cached_text.h"
#include "ui/widgets/accessible_view.h"

#include <QWidget>

#include <functional>

namespace kinetape {

struct Readout {
    QuantityFormat format;
    QString suffix;
    QColor colour;           // of the whole readout; without one, the number stands out from the rest
    QPen sample = Qt::NoPen; // the line that this readout is the key to
};

class ReadoutRow : public QWidget, public AccessibleView {
    Q_OBJECT

public:
    explicit ReadoutRow(double fontScale = 1, Qt::AlignmentFlag side = Qt::AlignLeft);

    /// Scales the font relative to the usual size. It takes effect at the next `setReadouts`.
    void setFontScale(double size) { m_fontScale = size; }
    void setReadouts(const std::vector<Readout>& readouts);
    /// A missing value is shown as a question mark.
    void display(const std::function<std::optional<double>(Quantity)>& valueOf);
    /// The numbers on show, in order.
    QStringList numbers() const;
    Quantity quantityAt(qsizetype index) const
    {
        return m_cells.at(static_cast<std::size_t>(index)).readout.format.quantity;
    }

    QAccessible::Role role() const override { return QAccessible::StaticText; }
    QString description() const override;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Cell {
        Readout readout;
        SymbolText symbol;
        SymbolText suffix;
        double symbolLeft = 0; // from the cell's left edge
        Range numberSpan;
        QString number;
        QRect box;

        QRect numberBox() const;
    };

    std::vector<QRect> boxesWithin(int width) const;
    void arrange();
    int lineHeight() const;

    double m_fontScale;
    Qt::AlignmentFlag m_side;
    QFont m_font;
    NumberText m_numberText;
    std::vector<Cell> m_cells;
};

} // namespace kinetape

#include "ui/widgets/tab_order.h"

#include <QLayout>
#include <QScrollArea>

namespace kinetape {
namespace {

void collectControls(QWidget& widget, QWidgetList& controls);

void collectControls(const QLayout& layout, QWidgetList& controls)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget())
            collectControls(*item->widget(), controls);
        else if (item->layout())
            collectControls(*item->layout(), controls);
    }
}

void collectControls(QWidget& widget, QWidgetList& controls)
{
    if ((widget.focusPolicy() & Qt::TabFocus) != 0) {
        controls += &widget;
    } else if (const auto* scroller = qobject_cast<QScrollArea*>(&widget); scroller && scroller->widget()) {
        collectControls(*scroller->widget(), controls);
    } else if (widget.layout()) {
        collectControls(*widget.layout(), controls);
    } else {
        for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            collectControls(*child, controls);
    }
}

} // namespace

void orderTabsByLayout(QWidget& root)
{
    QWidgetList controls;
    collectControls(root, controls);
    for (qsizetype index = 1; index < controls.size(); ++index)
        QWidget::setTabOrder(controls[index - 1], controls[index]);
}

} // namespace kinetape

#include "ui/widgets/accessible_view.h"

#include "core/text/numbers.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QComboBox>

namespace kinetape {
namespace {

/// Screen readers cache names and descriptions, so a widget that gets the focus tells them to ask again.
class FocusNotifier : public QObject {
public:
    explicit FocusNotifier(QWidget* widget) : QObject(widget) { widget->installEventFilter(this); }

    bool eventFilter(QObject* widget, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn) {
            for (const QAccessible::Event kind : {QAccessible::NameChanged, QAccessible::DescriptionChanged}) {
                QAccessibleEvent change(widget, kind);
                QAccessible::updateAccessibility(&change);
            }
        }
        return false;
    }
};

class ViewInterface : public QAccessibleWidget {
public:
    ViewInterface(QWidget* widget, const AccessibleView& view) : QAccessibleWidget(widget, view.role())
    {
        new FocusNotifier(widget);
    }

    QString text(QAccessible::Text kind) const override
    {
        // For static text, a screen reader says only the name.
        const bool isText = role() == QAccessible::StaticText;
        const auto* view = dynamic_cast<const AccessibleView*>(widget()); // null while the widget is being destroyed
        if (!view || kind != (isText ? QAccessible::Name : QAccessible::Description))
            return QAccessibleWidget::text(kind);
        return isText ? widget()->accessibleName() + u'\n' + view->description() : view->description();
    }

    /// Unless it is a pane, the description covers all that is inside.
    int childCount() const override { return role() == QAccessible::Pane ? QAccessibleWidget::childCount() : 0; }
};

class SliderInterface : public ViewInterface, public QAccessibleValueInterface {
public:
    SliderInterface(QWidget* widget, AccessibleSlider& slider) : ViewInterface(widget, slider), m_slider(slider) {}

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : ViewInterface::interface_cast(type);
    }

    QString text(QAccessible::Text kind) const override
    {
        if (kind != QAccessible::Value)
            return ViewInterface::text(kind);
        const AccessibleSlider::Gauge gauge = m_slider.gauge();
        return amountText(gauge.value, 6, gauge.unit);
    }

    QVariant currentValue() const override { return m_slider.gauge().value; }
    QVariant minimumValue() const override { return m_slider.gauge().range.min; }
    QVariant maximumValue() const override { return m_slider.gauge().range.max; }
    QVariant minimumStepSize() const override { return m_slider.gauge().step; }

    void setCurrentValue(const QVariant& value) override
    {
        if (widget()->isEnabled() && std::isfinite(value.toDouble()))
            m_slider.slideTo(m_slider.gauge().range.clamp(value.toDouble()));
    }

private:
    AccessibleSlider& m_slider;
};

/// On Linux, Qt gives a combo box's choice as its name, and the name itself is lost.
class ChoiceInterface : public QAccessibleWidget {
public:
    explicit ChoiceInterface(QComboBox* box) : QAccessibleWidget(box, QAccessible::ComboBox), m_box(box) {}

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Name && !m_box->accessibleName().isEmpty())
            return m_box->accessibleName() + ": " + m_box->currentText();
        return kind == QAccessible::Name || kind == QAccessible::Value ? m_box->currentText()
                                                                       : QAccessibleWidget::text(kind);
    }

    int childCount() const override { return 1; }
    int indexOfChild(const QAccessibleInterface* child) const override { return child == this->child(0) ? 0 : -1; }
    QAccessibleInterface* child(int index) const override
    {
        return index == 0 ? QAccessible::queryAccessibleInterface(m_box->view()) : nullptr;
    }

    QStringList actionNames() const override
    {
        return QStringList(showMenuAction()) + QAccessibleWidget::actionNames();
    }
    void doAction(const QString& name) override
    {
        name == showMenuAction() ? m_box->showPopup() : QAccessibleWidget::doAction(name);
    }

private:
    QComboBox* m_box;
};

QAccessibleInterface* interfaceFor(const QString& className, QObject* object)
{
    auto* widget = qobject_cast<QWidget*>(object);
    if (auto* slider = dynamic_cast<AccessibleSlider*>(widget))
        return new SliderInterface(widget, *slider);
    if (const auto* view = dynamic_cast<const AccessibleView*>(widget))
        return new ViewInterface(widget, *view);
    auto* box = qobject_cast<QComboBox*>(widget);
    return className == "QComboBox" && box && !box->isEditable() ? new ChoiceInterface(box) : nullptr;
}

} // namespace

void installAccessibleViews()
{
    QAccessible::installFactory(interfaceFor);
}

} // namespace kinetape

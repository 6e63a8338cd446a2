#include "ui/widgets/button.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QScreen>
#include <QStyle>

#include <utility>

namespace kinetape {
namespace {

/// Takes the place of Qt's interface for a tool button with a menu, which calls QToolButton::showMenu.
class MenuButtonInterface : public QAccessibleWidget {
public:
    explicit MenuButtonInterface(Button* button) : QAccessibleWidget(button, QAccessible::ButtonMenu), m_button(button)
    {
    }

    static QAccessibleInterface* create(const QString& /*className*/, QObject* object)
    {
        auto* button = qobject_cast<Button*>(object);
        return button && button->menu() ? new MenuButtonInterface(button) : nullptr;
    }

    QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.hasPopup = true;
        return state;
    }

    int childCount() const override { return 1; }
    int indexOfChild(const QAccessibleInterface* child) const override { return child == this->child(0) ? 0 : -1; }
    QAccessibleInterface* child(int index) const override
    {
        return index == 0 ? QAccessible::queryAccessibleInterface(m_button->menu()) : nullptr;
    }

    QStringList actionNames() const override
    {
        return QStringList(showMenuAction()) + QAccessibleWidget::actionNames();
    }
    void doAction(const QString& name) override
    {
        name == showMenuAction() ? m_button->popUpMenu() : QAccessibleWidget::doAction(name);
    }

private:
    Button* m_button;
};

} // namespace

Button::Button(Look look, QAction* action) : m_details{look}
{
    QAccessible::installFactory(MenuButtonInterface::create); // Qt ignores repeated installations
    setProperty(ButtonDetails::property, QVariant::fromValue(m_details));
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (look != Look::Glyph && look != Look::RoundGlyph)
        setToolButtonStyle(look == Look::Tab ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonTextOnly);
    disconnect(this, &Button::pressed, this, nullptr); // QToolButton's own connection, which calls showMenu
    connect(this, &Button::pressed, this, &Button::popUpMenu);
    if (action)
        setDefaultAction(action);
    followAction();
}

void Button::setGlyph(const QString& name)
{
    setIcon(QIcon(":/icons/" + name + ".svg"));
}

void Button::setLabel(const QString& label)
{
    setText(QString(label).replace(u'&', "&&"));
    setAccessibleName(label);
}

void Button::setBadge(const QString& number, const QColor& colour, bool solid)
{
    const ButtonDetails details{m_details.look, number, colour, !solid};
    if (std::exchange(m_details, details) == details)
        return;
    setProperty(ButtonDetails::property, QVariant::fromValue(details));
    updateGeometry();
    update();
}

void Button::popUpMenu()
{
    if (!menu() || !isEnabled())
        return;
    setDown(true);
    connect(
        menu(), &QMenu::aboutToHide, this, [this] { setDown(false); }, Qt::SingleShotConnection);
    menu()->setNoReplayFor(this); // so that a click on the button closes the menu and does not open it again
    const QPoint below = mapToGlobal(rect().bottomLeft());
    const int menuHeight = menu()->sizeHint().height();
    const bool fitsBelow = below.y() + menuHeight <= screen()->availableGeometry().bottom();
    menu()->popup(fitsBelow ? below : mapToGlobal(QPoint(0, -menuHeight)));
}

QSize Button::minimumSizeHint() const
{
    return m_details.badge.isEmpty() ? sizeHint() : QSize(sizeHint().height(), sizeHint().height());
}

QSize Button::sizeAs(Qt::ToolButtonStyle buttonStyle) const
{
    QStyleOptionToolButton option;
    initStyleOption(&option);
    option.toolButtonStyle = buttonStyle;
    return style()->sizeFromContents(QStyle::CT_ToolButton, &option, {}, this);
}

void Button::actionEvent(QActionEvent* event)
{
    const QIcon glyph = icon(); // QToolButton replaces it with the action's icon
    QToolButton::actionEvent(event);
    setIcon(glyph);
    followAction();
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        menu() ? popUpMenu() : click();
    else
        QToolButton::keyPressEvent(event);
}

void Button::followAction()
{
    if (const QAction* action = defaultAction()) {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        setAccessibleName(text());
        setToolTip(key.isEmpty() ? action->toolTip() : action->toolTip() + " (" + key + ')');
    }
}

} // namespace kinetape

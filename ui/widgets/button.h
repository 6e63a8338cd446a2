// Every button of the main window. A click does not take the focus, so Space goes on meaning Play.
#pragma once

#include "ui/look/style_buttons.h"

#include <QToolButton>

namespace kinetape {

class Button : public QToolButton {
    Q_OBJECT

public:
    using Look = ButtonLook;

    explicit Button(Look look, QAction* action = nullptr);

    /// The name of an icon in resources/icons.
    void setGlyph(const QString& name);
    /// Sets the text, which is shown as it is, and the accessible name.
    void setLabel(const QString& label);
    /// A number in a disc before the label, which may then be cut short. The label is struck out unless `solid`.
    void setBadge(const QString& number, const QColor& colour, bool solid);
    /// Opens the menu, if there is one, and returns at once. QToolButton::showMenu would run a nested event loop.
    void popUpMenu();

    QSize sizeHint() const override { return sizeAs(toolButtonStyle()); }
    QSize minimumSizeHint() const override;
    QSize sizeAs(Qt::ToolButtonStyle buttonStyle) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void actionEvent(QActionEvent* event) override;

private:
    void followAction();

    ButtonDetails m_details;
};

} // namespace kinetape

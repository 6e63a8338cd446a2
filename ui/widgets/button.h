// Every button of the main window. A click does not take the focus, so Space goes on meaning Play.
#pragma once

#include <QToolButton>

namespace kinetape {

class Button : public QToolButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Chip, Tab, Outlined, Primary, Glyph, RoundGlyph };

    explicit Button(Look look, QAction* action = nullptr);

    /// The name of an icon in resources/icons.
    void setGlyph(const QString& name);
    /// Sets the text, which is shown as it is, and the accessible name.
    void setLabel(const QString& label);
    /// A number in a disc before the label, which may then be cut short. The label is struck out unless `solid`.
    void setBadge(const QString& number, const QColor& colour, bool solid);

    QSize sizeHint() const override { return sizeAs(toolButtonStyle()); }
    QSize minimumSizeHint() const override;
    QSize sizeAs(Qt::ToolButtonStyle style) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void actionEvent(QActionEvent* event) override;

private:
    void followAction();
    /// Returns the colour for what goes on it.
    QColor drawBackground(QPainter& painter) const;
    QFont labelFont() const;
    QSize glyphSize() const;

    Look m_look;
    QString m_glyph;
    QString m_badge;
    QColor m_badgeColour;
    bool m_badgeIsSolid = true;
};

} // namespace kinetape

// A field for one number, with its unit inside it. What is typed counts on Enter, or on leaving it.
#pragma once

#include "ui/widgets/wheel_notches.h"

#include <QLineEdit>

namespace kinetape {

class NumberField : public QLineEdit {
    Q_OBJECT

public:
    static constexpr double usualWidth = 104;

    explicit NumberField(const char* unit);

    void setUnit(const char* unit);
    /// For screen readers, which hear the unit after it.
    void setName(const QString& name);
    const QString& name() const { return m_name; }
    const QString& unit() const { return m_unit; }
    /// What is typed, in the field's unit. Throws a `Refusal` that says why it cannot be read.
    double value() const;
    /// Shows every digit of `value`, and at least `decimals`.
    void display(double value, int decimals = 0);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void entered(const QString& text);
    /// By the arrow keys, or by the wheel while the field has the focus.
    void stepped(int steps);
    void escaped();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void enter();
    bool needs(const QKeyEvent& key) const;
    void makeRoomForUnit();

    QString m_name;
    QString m_unit;
    QString m_shownUnit; // empty while the typed text includes a unit
    WheelNotches m_wheel;
    bool m_justClickedInto = false;
};

} // namespace kinetape

#include "ui/widgets/number_field.h"

#include "core/text/numbers.h"
#include "ui/look/shapes.h"
#include "ui/widgets/refresh.h"

#include <QKeyEvent>

namespace kinetape {

NumberField::NumberField(const char* unit) : m_unit(QString::fromUtf8(unit))
{
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setInputMethodHints(Qt::ImhFormattedNumbersOnly);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::enter);
    keepFresh(this, [this] { setTextMargins(Pixels(font()).whole(3), 0, unitWidth(), 0); });
}

void NumberField::display(double value, int decimals)
{
    const QString number = forPeople(value, {std::max(decimals, Digits::all(value).decimals)});
    if (number != text() || isModified()) {
        setText(number);
        setCursorPosition(hasFocus() ? static_cast<int>(number.size()) : 0); // a long number shows its start
    }
}

QSize NumberField::sizeHint() const
{
    return {Pixels(font()).whole(usualWidth), QLineEdit::sizeHint().height()};
}

void NumberField::enter()
{
    if (!isModified())
        return;
    setModified(false);
    const QString typed = text().trimmed();
    emit entered(typed.endsWith(m_unit) ? typed.chopped(m_unit.size()).trimmed() : typed);
}

bool NumberField::event(QEvent* event)
{
    // Once a number is entered, the field has no use for Space, and the learner wants to see it play.
    if (event->type() == QEvent::ShortcutOverride && !isModified()
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space)
        return false;
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        enter();
        emit stepped(event->key() == Qt::Key_Up ? 1 : -1);
        return;
    }
    if (event->key() == Qt::Key_Escape)
        emit escaped();
    QLineEdit::keyPressEvent(event);
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(hasFocus());
    if (hasFocus())
        emit stepped(m_wheel.add(*event));
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    m_justClickedInto = event->reason() == Qt::MouseFocusReason;
    QLineEdit::focusInEvent(event);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    QLineEdit::mousePressEvent(event);
    if (std::exchange(m_justClickedInto, false))
        selectAll();
}

int NumberField::unitWidth() const
{
    return fontMetrics().horizontalAdvance(m_unit) + Pixels(font()).whole(m_unit.isEmpty() ? 5 : 8);
}

void NumberField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(Theme::of(palette()).muted);
    painter.drawText(rect().adjusted(0, 0, -Pixels(font()).whole(8), 0), Qt::AlignRight | Qt::AlignVCenter, m_unit);
}

} // namespace kinetape

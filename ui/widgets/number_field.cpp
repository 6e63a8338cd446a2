#include "ui/widgets/number_field.h"

#include "core/text/amount.h"
#include "core/text/numbers.h"
#include "ui/look/shapes.h"
#include "ui/widgets/announce.h"

#include <QKeyEvent>

namespace kinetape {

NumberField::NumberField(const char* unit)
{
    setFont(unshaped({}));
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setInputMethodHints(Qt::ImhPreferNumbers | Qt::ImhNoPredictiveText);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::enter);
    connect(this, &QLineEdit::textChanged, this, &NumberField::makeRoomForUnit);
    setUnit(unit);
}

void NumberField::setUnit(const char* unit)
{
    m_unit = QString::fromUtf8(unit);
    makeRoomForUnit();
}

void NumberField::setName(const QString& name)
{
    m_name = name;
    setAccessibleName(nameWithUnit(name, m_unit));
}

double NumberField::value() const
{
    return readAmount(text(), m_unit.toUtf8().constData());
}

void NumberField::display(double value, int decimals)
{
    // Nobody types fifteen digits; that is a fraction such as 8/3, which dragging has produced.
    const bool isRecurringDecimal = Digits::all(value).decimals >= Digits::significant(15, value).decimals;
    const QString shown =
        formatNumber(value, isRecurringDecimal
                                ? Digits::significant(5, value)
                                : Digits{std::max(std::abs(value) < 1e4 ? decimals : 0, Digits::all(value).decimals)});
    if (shown != text() || isModified()) {
        setText(shown);
        setCursorPosition(hasFocus() ? static_cast<int>(shown.size()) : 0); // a long number shows its start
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
    emit entered(text().trimmed());
}

bool NumberField::needs(const QKeyEvent& key) const
{
    // Once a number is entered, Space should play it.
    if (key.key() == Qt::Key_Space)
        return isModified();
    // On X11 a line edit also takes Ctrl+E, Ctrl+K and others, which are the window's shortcuts.
    const bool isControlLetter =
        key.modifiers().testFlag(Qt::ControlModifier) && key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
    return !isControlLetter || key.matches(QKeySequence::SelectAll) || key.matches(QKeySequence::Copy)
        || key.matches(QKeySequence::Cut) || key.matches(QKeySequence::Paste)
        || (key.matches(QKeySequence::Undo) && isModified());
}

bool NumberField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !needs(*static_cast<QKeyEvent*>(event)))
        return false;
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        enter();
        emit stepped(event->key() == Qt::Key_Up ? 1 : -1);
        announce(*this, text() + u' ' + m_unit);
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

void NumberField::makeRoomForUnit()
{
    const std::optional<Amount> typed = Amount::parse(text());
    m_shownUnit = typed && typed->unit ? QString() : m_unit;
    const Pixels px(font());
    const QMargins margins(px.whole(3), 0,
                           fontMetrics().horizontalAdvance(m_shownUnit) + px.whole(m_shownUnit.isEmpty() ? 5 : 8), 0);
    if (margins != textMargins())
        setTextMargins(margins);
    update();
}

void NumberField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(Theme::of(palette()).muted);
    painter.drawText(rect().adjusted(0, 0, -Pixels(font()).whole(8), 0), Qt::AlignRight | Qt::AlignVCenter,
                     m_shownUnit);
}

} // namespace kinetape

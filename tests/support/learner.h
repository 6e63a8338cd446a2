// The real window, with a clock that the test turns, and the mouse and keys of somebody using it.
#pragma once

#include "tests/support/runs.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>
#include <QWindow>

namespace kinetape {

/// The visible widget of a kind whose accessible name, or else object name, starts with `name`.
template <typename Kind> Kind& findIn(const QWidget& root, const QString& name = {})
{
    for (Kind* widget : root.findChildren<Kind*>()) {
        const QString known = widget->accessibleName().isEmpty() ? widget->objectName() : widget->accessibleName();
        if (widget->isVisible() && known.startsWith(name))
            return *widget;
    }
    throw std::runtime_error("nothing visible is called " + name.toStdString());
}

inline QString labelsIn(const QWidget& root)
{
    QStringList texts;
    for (const QLabel* label : root.findChildren<QLabel*>()) {
        if (label->isVisible())
            texts += label->text();
    }
    return texts.join('|');
}

/// Input goes in through the window system's door, so focus, shortcuts and propagation are all real.
class Learner {
public:
    explicit Learner(const QString& call = "projectile", QSize size = {1440, 860})
        : session(runOf(call), [this] { return m_clock; }), window(session)
    {
        window.resize(size);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("the window did not open");
    }

    template <typename Kind> Kind& find(const QString& name = {}) const { return findIn<Kind>(window, name); }
    QString labels() const { return labelsIn(window); }
    double time() const { return session.playback.time(); }
    double value(Id id) const { return session.document.run().settings.number(id); }

    static void settle()
    {
        for (int round = 0; round < 3; ++round)
            QApplication::processEvents();
    }

    static void mouse(QTest::MouseAction action, const QWidget& widget, QPointF at)
    {
        const QPoint point = widget.mapTo(widget.window(), at.toPoint());
        QTest::mouseEvent(action, widget.window()->windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {}, point);
        settle();
    }

    static void click(const QWidget& widget) { mouse(QTest::MouseClick, widget, widget.rect().center()); }
    void click(const QString& button) const { click(find<QAbstractButton>(button)); }

    static void drag(const QWidget& widget, QPointF from, QPointF to)
    {
        mouse(QTest::MousePress, widget, from);
        mouse(QTest::MouseMove, widget, (from + to) / 2);
        mouse(QTest::MouseMove, widget, to);
        mouse(QTest::MouseRelease, widget, to);
    }

    static void wheel(const QWidget& widget, QPointF at, int notches)
    {
        const QPointF point = widget.mapTo(widget.window(), at);
        QWheelEvent event(point, widget.mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase,
                          false);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(widget.window()->windowHandle(), &event);
        settle();
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWindow(), key, modifiers);
        settle();
    }

    static void write(QLineEdit& field, const QString& text)
    {
        click(field);
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
    }

    void enter(const QString& field, const QString& text) const
    {
        write(find<QLineEdit>(field), text);
        press(Qt::Key_Return);
    }

    /// Turns the clock, and waits for the frame that reads it.
    void wait(double seconds)
    {
        m_clock += seconds;
        if (session.playback.isPlaying())
            QSignalSpy(&session.playback, &Playback::timeChanged).wait();
        settle();
    }

    Session session;
    MainWindow window;

private:
    double m_clock = 0;
};

} // namespace kinetape

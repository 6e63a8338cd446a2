// The real window, with a clock that the test turns, and the mouse and keys of somebody using it.
#pragma once

#include "tests/support/runs.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollArea>
#include <QSignalSpy>
#include <QSlider>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QWindow>

namespace kinetape {

/// The visible widget of a kind whose accessible name or object name starts with `name`.
template <typename Kind> Kind& findIn(const QWidget& root, const QString& name = {})
{
    QStringList seen;
    for (Kind* widget : root.findChildren<Kind*>()) {
        const QString known = widget->accessibleName();
        if (widget->isVisible() && (known.startsWith(name) || widget->objectName().startsWith(name)))
            return *widget;
        if (widget->isVisible())
            seen += known;
    }
    throw std::runtime_error(QString("“%1” is not among: %2").arg(name, seen.join('|')).toStdString());
}

/// What a screen reader would be told of it.
inline QString descriptionOf(QWidget& widget)
{
    const QAccessibleInterface* control = QAccessible::queryAccessibleInterface(&widget);
    return control->text(control->role() == QAccessible::StaticText ? QAccessible::Name : QAccessible::Description);
}

inline QString labelsIn(const QWidget& root)
{
    QStringList texts;
    for (const QLabel* label : root.findChildren<QLabel*>()) {
        if (label->isVisible())
            texts += label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                                                         : label->text();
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
    /// Waits for a window of a kind to take the focus.
    template <typename Kind> Kind& dialog() const
    {
        Kind& found = find<Kind>();
        if (!QTest::qWaitForWindowActive(&found))
            throw std::runtime_error("the dialog did not open");
        return found;
    }

    QString labels() const { return labelsIn(window); }
    double time() const { return session.playback.time(); }
    /// The main run, whatever is hidden.
    const Run& run() const { return *session.document.solution().run; }
    double value(Id id) const { return run().settings().number(id); }

    static bool isAnyWindowBusy()
    {
        return std::ranges::any_of(QApplication::topLevelWidgets(), [](QWidget* top) {
            auto* main = qobject_cast<MainWindow*>(top);
            return main && main->files().isBusy();
        });
    }

    /// Lets the window catch up, finish opening or saving, and take the answers that are waiting for its questions.
    static void settle()
    {
        for (int quietRounds = 0; quietRounds < 3;) {
            const QWidget* asking = QApplication::activeModalWidget();
            const bool isBusy = isAnyWindowBusy();
            QApplication::processEvents(isBusy ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
            quietRounds =
                isBusy || isAnyWindowBusy() || asking != QApplication::activeModalWidget() ? 0 : quietRounds + 1;
        }
    }

    /// Returns whether the lesson opened.
    bool open(const QString& path)
    {
        const QSignalSpy opened(&session.document, &Document::opened);
        window.files().open(path);
        settle();
        return !opened.isEmpty();
    }

    /// Returns whether the window closed.
    bool quit()
    {
        window.close();
        settle();
        return !window.isVisible();
    }

    static void mouse(QTest::MouseAction action, const QWidget& widget, QPointF at)
    {
        const QPoint wanted = widget.mapTo(widget.window(), at.toPoint());
        const QSize limit = widget.window()->windowHandle()->size(); // Qt Test warns of a point beyond it
        const QPoint point(std::min(wanted.x(), limit.width() - 1), std::min(wanted.y(), limit.height() - 1));
        QTest::mouseEvent(action, widget.window()->windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {}, point);
        settle();
    }

    static void scrollTo(const QWidget& widget)
    {
        for (QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget()) {
            if (auto* scroller = qobject_cast<QScrollArea*>(outer);
                scroller && scroller->widget()->isAncestorOf(&widget)) {
                const QPoint middle = widget.mapTo(scroller->widget(), widget.rect().center());
                scroller->ensureVisible(middle.x(), middle.y(), 20, 20);
            }
        }
    }

    static void click(const QWidget& widget)
    {
        scrollTo(widget);
        mouse(QTest::MouseClick, widget, widget.rect().center());
    }
    void click(const QString& button) const { click(find<QAbstractButton>(button)); }

    static void drag(const QWidget& widget, QPointF from, QPointF to)
    {
        mouse(QTest::MousePress, widget, from);
        mouse(QTest::MouseMove, widget, (from + to) / 2);
        mouse(QTest::MouseMove, widget, to);
        mouse(QTest::MouseRelease, widget, to);
    }

    static QPointingDevice* touchScreen()
    {
        static QPointingDevice* const screen = QTest::createTouchDevice();
        return screen;
    }

    static void swipe(const QWidget& widget, QPointF from, QPointF to)
    {
        QPointingDevice* screen = touchScreen();
        QWindow* window = widget.window()->windowHandle();
        const QPoint start = widget.mapTo(widget.window(), from.toPoint());
        const QPoint way = (to - from).toPoint();
        QTest::touchEvent(window, screen).press(0, start);
        for (const double part : {0.25, 0.5, 1.0})
            QTest::touchEvent(window, screen).move(0, start + way * part);
        QTest::touchEvent(window, screen).release(0, start + way);
        settle();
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
        if (QWindow* focused = QApplication::focusWindow())
            QTest::keyClick(focused, key, modifiers);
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

    void choose(const QString& menu, const QString& item) const
    {
        const auto actionIn = [](const QWidget& parent, const QString& text) {
            for (QAction* action : parent.actions()) {
                if (action->text().remove('&').startsWith(text))
                    return action;
            }
            throw std::runtime_error("no menu has " + text.toStdString());
        };
        QMenuBar* bar = window.menuBar();
        QAction* title = actionIn(*bar, menu);
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
        QMenu* list = QMenu::menuInAction(title);
        QTest::mouseClick(list, Qt::LeftButton, {}, list->actionGeometry(actionIn(*list, item)).center());
        focusWindow();
    }

    /// As a window manager would, once a menu or a dialog has closed.
    void focusWindow() const
    {
        window.windowHandle()->requestActivate();
        settle();
    }

    /// Responds to the next dialog while the window settles.
    static void whenAsked(const std::function<void()>& respond)
    {
        QTimer::singleShot(0, [respond] { QApplication::activeModalWidget() ? respond() : whenAsked(respond); });
    }

    static void answerNextQuestion(QMessageBox::StandardButton answer)
    {
        whenAsked([answer] {
            QTest::mouseClick(qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(answer),
                              Qt::LeftButton);
        });
    }

    void drop(const QString& path) const
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        const QPoint middle = window.rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &enter);
        QApplication::sendEvent(window.windowHandle(), &drop);
        settle();
    }

    void chooseFile(const QString& path) const
    {
        auto& name = findIn<QLineEdit>(dialog<QFileDialog>());
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
        settle();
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

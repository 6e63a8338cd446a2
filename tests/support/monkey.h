// Uses the window at random, through the mouse and the keys.
#pragma once

#include "tests/support/learner.h"
#include "tests/support/rounds.h"
#include "ui/games/match.h"
#include "ui/widgets/accessible_view.h"

#include <QComboBox>
#include <QDialog>
#include <QSlider>

namespace kinetape {

class Monkey : public QObject {
public:
    explicit Monkey(Learner& learner) : m_learner(learner)
    {
        // Menus and questions run loops of their own, in which only a timer gets a turn.
        connect(&m_interruptions, &QTimer::timeout, this, &Monkey::dealWithInterruption);
        m_interruptions.start(0);
    }

    /// Returns what it did, in words.
    QString act()
    {
        using Act = QString (Monkey::*)();
        static const std::vector<std::pair<int, Act>> acts{
            {22, &Monkey::click},      {14, &Monkey::slide}, {12, &Monkey::type},     {22, &Monkey::pressKey},
            {8, &Monkey::drag},        {3, &Monkey::scroll}, {7, &Monkey::useMenu},   {3, &Monkey::choose},
            {7, &Monkey::letTimePass}, {1, &Monkey::resize}, {1, &Monkey::closeTools}};
        m_window = m_chance.oneOf(windows());
        m_window->windowHandle()->requestActivate();
        Learner::settle();
        int draw = m_chance.below(100);
        const auto chosen = std::ranges::find_if(acts, [&draw](const auto& act) { return (draw -= act.first) < 0; });
        QString done = (this->*chosen->second)();
        do {
            Learner::settle();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        } while (QApplication::activePopupWidget() || QApplication::activeModalWidget());
        return done;
    }

private:
    QWidgetList windows() const
    {
        QWidgetList all(4, &m_learner.window);
        for (QDialog* tool : m_learner.window.findChildren<QDialog*>()) {
            if (tool->isVisible())
                all += tool;
        }
        return all;
    }

    template <typename Kind> Kind* any()
    {
        QList<Kind*> all = m_window->findChildren<Kind*>();
        all.removeIf([this](const Kind* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != m_window
                || widget->accessibleName().isEmpty();
        });
        if (all.isEmpty())
            return nullptr;
        Kind* chosen = m_chance.oneOf(all);
        Learner::scrollTo(*chosen);
        return chosen;
    }

    QPointF somewhereOn(const QWidget& widget)
    {
        const double across = m_chance.part();
        return {(widget.width() - 1) * across, (widget.height() - 1) * m_chance.part()};
    }

    QString click()
    {
        const auto* button = any<QAbstractButton>();
        const QString name = button ? button->accessibleName() : QString();
        if (button)
            Learner::click(*button);
        return "click " + name;
    }

    QString dragOn(const QWidget* widget)
    {
        if (!widget)
            return "nothing to drag";
        const QString name = widget->accessibleName();
        const QWidget& window = *m_window; // which is still there if the drag takes the widget away
        const QPointF from = widget->mapTo(&window, somewhereOn(*widget));
        const QPointF to = widget->mapTo(&window, somewhereOn(*widget));
        Learner::mouse(QTest::MousePress, window, from);
        Learner::mouse(QTest::MouseMove, window, (from + to) / 2);
        const QString meanwhile = m_chance.oneIn(6) ? ", and " + pressKey() : QString();
        Learner::mouse(QTest::MouseMove, window, to);
        Learner::mouse(QTest::MouseRelease, window, to);
        return "drag on " + name + meanwhile;
    }

    QString slide() { return dragOn(any<QSlider>()); }

    /// The stage, the tape, a chart, the timeline, the sketch pad and the like.
    QString drag()
    {
        for (int tries = 0; tries < 40; ++tries) {
            if (const auto* widget = any<QWidget>();
                dynamic_cast<const AccessibleView*>(widget) && !qobject_cast<const QSlider*>(widget))
                return dragOn(widget);
        }
        return "nothing to drag";
    }

    QString scroll()
    {
        const auto* widget = any<QWidget>();
        const int notches = m_chance.below(21) - 10;
        if (widget)
            Learner::wheel(*widget, somewhereOn(*widget), notches);
        return "scroll";
    }

    QString type()
    {
        static const QStringList unusual{"0",    "-0",    "1e-6",   "0.001", "0.01", "1e-300", "3600",
                                         "1000", "10000", "-10000", "1e5",   "-1e6", "1e6",    "90",
                                         "-180", "1e99",  "nan",    "",      "1,5",  "<b>"};
        auto* field = any<QLineEdit>();
        if (!field)
            return "nothing to type in";
        const QString name = field->accessibleName();
        const QString text =
            m_chance.oneIn(4) ? m_chance.oneOf(unusual) : QString::number((m_chance.below(260) - 60) / 10.0);
        Learner::write(*field, text);
        return "type " + text + " in " + name + ", and " + (m_chance.oneIn(6) ? pressKey() : press("Return"));
    }

    QString pressKey()
    {
        static const QStringList keys =
            QString("Space Space Left Right Right PgUp PgDown Home End Up Down Tab Tab Return Esc 1 2 P R "
                    "Shift+Left Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+K Ctrl+K Ctrl+R Ctrl+0 Ctrl+1 Ctrl+2 "
                    "Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6 Ctrl+7 Ctrl+L Ctrl+D Ctrl+Shift+H F11 Esc")
                .split(' ');
        return press(m_chance.oneOf(keys));
    }

    static QString press(const QString& name)
    {
        const QKeyCombination key = QKeySequence(name)[0];
        Learner::press(key.key(), key.keyboardModifiers());
        return "press " + name;
    }

    QString useMenu()
    {
        QMenuBar* bar = m_learner.window.menuBar();
        QAction* title = m_chance.oneOf(bar->actions());
        if (!bar->isVisible()) {
            Learner::press(Qt::Key_Escape);
            return "stop presenting";
        }
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
        Learner::settle();
        return "choose " + m_lastChosen;
    }

    QString choose()
    {
        auto* box = any<QComboBox>();
        if (!box)
            return "nothing to choose from";
        const QString name = box->accessibleName();
        box->setFocus();
        Learner::press(m_chance.oneIn(2) ? Qt::Key_Up : Qt::Key_Down);
        return "change " + name;
    }

    QString letTimePass()
    {
        m_learner.wait(m_chance.part() * (m_chance.oneIn(5) ? 100 : 1));
        for (Match* match : m_learner.window.findChildren<Match*>()) {
            if (match->phase() == Match::Phase::Playing)
                QSignalSpy(match, &Match::advanced).wait();
        }
        return "wait";
    }

    QString resize()
    {
        const int width = 900 + m_chance.below(700);
        m_learner.window.resize(width, 500 + m_chance.below(400));
        return "resize";
    }

    QString closeTools()
    {
        for (QDialog* tool : m_learner.window.findChildren<QDialog*>())
            tool->close();
        return "close the tools";
    }

    void dealWithInterruption()
    {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            QAction* item = menu->isEmpty() ? nullptr : m_chance.oneOf(menu->actions());
            if (!item || item->isSeparator() || !item->isEnabled() || item->menuRole() == QAction::QuitRole) {
                menu->close();
                return;
            }
            m_lastChosen = item->text();
            menu->setActiveAction(item);
            // Posted, so that this timer is free to answer any question that the item asks.
            QApplication::postEvent(menu, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        } else if (QWidget* list = QApplication::activePopupWidget()) {
            list->close();
        } else if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                   box && box->button(QMessageBox::Discard)) {
            QTest::mouseClick(box->button(QMessageBox::Discard), Qt::LeftButton);
        } else if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
        }
    }

    Learner& m_learner;
    Chance m_chance;
    QTimer m_interruptions;
    QWidget* m_window = nullptr;
    QString m_lastChosen;
};

} // namespace kinetape

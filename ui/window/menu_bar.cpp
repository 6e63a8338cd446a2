#include "ui/window/menu_bar.h"

#include "ui/widgets/refresh.h"

#include <QActionGroup>
#include <QApplication>
#include <QMessageBox>
#include <QSettings>

namespace kinetape {

constexpr auto themeKey = "window/theme";

ThemeChoice rememberedTheme()
{
    return static_cast<ThemeChoice>(std::clamp(QSettings().value(themeKey).toInt(), 0, 2));
}

MenuBar::MenuBar(const Commands& commands, QWidget* window) : QMenuBar(window)
{
    const auto toggle = [&commands](Option option) { return commands.toggle(option); };
    QAction* quit = makeAction(QT_TR_NOOP("&Quit"), [window] { window->close(); });
    quit->setShortcut(Qt::CTRL | Qt::Key_Q);
    quit->setMenuRole(QAction::QuitRole);
    QAction* about = makeAction(QT_TR_NOOP("&About Kinetape"), [this] { showAbout(); });
    about->setMenuRole(QAction::AboutRole);

    addMenuOf(QT_TR_NOOP("&File"), {commands.exportCsv, nullptr, quit});
    addMenuOf(QT_TR_NOOP("&Edit"), {commands.keepRun, commands.removeKept, nullptr, commands.restoreDefaults});
    addMenuOf(QT_TR_NOOP("&View"), {toggle(Option::HideAnswers),
                                    nullptr,
                                    toggle(Option::VelocityArrow),
                                    toggle(Option::AccelerationArrow),
                                    toggle(Option::Components),
                                    toggle(Option::Path),
                                    toggle(Option::VacuumPath),
                                    toggle(Option::AllPasses),
                                    nullptr,
                                    toggle(Option::PositionChart),
                                    toggle(Option::AccelerationChart),
                                    toggle(Option::EnergyChart),
                                    toggle(Option::Speed),
                                    toggle(Option::Displacement),
                                    toggle(Option::Distance),
                                    nullptr,
                                    commands.zoomIn,
                                    commands.zoomOut,
                                    commands.fit,
                                    nullptr,
                                    makeThemeMenu()});
    addMenuOf(QT_TR_NOOP("&Tools"),
              {commands.measure, commands.find, commands.table, toggle(Option::Ruler), nullptr, toggle(Option::Tangent),
               toggle(Option::Chord), toggle(Option::Area), nullptr, toggle(Option::Twin)});
    addMenuOf(QT_TR_NOOP("&Play"),
              {commands.playOrPause, commands.loop, nullptr, commands.toStart, commands.toEnd, commands.previousDot,
               commands.nextDot, commands.previousEvent, commands.nextEvent});
    addMenuOf(QT_TR_NOOP("&Help"), {about});
}

QMenu* MenuBar::addMenuOf(const char* title, const QList<QAction*>& actions)
{
    QMenu* menu = addMenu(QString());
    keepFresh(this, [menu, title] { menu->setTitle(tr(title)); });
    for (QAction* action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    return menu;
}

QAction* MenuBar::makeAction(const char* text, const std::function<void()>& effect)
{
    auto* action = new QAction(this);
    keepFresh(this, [action, text] { action->setText(tr(text)); });
    connect(action, &QAction::triggered, this, effect);
    return action;
}

QAction* MenuBar::makeThemeMenu()
{
    auto* menu = new QMenu(this);
    keepFresh(this, [menu] { menu->setTitle(tr("&Theme")); });
    auto* group = new QActionGroup(menu);
    const ThemeChoice current = rememberedTheme();
    const auto add = [&](const char* text, ThemeChoice choice) {
        QAction* action = group->addAction(makeAction(text, [choice] {
            QSettings().setValue(themeKey, static_cast<int>(choice));
            applyTheme(choice);
        }));
        action->setCheckable(true);
        action->setChecked(choice == current);
        menu->addAction(action);
    };
    add(QT_TR_NOOP("Follow the &System"), ThemeChoice::System);
    add(QT_TR_NOOP("&Light"), ThemeChoice::Light);
    add(QT_TR_NOOP("&Dark"), ThemeChoice::Dark);
    return menu->menuAction();
}

void MenuBar::showAbout()
{
    QMessageBox::about(window(), tr("About Kinetape"),
                       tr("Kinetape %1\n\nMotion, solved exactly and shown on ticker tape.\n\n"
                          "Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3.")
                           .arg(QApplication::applicationVersion()));
}

} // namespace kinetape

#include "ui/window/menu_bar.h"

#include "core/files/lesson_file.h"
#include "ui/motion/charts/chart_pane.h"
#include "ui/system/lesson_storage.h"
#include "ui/system/messages.h"
#include "ui/system/paths.h"
#include "ui/system/recent_places.h"
#include "ui/widgets/refresh.h"
#include "ui/window/preferences.h"

#include <QActionGroup>
#include <QApplication>

namespace kinetape {

MenuBar::MenuBar(const Commands& commands, LessonFiles& files, Printing& printing, const Document& document,
                 QWidget* window)
    : QMenuBar(window)
{
    const auto toggle = [&commands](Option option) { return commands.toggle(option); };
    QAction* quit = makeAction(QT_TR_NOOP("&Quit"), [window] { window->close(); });
    quit->setShortcut(Qt::CTRL | Qt::Key_Q);
    window->addAction(quit);
    quit->setMenuRole(QAction::QuitRole);
    QAction* about = makeAction(QT_TR_NOOP("&About Kinetape"), [this] { describeProgram(); });
    about->setMenuRole(QAction::AboutRole);

    addMenuOf(QT_TR_NOOP("&File"),
              {commands.newLesson, commands.open, makeRecentMenu(files), commands.save, commands.saveAs, nullptr,
               commands.importTable, commands.typeTape, nullptr, commands.exportCsv, commands.exportWork,
               makePictureMenu(QT_TR_NOOP("Save &Picture"), document,
                               [&](const Selection& part) { printing.savePicture(part); }),
               commands.worksheet, nullptr, quit});
    addMenuOf(QT_TR_NOOP("&Edit"),
              {commands.undo, commands.redo, nullptr,
               makePictureMenu(QT_TR_NOOP("&Copy Picture"), document,
                               [&](const Selection& part) { printing.copyPicture(part); }),
               commands.pasteTable, nullptr, commands.keepRun, commands.removeKept, nullptr, commands.restoreDefaults});
    addMenuOf(QT_TR_NOOP("&View"), {commands.present,
                                    commands.predict,
                                    toggle(Option::HideAnswers),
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
    addLessonsMenu(commands, files);
    addMenuOf(QT_TR_NOOP("&Tools"),
              {commands.measure, commands.find, commands.table, toggle(Option::Ruler), nullptr, toggle(Option::Tangent),
               toggle(Option::Chord), toggle(Option::Area), nullptr, toggle(Option::Twin), commands.showMeasured});
    addMenuOf(QT_TR_NOOP("&Play"),
              {commands.playOrPause, commands.loop, nullptr, commands.toStart, commands.toEnd, commands.previousDot,
               commands.nextDot, commands.previousEvent, commands.nextEvent});
    addMenuOf(QT_TR_NOOP("&Games"), commands.playGame);
    addAction(makeLanguageMenu());
    addMenuOf(QT_TR_NOOP("&Help"), {commands.manual, commands.keys, nullptr, about});
}

QMenu* MenuBar::addMenuOf(const char* title, const QList<QAction*>& actions)
{
    QMenu* menu = addMenu(QString());
    onLanguageOrStyleChange(this, [menu, title] { menu->setTitle(tr(title)); });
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
    onLanguageOrStyleChange(this, [action, text] { action->setText(tr(text)); });
    connect(action, &QAction::triggered, this, effect);
    return action;
}

QAction* MenuBar::makeSubmenu(const char* title, const std::function<void(QMenu&)>& fill)
{
    auto* menu = new QMenu(this);
    onLanguageOrStyleChange(this, [menu, title] { menu->setTitle(tr(title)); });
    connect(menu, &QMenu::aboutToShow, this, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    return menu->menuAction();
}

QAction* MenuBar::makeRecentMenu(LessonFiles& files)
{
    return makeSubmenu(QT_TR_NOOP("Open &Recent"), [&files](QMenu& menu) {
        for (const QString& path : recentLessons())
            menu.addAction(nativePath(path).replace(u'&', "&&"), &files, [&files, path] { files.open(path); });
        if (menu.isEmpty())
            menu.addAction(tr("None yet"))->setEnabled(false);
    });
}

QAction* MenuBar::makePictureMenu(const char* title, const Document& document,
                                  const std::function<void(const Selection&)>& use)
{
    return makeSubmenu(title, [&document, use](QMenu& menu) {
        const auto add = [&](const QString& name, const Selection& part) {
            menu.addAction(name, &menu, [=] { use(part); });
        };
        const Selection whole = Selection::shownBy(document.lesson());
        add(tr("&Whole Figure"), whole);
        add(tr("&Stage"), {true, false});
        for (const Measure chart : chartedMeasures) {
            if (whole.charts.contains(chart))
                add(ChartPane::nameOf(chart), {false, false, {chart}});
        }
    });
}

void MenuBar::addLessonsMenu(const Commands& commands, LessonFiles& files)
{
    QMenu* menu =
        addMenuOf(QT_TR_NOOP("&Lessons"), {commands.editLesson, commands.clearWork, commands.closeLesson, nullptr});
    // The lessons are read only when the menu opens, so that they do not slow down startup.
    connect(menu, &QMenu::aboutToShow, this, [menu, &files, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        for (const QString& path : builtInLessons())
            menu->addAction(openLesson(path).assignment.title, &files, [&files, path] { files.open(path); });
    });
}

QAction* MenuBar::makeThemeMenu()
{
    auto* menu = new QMenu(this);
    onLanguageOrStyleChange(this, [menu] { menu->setTitle(tr("&Theme")); });
    auto* group = new QActionGroup(menu);
    const ThemeChoice current = preferredTheme();
    const auto add = [&](const char* text, ThemeChoice choice) {
        QAction* action = group->addAction(
            makeAction(text, [this, choice] { reportingFailure(window(), [choice] { preferTheme(choice); }); }));
        action->setCheckable(true);
        action->setChecked(choice == current);
        menu->addAction(action);
    };
    add(QT_TR_NOOP("Follow the &System"), ThemeChoice::System);
    add(QT_TR_NOOP("&Light"), ThemeChoice::Light);
    add(QT_TR_NOOP("&Dark"), ThemeChoice::Dark);
    return menu->menuAction();
}

QAction* MenuBar::makeLanguageMenu()
{
    auto* group = new QActionGroup(this);
    return makeSubmenu(QT_TR_NOOP("L&anguage"), [this, group](QMenu& menu) {
        const auto add = [&](const QString& name, const QString& code, bool isCurrent) {
            const auto choose = [this, code] { reportingFailure(window(), [&] { preferLanguage(code); }); };
            QAction* action = group->addAction(menu.addAction(name, &menu, choose));
            action->setCheckable(true);
            action->setChecked(isCurrent);
        };
        const bool follows = preferredLanguageCode().isEmpty() && currentLanguageCode() == Language::ofSystem().code;
        add(tr("Follow the &System"), {}, follows);
        menu.addSeparator();
        for (const Language& language : languages())
            add(language.name(), language.code, !follows && language.code == currentLanguageCode());
    });
}

void MenuBar::describeProgram()
{
    showAbout(window(), tr("About Kinetape"),
              tr("Kinetape %1\n\nMotion, solved exactly and shown on ticker tape.\n\n"
                 "Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3. The translations were "
                 "written by a language model.")
                  .arg(QApplication::applicationVersion()));
}

} // namespace kinetape

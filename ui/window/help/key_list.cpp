#include "ui/window/help/key_list.h"

#include "core/models/catalogue.h"
#include "ui/motion/controls/commands.h"

#include <QMenuBar>

namespace kinetape {
namespace {

QString keyNames(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names += key.toString(QKeySequence::NativeText);
    names.removeDuplicates();
    return names.join(", ");
}

} // namespace

QString KeyList::markdown(const QMenuBar& menus)
{
    QString page = "# " + tr("Keyboard shortcuts") + "\n\n" + section(tr("Moving about"), keysOfControls());
    for (const QAction* title : menus.actions()) {
        Rows rows;
        for (const QAction* action : QMenu::menuInAction(title)->actions()) {
            if (!action->shortcut().isEmpty())
                rows.emplace_back(keyNames(action->shortcuts()), Commands::plainName(action->text()));
        }
        if (!rows.empty())
            page += section(Commands::plainName(title->text()), rows);
    }
    return page
         + section(tr("In a game"), {{keyNames({Qt::Key_Space}), tr("Start, serve or jump")},
                                     {keyNames({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}), tr("Steer")},
                                     {keyNames({Qt::Key_W, Qt::Key_Z, Qt::Key_S}), tr("Move the red paddle")},
                                     {keyNames({Qt::Key_C}), tr("Put the ball back in the centre")},
                                     {keyNames({Qt::Key_Return}), tr("Play again")},
                                     {keyNames({Qt::Key_P}), tr("Pause or go on")},
                                     {keyNames({Qt::Key_R}), tr("Restart")},
                                     {keyNames({Qt::Key_Escape}), tr("Pause, and then leave")}});
}

KeyList::Rows KeyList::keysOfControls()
{
    const QString upAndDown = keyNames({Qt::Key_Up, Qt::Key_Down});
    return {
        {keyNames({Qt::Key_Tab, Qt::SHIFT | Qt::Key_Tab}), tr("Go to the next or the previous control")},
        {keyNames({Commands::keyForModel(1)}) + " … " + keyNames({Commands::keyForModel(catalogue().size())}),
         tr("Choose a model")},
        {upAndDown, tr("Step a number, change how much time a chart shows, or scroll the tape")},
        {upAndDown, tr("On the timeline, move by a hundredth of the run")},
        {tr("Shift and an arrow"), tr("Pan the stage")},
        {keyNames({Qt::Key_1, Qt::Key_2}), tr("On the stage, put an end of the ruler where the body is")},
        {tr("Arrows and Enter"), tr("On the sketch pad, move the pen and draw to it")},
        {keyNames({Qt::Key_Escape}), tr("Take back what was typed, or stop presenting")},
    };
}

QString KeyList::section(const QString& title, const Rows& rows)
{
    QString text = "## " + title + "\n\n| " + tr("Key", "on a keyboard") + " | " + tr("Does") + " |\n|---|---|\n";
    for (const auto& [key, effect] : rows)
        text += "| " + key + " | " + effect + " |\n";
    return text + u'\n';
}

} // namespace kinetape

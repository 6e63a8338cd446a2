#include "ui/motion/controls/commands.h"

#include "core/models/catalogue.h"
#include "ui/widgets/refresh.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QSlider>

namespace kinetape {
namespace {

struct ToggleWords {
    Option option;
    const char* inMenu;
    const char* onChip = nullptr;
};

constexpr std::array<ToggleWords, 18> toggleWords{{
    {Option::VelocityArrow, QT_TRANSLATE_NOOP("kinetape::Commands", "&Velocity Arrow"),
     QT_TRANSLATE_NOOP("kinetape::Commands", "Velocity")},
    {Option::AccelerationArrow, QT_TRANSLATE_NOOP("kinetape::Commands", "&Acceleration Arrow"),
     QT_TRANSLATE_NOOP("kinetape::Commands", "Acceleration")},
    {Option::Components, QT_TRANSLATE_NOOP("kinetape::Commands", "&Components")},
    {Option::Path, QT_TRANSLATE_NOOP("kinetape::Commands", "&Path")},
    {Option::AllPasses, QT_TRANSLATE_NOOP("kinetape::Commands", "Dots of A&ll Passes")},
    {Option::PositionChart, QT_TRANSLATE_NOOP("kinetape::Commands", "P&osition Chart")},
    {Option::AccelerationChart, QT_TRANSLATE_NOOP("kinetape::Commands", "Acc&eleration Chart")},
    {Option::Speed, QT_TRANSLATE_NOOP("kinetape::Commands", "&Speed")},
    {Option::Displacement, QT_TRANSLATE_NOOP("kinetape::Commands", "&Displacement")},
    {Option::Distance, QT_TRANSLATE_NOOP("kinetape::Commands", "Dista&nce")},
    {Option::EnergyChart, QT_TRANSLATE_NOOP("kinetape::Commands", "Ener&gy Chart")},
    {Option::Tangent, QT_TRANSLATE_NOOP("kinetape::Commands", "Tan&gent")},
    {Option::Chord, QT_TRANSLATE_NOOP("kinetape::Commands", "&Chord")},
    {Option::Area, QT_TRANSLATE_NOOP("kinetape::Commands", "&Area")},
    {Option::Ruler, QT_TRANSLATE_NOOP("kinetape::Commands", "&Ruler")},
    {Option::Twin, QT_TRANSLATE_NOOP("kinetape::Commands", "Frame-by-Frame T&win")},
    {Option::VacuumPath, QT_TRANSLATE_NOOP("kinetape::Commands", "Path &without Air")},
    {Option::HideAnswers, QT_TRANSLATE_NOOP("kinetape::Commands", "&Hide Answers"),
     QT_TRANSLATE_NOOP("kinetape::Commands", "Hide answers")},
}};

void nameAction(QAction* action, const QString& inMenu, const QString& onButton = {})
{
    action->setText(inMenu);
    action->setToolTip(Commands::plainName(inMenu));
    action->setIconText(onButton.isEmpty() ? action->toolTip() : onButton);
}

} // namespace

Commands::Commands(Session& session, QWidget* window) : QObject(window), m_session(session)
{
    Playback& playback = session.playback;
    bind(restoreDefaults, Qt::CTRL | Qt::Key_R, [&] { session.document.restoreDefaults(); });
    bind(fit, Qt::CTRL | Qt::Key_0, [&] { session.camera.fit(); });
    bind(zoomIn, QKeySequence::ZoomIn, [&] { session.camera.zoom(1.5); });
    bind(zoomOut, QKeySequence::ZoomOut, [&] { session.camera.zoom(1 / 1.5); });
    bind(playOrPause, Qt::Key_Space, [&] { playback.isPlaying() ? playback.pause() : playback.play(); });
    bind(toStart, Qt::Key_Home, [&] { playback.seek(0); });
    bind(toEnd, Qt::Key_End, [&] { playback.seek(playback.duration()); });
    bind(previousDot, Qt::Key_Left, [&] { playback.stepDot(-1); });
    bind(nextDot, Qt::Key_Right, [&] { playback.stepDot(1); });
    bind(previousEvent, Qt::Key_PageUp, [&] { playback.stepEvent(-1); });
    bind(nextEvent, Qt::Key_PageDown, [&] { playback.stepEvent(1); });
    bind(loop, Qt::CTRL | Qt::Key_L, [&] { playback.setLooping(!playback.loops()); });
    bind(keepRun, Qt::CTRL | Qt::Key_K, [&] { session.document.keepRun(); });
    bind(removeKept, {}, [&] { session.document.editKept([](std::vector<KeptRun>& kept) { kept.clear(); }); });
    bind(undo, QKeySequence::Undo, [&] { session.document.history().undo(); });
    bind(redo, QKeySequence::Redo, [&] { session.document.history().redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    bind(clearWork, {}, [&] { session.document.clearWork(); });
    bind(predict, Qt::CTRL | Qt::Key_D, [&] {
        playback.seek(0);
        session.document.edit([](Lesson& lesson) {
            ViewOptions& view = lesson.view;
            view.predicted = view.isPredicting()
                               ? std::nullopt
                               : std::optional(Quantity{Measure::Velocity, lesson.source().axes().back()});
            view.target.reset();
        });
    });
    predict->setCheckable(true);
    std::size_t number = 0;
    for (const Model& model : catalogue())
        bind(new QAction(this), keyForModel(++number), [&] { session.document.selectModel(model); });
    for (const GameKind& kind : games())
        bind(playGame.emplace_back(new QAction(this)), {}, [this, &kind] { emit gameChosen(&kind); });
    bind(showMeasured, {}, [&] {
        if (const Source* measured = session.document.lesson().experiment.find(Source::measurementId);
            measured && !session.disclosure().isMeasured())
            session.document.setUp(Source(*measured));
    });
    importTable->setShortcut(Qt::CTRL | Qt::Key_I);
    pasteTable->setShortcut(QKeySequence::Paste);
    newLesson->setShortcut(QKeySequence::New);
    open->setShortcut(QKeySequence::Open);
    save->setShortcut(QKeySequence::Save);
    saveAs->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    closeLesson->setShortcut(Qt::CTRL | Qt::Key_W);
    editLesson->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    worksheet->setShortcut(QKeySequence::Print);
    present->setShortcut(Qt::Key_F11);
    manual->setShortcut(Qt::Key_F1);
    keys->setShortcut(Qt::SHIFT | Qt::Key_F1);
    measure->setShortcut(Qt::CTRL | Qt::Key_M);
    find->setShortcut(QKeySequence::Find);
    table->setShortcut(Qt::CTRL | Qt::Key_T);
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    exportCsv->setShortcut(Qt::CTRL | Qt::Key_E);
    playOrPause->setAutoRepeat(false);
    loop->setCheckable(true);

    for (const ToggleWords& words : toggleWords) {
        QAction* action = m_toggles[words.option] = new QAction(this);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [&session, option = words.option](bool on) { session.document.setOption(option, on); });
    }
    toggle(Option::HideAnswers)->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);

    m_onRun->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    for (QAction* action : findChildren<QAction*>()) {
        if (!(playGame + QList{newLesson, open, save, saveAs, manual, keys}).contains(action))
            m_onRun->addAction(action);
    }

    session.document.watch(
        this, [this] { refresh(); }, &Document::runsChanged, &Document::workChanged, &Document::statusChanged);
    connect(&session.document.history(), &History::indexChanged, this, &Commands::refresh);
    connect(&playback, &Playback::modeChanged, this, &Commands::refresh);
    onLanguageOrStyleChange(window, [this] { retranslate(); });
}

QString Commands::plainName(QString menuText)
{
    static const QRegularExpression marks(R"(\(&.\)|&|…)"); // Chinese and Japanese give the key in brackets
    return menuText.remove(marks);
}

bool Commands::isClaimedBy(const QWidget* focused, const QKeyEvent& key)
{
    if ((key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    const bool presses = key.key() == Qt::Key_Space;
    const bool moves = QList<int>{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,
                                  Qt::Key_Home, Qt::Key_End,   Qt::Key_PageUp, Qt::Key_PageDown}
                           .contains(key.key());
    if (qobject_cast<const QComboBox*>(focused))
        return presses || moves;
    if (qobject_cast<const QAbstractButton*>(focused))
        return presses;
    return moves && (qobject_cast<const QSlider*>(focused) || qobject_cast<const QAbstractItemView*>(focused));
}

void Commands::bind(QAction* action, const QKeySequence& key, const std::function<void()>& effect)
{
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, effect);
}

void Commands::retranslate()
{
    for (std::size_t index = 0; index < games().size(); ++index)
        playGame.at(static_cast<qsizetype>(index))->setText(translated(games()[index].name));
    nameAction(importTable, tr("&Import Measurements…"));
    nameAction(pasteTable, tr("&Paste Measurements…"));
    nameAction(typeTape, tr("T&ype In a Tape…"));
    nameAction(showMeasured, tr("Fit the &Measurements"));
    nameAction(newLesson, tr("&New Lesson…"));
    nameAction(open, tr("&Open…"));
    nameAction(save, tr("&Save"));
    nameAction(saveAs, tr("Save &As…"));
    nameAction(closeLesson, tr("C&lose Lesson"), tr("Close lesson"));
    nameAction(editLesson, tr("&Edit Lesson…"));
    nameAction(clearWork, tr("&Clear Answers and Sketches"));
    nameAction(exportWork, tr("Export &My Work…"), tr("Export my work"));
    nameAction(worksheet, tr("&Worksheet…"));
    nameAction(undo, tr("&Undo"));
    nameAction(redo, tr("Re&do"));
    nameAction(predict, tr("Pre&dict"));
    nameAction(present, tr("P&resent"));
    nameAction(exportCsv, tr("&Export CSV…"), tr("Export CSV"));
    nameAction(restoreDefaults, tr("&Restore Defaults"));
    nameAction(keepRun, tr("&Keep This Run"), tr("Keep this run"));
    nameAction(removeKept, tr("Remove &All Kept Runs"));
    nameAction(measure, tr("Tape &Bench…"), tr("Measure…"));
    nameAction(find, tr("&Finder"));
    nameAction(table, tr("&Table…"));
    nameAction(fit, tr("&Fit the Whole Run"), tr("Fit"));
    nameAction(zoomIn, tr("Zoom &In"));
    nameAction(zoomOut, tr("Zoom O&ut"));
    nameAction(toStart, tr("Back to the &Start"));
    nameAction(toEnd, tr("Go to the &End"));
    nameAction(previousDot, tr("One Dot &Back"));
    nameAction(nextDot, tr("One Dot &On"));
    nameAction(previousEvent, tr("P&revious Event"));
    nameAction(nextEvent, tr("&Next Event"));
    nameAction(loop, tr("&Loop"));
    nameAction(manual, tr("&Manual"));
    nameAction(keys, tr("&Keyboard Shortcuts"));
    for (const ToggleWords& words : toggleWords)
        nameAction(toggle(words.option), tr(words.inMenu), words.onChip ? tr(words.onChip) : QString());
    refresh();
}

void Commands::refresh()
{
    nameAction(playOrPause, m_session.playback.isPlaying() ? tr("&Pause") : tr("&Play"));
    loop->setChecked(m_session.playback.loops());
    const std::size_t kept = m_session.document.lesson().experiment.kept.size();
    keepRun->setEnabled(m_session.document.canKeep());
    keepRun->setToolTip(kept < mostKeptRuns ? tr("Keep this run to compare with the next")
                                            : tr("Ten runs are kept. Remove one to keep another."));
    removeKept->setEnabled(kept > 0);
    exportCsv->setEnabled(!m_session.document.isStale());
    const Lesson& lesson = m_session.document.lesson();
    undo->setEnabled(m_session.document.history().canUndo());
    redo->setEnabled(m_session.document.history().canRedo());
    showMeasured->setEnabled(lesson.experiment.find(Source::measurementId) != nullptr);
    clearWork->setEnabled(lesson.work != StudentWork());
    predict->setChecked(lesson.view.isPredicting());
    for (const auto& [option, action] : m_toggles) {
        action->setChecked(m_session.has(option));
        action->setEnabled(!m_session.disclosure().overrules(option));
    }
}

} // namespace kinetape

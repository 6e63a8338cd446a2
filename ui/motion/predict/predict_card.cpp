#include "ui/motion/predict/predict_card.h"

#include "core/lessons/sketch_score.h"
#include "core/text/numbers.h"
#include "ui/motion/charts/tool_notes.h"
#include "ui/motion/controls/parameter_row.h"
#include "ui/motion/predict/sketch_pad.h"
#include "ui/motion/predict/sketch_picture.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/wheel_guard.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QRandomGenerator>

namespace kinetape {

PredictCard::PredictCard(Session& session)
    : m_session(session), m_title(plainLabel(QPalette::WindowText, 16.0 / 13, QFont::DemiBold)),
      m_choice(new WheelGuarded<QComboBox>), m_task(plainLabel(QPalette::PlaceholderText, 12.0 / 13)),
      m_pad(new SketchPad(session)), m_targetControls(makeTargetControls()),
      m_score(plainLabel(QPalette::Link, 22.0 / 13, QFont::DemiBold)), m_remark(plainLabel()),
      m_clear(new Button(Button::Look::Outlined)), m_act(new Button(Button::Look::Primary))
{
    const Pixels px(font());
    m_choice->setFocusPolicy(Qt::TabFocus);
    m_task->setWordWrap(true);
    m_remark->setWordWrap(true);
    m_remark->setFixedHeight(px.whole(60));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(padding), px.whole(12), px.whole(12), px.whole(12));
    layout->setSpacing(px.whole(6));
    const auto addRow = [layout](QWidget* left, QWidget* right) {
        auto* row = new QHBoxLayout;
        row->addWidget(left);
        row->addWidget(right, 1);
        layout->addLayout(row);
    };
    layout->addWidget(m_title);
    layout->addWidget(m_choice);
    layout->addWidget(m_task);
    layout->addWidget(m_pad, 1);
    layout->addWidget(m_targetControls, 1);
    layout->addStretch(0); // which takes the room when neither is shown
    addRow(m_score, m_remark);
    addRow(m_clear, m_act);
    layout->itemAt(layout->count() - 1)->layout()->setAlignment(m_act, Qt::AlignRight);

    connect(m_choice, &QComboBox::activated, this, &PredictCard::choose);
    connect(m_act, &Button::clicked, this, &PredictCard::act);
    connect(m_clear, &Button::clicked, this, [this] {
        if (m_session.document.lesson().view.target)
            placeTarget();
        else
            m_session.document.edit([](Lesson& lesson) { lesson.work.predictions.pop_back(); });
    });
    session.document.watch(
        this, [this] { refresh(); }, &Document::runsChanged, &Document::workChanged, &Document::statusChanged);
    connect(&session.playback, &Playback::modeChanged, this, &PredictCard::showVerdict);
    connect(&session.playback, &Playback::timeChanged, this, &PredictCard::noteLanding);
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

QWidget* PredictCard::makeTargetControls()
{
    static const Parameter distance{"target",
                                    QT_TRANSLATE_NOOP("Core", "Target at"),
                                    QT_TRANSLATE_NOOP("Core", "How far from the launch the target lies."),
                                    unit::metre,
                                    20.0,
                                    {.step = 1},
                                    targetDistances};
    Document& document = m_session.document;
    const auto set = [&document](const Value& value) {
        document.edit([&](Lesson& lesson) { lesson.view.target = std::get<double>(value); }, Change::Values);
    };
    auto* row =
        new ParameterRow(document, distance, {[&document] { return document.lesson().view.target.value_or(1); }, set});
    QLabel* record = plainLabel();
    record->setAlignment(Qt::AlignTop);
    record->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto refresh = [=, &document] {
        row->refresh();
        QStringList lines;
        for (const Throw& each : document.lesson().work.throws) {
            if (each.target == document.lesson().view.target)
                lines.prepend(tr("Throw %1: %2").arg(lines.size() + 1).arg(each.verdict().translated()));
        }
        record->setText(lines.mid(0, 8).join(u'\n'));
    };
    document.watch(row, refresh, &Document::runsChanged, &Document::workChanged, &Document::statusChanged);
    onLanguageOrStyleChange(record, refresh);

    auto* controls = new QWidget;
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins({});
    layout->addWidget(row);
    layout->addWidget(record, 1);
    return controls;
}

void PredictCard::refresh()
{
    const Lesson& lesson = m_session.document.lesson();
    if (!lesson.view.isPredicting())
        return;
    const Prediction* prediction = lesson.prediction();
    const bool scored = prediction && prediction->score;
    const bool started = prediction && prediction->sketch != Sketch{};
    m_title->setText(tr("Predict"));
    listChoices();
    const bool isAllowed =
        lesson.view.target || m_session.disclosure().allowsPredicting(lesson.view.predicted->measure);
    m_pad->setVisible(!lesson.view.target && isAllowed);
    m_targetControls->setVisible(lesson.view.target.has_value());
    m_task->setText(lesson.view.target ? tr("Choose the launch that lands on the target.")
                    : isAllowed        ? tr("Watch the motion, then draw its graph.")
                                       : ToolNotes::whyHidden());
    m_clear->setLabel(lesson.view.target ? tr("New target") : tr("Clear"));
    m_clear->setEnabled(lesson.view.target || (started && !scored));
    m_act->setLabel(lesson.view.target ? tr("Launch") : scored ? tr("Try again") : tr("Play the answer"));
    m_act->setEnabled(isAllowed && (lesson.view.target || started) && !m_session.document.isStale());
    showVerdict();
}

void PredictCard::listChoices()
{
    const Lesson& lesson = m_session.document.lesson();
    m_quantities =
        ofFirstBody(m_session.disclosure().componentsOf({Measure::Position, Measure::Velocity, Measure::Acceleration}));
    m_choice->setAccessibleName(tr("What to predict"));
    m_choice->clear();
    for (const Quantity quantity : m_quantities)
        m_choice->addItem(sketchTitle(quantity));
    if (lesson.source().model() && lesson.source().model()->farthestThrow)
        m_choice->addItem(tr("Hit a target"));
    m_choice->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_quantities, lesson.view.predicted) - m_quantities.begin()));
}

void PredictCard::showVerdict()
{
    const Lesson& lesson = m_session.document.lesson();
    const Prediction* prediction = lesson.prediction();
    // The score is not shown until the true curve has been drawn.
    const bool known =
        prediction && prediction->score && !m_session.playback.isPlaying() && !m_session.document.isStale();
    const QString score = known ? tr("%1%").arg(*prediction->score) : QString();
    m_remark->setText(known ? m_session.disclosure().verdictOn(*prediction).remark.translated() : QString());
    if (known && score != m_score->text())
        announce(*this, score + u'\n' + m_remark->text());
    m_score->setText(score);
}

void PredictCard::choose(int index)
{
    if (std::cmp_equal(index, m_quantities.size())) {
        placeTarget();
        return;
    }
    m_session.document.edit([&](Lesson& lesson) {
        lesson.view.predicted = m_quantities.at(static_cast<std::size_t>(index));
        lesson.view.target.reset();
    });
}

/// Places the target within reach of the present speed, so that changing the angle is enough to hit it.
void PredictCard::placeTarget()
{
    const auto& [model, settings] = *m_session.document.lesson().source().simulation();
    const double farthest = model->farthestThrow(settings);
    const double wanted =
        (Range{1, 1e4}.contains(farthest) ? farthest : 20) * (0.35 + QRandomGenerator::global()->bounded(0.55));
    const auto aim = [wanted](Lesson& lesson) {
        lesson.view.predicted.reset();
        lesson.view.target = SliderScale().snapped(wanted);
    };
    m_session.document.edit(aim, Change::Values);
}

void PredictCard::act()
{
    const Lesson& lesson = m_session.document.lesson();
    const bool again = lesson.prediction() && lesson.prediction()->score;
    m_session.playback.seek(0);
    if (lesson.prediction()) {
        m_session.document.edit([this, again](Lesson& changed) {
            Prediction& last = changed.work.predictions.back();
            if (again)
                changed.work.predictions.push_back({last.about, last.quantity});
            else
                last.score = m_session.disclosure().verdictOn(last).score;
        });
    }
    if (!again)
        m_session.playback.play();
}

void PredictCard::noteLanding()
{
    const std::optional<double> landing = m_session.now().landing();
    const bool wasInFlight = std::exchange(m_inFlight, !landing);
    const auto target = m_session.document.lesson().view.target;
    if (target && wasInFlight && landing) {
        // The edit is deferred, because the playhead may have moved in the middle of another edit.
        QTimer::singleShot(0, this, [this, landed = Throw{*target, *landing}] {
            m_session.document.edit([&](Lesson& lesson) {
                if (lesson.work.throws.empty() || lesson.work.throws.back() != landed)
                    lesson.work.throws.push_back(landed);
            });
            announce(*this, landed.verdict().translated());
        });
    }
}

} // namespace kinetape

#include "ui/measured/fit_panel.h"

#include "ui/look/words.h"
#include "ui/measured/residual_chart.h"
#include "ui/system/messages.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/readable_text.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/wheel_guard.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>

namespace kinetape {
namespace {

/// An exact value needs no error beside it. A line may break before the error, but not within the unit.
QString shortText(const Estimate& estimate, const char* unit)
{
    const QString text =
        estimate.isExact() ? amountText(estimate.isZero() ? 0 : estimate.value, 6, unit) : estimateText(estimate, unit);
    return "<nobr>" + QString(text).replace(" ±", "</nobr> <nobr>±") + "</nobr>";
}

} // namespace

FitPanel::FitPanel(Document& document, QAction* typeTape) : m_document(document)
{
    const Pixels px(font());
    auto* parabola = new Button(Button::Look::Chip);
    auto* line = new Button(Button::Look::Chip);
    auto* shapes = new FlowLayout(px.whole(5));
    for (Button* chip : {parabola, line}) {
        chip->setCheckable(true);
        shapes->addWidget(chip);
        connect(chip, &Button::clicked, this,
                [&document, straight = chip == line] { document.setOption(Option::StraightFit, straight); });
    }
    QLabel* text = richLabel(1);
    auto* residuals = new ResidualChart(document);
    auto* match = new Button(Button::Look::Primary);
    connect(match, &Button::clicked, this, &FitPanel::setModel);
    auto* correct = new Button(Button::Look::Outlined);
    connect(correct, &Button::clicked, typeTape, &QAction::trigger);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(px.whole(8));
    layout->addWidget(makeRunChoice());
    layout->addWidget(correct);
    layout->addLayout(shapes);
    auto* readable = new ReadableText(text);
    layout->addWidget(readable);
    layout->addWidget(match);
    layout->addWidget(residuals);

    const auto refresh = [=, this] {
        const bool straight = m_document.lesson().has(Option::StraightFit);
        parabola->setLabel(tr("Parabola"));
        parabola->setChecked(!straight);
        line->setLabel(tr("Straight line"));
        line->setChecked(straight);
        text->setText(numbers());
        readable->setAccessibleName(tr("The fit"));
        match->setLabel(tr("Set the model to this fit"));
        match->setEnabled(!m_document.fits().empty());
        correct->setLabel(tr("Correct the tape…"));
        correct->setVisible(m_document.run().measurement && m_document.run().measurement->typed);
        residuals->setAccessibleName(tr("Residuals (mm)"));
        residuals->update();
    };
    connect(&document, &Document::edited, this, refresh);
    onLanguageOrStyleChange(this, refresh);
}

QWidget* FitPanel::makeRunChoice()
{
    auto* box = new WheelGuarded<QComboBox>;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto refresh = [this, box] {
        // In the order of their names, so that the list stays as it is when two change places.
        const std::vector<KeptRun>& kept = m_document.lesson().kept;
        std::vector<std::pair<QString, int>> runs{{m_document.mainLabel(), -1}};
        for (const KeptRun& each : kept) {
            if (each.run->measurement)
                runs.emplace_back(m_document.labelOf(each), &each - kept.data());
        }
        std::ranges::sort(runs, {}, [](const auto& run) { return std::pair(run.first.size(), run.first); });
        box->clear();
        for (const auto& [name, place] : runs)
            box->addItem(name, place);
        box->setCurrentIndex(box->findData(-1));
        box->setAccessibleName(tr("The run that is fitted"));
        box->setVisible(runs.size() > 1);
    };
    connect(box, &QComboBox::activated, this, [this, box] {
        const int place = box->currentData().toInt();
        if (place < 0 || m_document.isStale())
            return;
        const auto swap = [&](Lesson& lesson) {
            KeptRun& kept = lesson.kept.at(static_cast<std::size_t>(place));
            Measurement chosen = *kept.run->measurement;
            chosen.title = m_document.labelOf(kept);
            lesson.sheet().settings = settingsFor(std::move(chosen));
            lesson.markers.reset();
            // It takes back the number that was left free for it.
            const int number = lesson.kept.size() < mostKeptRuns ? freeNumberAmong(lesson.kept) : kept.number;
            kept = {m_document.runs().front().run, number};
        };
        m_document.edit(swap, Change::Values);
    });
    connect(&m_document, &Document::edited, box, refresh);
    onLanguageOrStyleChange(this, refresh);
    return box;
}

QString FitPanel::numbers() const
{
    const Theme& theme = Theme::of(palette());
    const Fits& fits = m_document.fits();
    if (fits.empty())
        return colouredLine(tr("This stretch has too few points. A parabola needs 4, and a straight line 3."),
                            theme.warning);
    const Fit& first = fits.begin()->second;
    const bool hidden = m_document.lesson().has(Option::HideAnswers);
    QString html =
        colouredLine(tr("%L1 points. At <i>t</i> = %2 s:").arg(first.points).arg(forPeople(first.times.min, {4, true})),
                     theme.muted);
    for (const auto& [axis, fit] : fits) {
        for (const auto& [measure, estimate] :
             {std::pair(Measure::Position, fit.position), std::pair(Measure::Velocity, fit.velocity),
              std::pair(Measure::Acceleration, fit.acceleration)}) {
            const Quantity quantity{measure, axis};
            if (measure != Measure::Acceleration || !m_document.lesson().has(Option::StraightFit))
                html += colouredLine(Words::symbolOf(quantity, m_document.run()).html() + " = <b>"
                                         + (hidden ? "?" : shortText(estimate, quantity.unit())) + "</b>",
                                     theme.textOf(axis));
        }
    }
    return html;
}

/// The points stay beside the model as a kept run, in place of any that an earlier fit left.
void FitPanel::setModel()
{
    reportingFailure(this, [this] {
        const Matching matching = matchingModel(m_document.run(), m_document.fits());
        for (const auto& [id, value] : matching.settings) {
            if (m_document.accessTo(*matching.model, id) != Access::Free
                && value != m_document.lesson().settingsOf(*matching.model).value(id))
                throw Refusal({QT_TRANSLATE_NOOP("Core", "This lesson does not let “%1” be changed."),
                               {translated(matching.model->parameter(id).label)}});
        }
        const QString title = matching.measured->measurement->title;
        std::vector<KeptRun> kept = m_document.lesson().kept;
        std::erase_if(kept, [&title](const KeptRun& old) { return old.run->measurement && old.name == title; });
        if (kept.size() == mostKeptRuns)
            throw Refusal(
                {QT_TRANSLATE_NOOP("Core", "Ten runs are kept. Remove one to make room for the measurements.")});
        for (KeptRun& other : kept) // they have not been moved to the model's origin
            other.hidden = other.hidden || other.run->measurement;
        kept.push_back({matching.measured, freeNumberAmong(kept), title});
        const auto assign = [&](Lesson& lesson) {
            lesson.kept = kept;
            lesson.model = matching.model;
            lesson.sheet().settings = matching.settings;
        };
        m_document.edit(assign, Change::FreshStart);
    });
}

} // namespace kinetape

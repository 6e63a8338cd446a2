#include "ui/measured/fit_panel.h"

#include "ui/look/rich_text.h"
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
        const bool straight = m_document.disclosure().has(Option::StraightFit);
        parabola->setLabel(tr("Parabola"));
        parabola->setChecked(!straight);
        line->setLabel(tr("Straight line"));
        line->setChecked(straight);
        text->setText(numbers());
        readable->setAccessibleName(tr("The fit"));
        match->setLabel(tr("Set the model to this fit"));
        match->setEnabled(!m_document.disclosure().fits().empty());
        correct->setLabel(tr("Correct the tape…"));
        const Measurement* measurement = m_document.lesson().source().measurement();
        correct->setVisible(measurement && measurement->typed);
        residuals->setAccessibleName(tr("Residuals (mm)"));
        residuals->update();
    };
    document.watch(this, refresh, &Document::runsChanged, &Document::statusChanged);
    onLanguageOrStyleChange(this, refresh);
}

QWidget* FitPanel::makeRunChoice()
{
    auto* box = new WheelGuarded<QComboBox>;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto refresh = [this, box] {
        // The runs are sorted by name, so that the list does not change when two of them swap places.
        const std::vector<KeptRun>& kept = m_document.lesson().experiment.kept;
        std::vector<std::pair<QString, int>> runs{{m_document.disclosure().mainLabel(), -1}};
        for (const KeptRun& each : kept) {
            if (each.run->measurement())
                runs.emplace_back(m_document.disclosure().labelOf(each), &each - kept.data());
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
            KeptRun& kept = lesson.experiment.kept.at(static_cast<std::size_t>(place));
            Measurement chosen = *kept.run->measurement();
            chosen.title = m_document.disclosure().labelOf(kept);
            lesson.experiment.choose(Source::of(std::move(chosen)));
            lesson.view.markers.reset();
            // The run that was being fitted becomes a kept run, with a free number if there is one.
            const int number =
                lesson.experiment.kept.size() < mostKeptRuns ? freeNumberAmong(lesson.experiment.kept) : kept.number;
            kept = {m_document.solution().run, number};
        };
        m_document.edit(swap, Change::Values);
    });
    m_document.watch(box, refresh, &Document::runsChanged, &Document::statusChanged);
    onLanguageOrStyleChange(this, refresh);
    return box;
}

QString FitPanel::numbers() const
{
    const Theme& theme = Theme::of(palette());
    const Disclosure& disclosure = m_document.disclosure();
    const std::span<const Sample> points = disclosure.fittedPoints();
    if (points.empty())
        return colouredLine(tr("This stretch has too few points. A parabola needs 4, and a straight line 3."),
                            theme.warning);
    QString html = colouredLine(
        tr("%L1 points. At <i>t</i> = %2 s:").arg(points.size()).arg(formatNumber(points.front().time, {4, true})),
        theme.muted);
    const Fits fits = disclosure.fits();
    for (const Quantity position : disclosure.componentsOf({Measure::Position})) {
        for (const auto& [measure, estimate] :
             {std::pair(Measure::Position, &Fit::position), std::pair(Measure::Velocity, &Fit::velocity),
              std::pair(Measure::Acceleration, &Fit::acceleration)}) {
            const Quantity quantity{measure, position.axis};
            const QString value =
                fits.empty() ? hiddenMark : shortText(fits.at(quantity.axis).*estimate, quantity.unit());
            if (measure != Measure::Acceleration || !disclosure.has(Option::StraightFit))
                html += colouredLine(disclosure.formatOf(quantity).symbol.html() + " = <b>" + value + "</b>",
                                     theme.textOf(quantity.axis));
        }
    }
    return html;
}

/// The points stay beside the model as a kept run, in place of any that an earlier fit left.
void FitPanel::setModel()
{
    reportingFailure(this, [this] {
        const Matching matching = m_document.disclosure().matchingModel();
        const Model& model = *matching.simulation.model;
        for (const auto& [id, value] : matching.simulation.settings) {
            if (m_document.accessTo(model, id) != Access::Free
                && value != m_document.lesson().experiment.settingsOf(model).value(id))
                throw Refusal({QT_TRANSLATE_NOOP("Core", "This lesson does not let “%1” be changed."),
                               {translated(model.parameter(id).label)}});
        }
        const QString title = matching.measured->source.title();
        std::vector<KeptRun> kept = m_document.lesson().experiment.kept;
        std::erase_if(kept, [&title](const KeptRun& old) { return old.run->measurement() && old.name == title; });
        if (kept.size() == mostKeptRuns)
            throw Refusal(
                {QT_TRANSLATE_NOOP("Core", "Ten runs are kept. Remove one to make room for the measurements.")});
        for (KeptRun& other : kept) // they have not been moved to the model's origin
            other.hidden = other.hidden || other.run->measurement();
        kept.push_back({matching.measured, freeNumberAmong(kept), title});
        const auto assign = [&](Lesson& lesson) {
            lesson.experiment.kept = kept;
            lesson.experiment.choose(matching.simulation);
        };
        m_document.edit(assign, Change::FreshStart);
    });
}

} // namespace kinetape

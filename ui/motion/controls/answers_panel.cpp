#include "ui/motion/controls/answers_panel.h"

#include "core/analysis/finder.h"
#include "core/text/numbers.h"
#include "ui/look/shapes.h"
#include "ui/motion/controls/equations.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

namespace kinetape {

AnswersPanel::AnswersPanel(const Session& session)
    : m_document(session.document), m_playback(session.playback),
      m_heading(plainLabel(QPalette::PlaceholderText, 1, QFont::DemiBold)), m_table(new QGridLayout),
      m_equations(richLabel(14.0 / 13))
{
    const Pixels px(font());
    m_heading->setWordWrap(true);
    m_equations->setFont(unshaped(m_equations->font()));
    m_equations->setObjectName("equations");
    m_equations->setContentsMargins(px.whole(11), px.whole(8), px.whole(6), px.whole(8));
    m_table->setVerticalSpacing(px.whole(5));
    m_table->setColumnStretch(0, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(px.whole(8));
    layout->addWidget(divider());
    layout->addWidget(m_heading);
    layout->addLayout(m_table);
    layout->addWidget(m_equations);

    connect(&m_document, &Document::edited, this, &AnswersPanel::refresh);
    connect(&m_playback, &Playback::timeChanged, this, &AnswersPanel::showEquations);
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

void AnswersPanel::refresh()
{
    const Run& run = m_document.run();
    const bool hidden = m_document.lesson().has(Option::HideAnswers);
    const bool withheld = isWithheld();
    const bool awaitsReplies =
        m_document.lesson().overrules(Option::HideAnswers) && !m_document.lesson().isPredicting();
    m_heading->setText(awaitsReplies ? tr("Results (after the questions)")
                       : hidden      ? tr("Results (hidden)")
                                     : tr("Results"));
    setAccessibleName(m_heading->text());

    std::size_t row = 0;
    for (const Result& result : run.model->results(run)) {
        QString value = withheld ? "?" : tr("not reached");
        if (result.value && !withheld)
            value = withUnit(forPeople(*result.value, result.isCount ? Digits{} : Digits::suiting(*result.value)),
                             result.unit);
        setRow(row++, translated(result.label), value);
    }
    for (const ShownRun& shown : m_document.runs()) {
        const auto [name, value] = comparisonWith(shown);
        if (!name.isEmpty())
            setRow(row++, name, value);
    }
    for (; row < m_rows.size(); ++row)
        setRow(row, {}, {});

    m_parts = run.model->equations(run);
    m_firstPartShown = nullptr;
    m_equations->setVisible(!hidden && !m_parts.empty()
                            && m_document.lesson().hiddenIn(*run.model).empty()); // they hold the values
    showEquations();
}

/// A row's name and value, or nothing when there is nothing to say of that run.
std::pair<QString, QString> AnswersPanel::comparisonWith(const ShownRun& other) const
{
    const Run& run = m_document.run();
    if (other.role != Role::Kept)
        return {};
    if (other.run->measurement && !run.measurement) {
        const double rms = misfit(run, other.run->samples());
        return {tr("Misfit to run %1 (rms)").arg(other.number), isWithheld() ? "?" : amountText(rms, 3, unit::metre)};
    }
    if (isWithheld() || other.run->measurement) // two measurements each start their own clock
        return {};
    QStringList times;
    for (const double time : meetings(run, *other.run, 2))
        times += withUnit(forPeople(time, Digits::suiting(time)), unit::second);
    if (times.isEmpty())
        return {};
    return {tr("Meets run %1 at").arg(other.number), times.join("; ")};
}

bool AnswersPanel::isWithheld() const
{
    return m_document.lesson().has(Option::HideAnswers) || m_document.isStale();
}

void AnswersPanel::showEquations()
{
    const auto parts = partsShownAt(m_parts, m_playback.time());
    if (parts.data() != std::exchange(m_firstPartShown, parts.data()))
        m_equations->setText(isWithheld() ? QString() : equationsOf(m_document.run(), parts, Theme::of(palette())));
}

void AnswersPanel::setRow(std::size_t row, const QString& name, const QString& value)
{
    if (row == m_rows.size()) {
        m_rows.emplace_back(plainLabel(), plainLabel(QPalette::WindowText, 1, QFont::DemiBold));
        m_rows.back().first->setWordWrap(true);
        m_rows.back().first->setAlignment(Qt::AlignTop);
        m_rows.back().second->setFont(unshaped(m_rows.back().second->font()));
        m_rows.back().second->setAlignment(Qt::AlignRight | Qt::AlignTop);
        m_table->addWidget(m_rows.back().first, static_cast<int>(row), 0);
        m_table->addWidget(m_rows.back().second, static_cast<int>(row), 1);
    }
    const auto [nameLabel, valueLabel] = m_rows[row];
    nameLabel->setFont(suitedTo(name, nameLabel->font()));
    nameLabel->setText(name);
    valueLabel->setText(value);
    nameLabel->setVisible(!name.isEmpty());
    valueLabel->setVisible(!name.isEmpty());
}

void AnswersPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_equations->isVisible())
        return;
    QPainter painter(this);
    drawPanel(painter, m_equations->geometry(), Pixels(font())(6), Theme::of(palette()).background);
}

} // namespace kinetape

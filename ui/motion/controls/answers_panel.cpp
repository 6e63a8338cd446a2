#include "ui/motion/controls/answers_panel.h"

#include "core/text/numbers.h"
#include "ui/look/rich_text.h"
#include "ui/look/shapes.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

#include <utility>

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

    m_document.watch(
        this, [this] { refresh(); }, &Document::runsChanged, &Document::statusChanged);
    connect(&m_playback, &Playback::timeChanged, this, &AnswersPanel::showEquations);
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

void AnswersPanel::refresh()
{
    const Disclosure& disclosure = m_document.disclosure();
    const bool awaitsReplies = disclosure.hiding().awaitsReplies && !disclosure.hiding().isPredicting;
    m_heading->setText(awaitsReplies               ? tr("Results (after the questions)")
                       : disclosure.hidesAnswers() ? tr("Results (hidden)")
                                                   : tr("Results"));
    setAccessibleName(m_heading->text());

    layout()->setEnabled(false); // or each row that appears would lay the whole panel out again
    std::size_t row = 0;
    for (const auto& [name, value] : disclosure.results())
        setRow(row++, name, m_document.isStale() ? hiddenMark : value);
    for (; row < m_rows.size(); ++row)
        setRow(row, {}, {});
    layout()->setEnabled(true);

    m_firstSetShown.reset();
    showEquations();
}

void AnswersPanel::showEquations()
{
    const Disclosure& disclosure = m_document.disclosure();
    const std::span<const EquationSet> sets = disclosure.equationSetsAt(m_playback.time());
    if (sets.data() == std::exchange(m_firstSetShown, sets.data()))
        return;

    const Theme& theme = Theme::of(palette());
    QString html;
    for (const EquationSet& set : sets) {
        if (*set.caption.text)
            html += colouredLine("<small>" + set.caption.translated().toHtmlEscaped() + "</small>", theme.muted);
        for (const Equation& equation : disclosure.equationsOf(set))
            html += colouredLine(equation.html, theme.textOf(equation.axis));
    }
    m_equations->setText(m_document.isStale() ? QString() : html);
    m_equations->setVisible(!sets.empty());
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
    nameLabel->setFont(withShapingFor(name, nameLabel->font()));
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

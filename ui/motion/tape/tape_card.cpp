#include "ui/motion/tape/tape_card.h"

#include "core/text/numbers.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QEvent>

namespace kinetape {

TapeCard::TapeCard(Session& session, const Commands* commands)
    : m_session(session), m_hasButtons(commands != nullptr),
      m_title(plainLabel(QPalette::WindowText, 1, QFont::DemiBold)),
      m_caption(plainLabel(QPalette::PlaceholderText, 12.0 / 13))
{
    const Pixels px(font());
    m_caption->setWordWrap(true);
    m_caption->setFixedHeight(px.whole(36));
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_caption->installEventFilter(this);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(px.whole(5));
    heading->addWidget(m_title);
    heading->addSpacing(px.whole(5));
    heading->addWidget(m_caption, 1);
    for (const Axis axis : bothAxes) {
        Button* chip = m_axisChips[axis] = new Button(Button::Look::Chip);
        chip->setCheckable(true);
        heading->addWidget(chip);
        connect(chip, &Button::clicked, this, [&session, axis] {
            session.document.editView([axis](ViewOptions& view) { view.apparatus.tapeAxis = axis; });
        });
    }
    if (commands)
        heading->addWidget(new Button(Button::Look::Chip, commands->measure));

    // The side margins are the stage's, so that the dots of the two line up.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(padding), px.whole(3), px.whole(padding), px.whole(6));
    layout->setSpacing(0);
    layout->addLayout(heading);

    fitTapesToBodies();
    connect(&session.document, &Document::runsChanged, this, &TapeCard::fitTapesToBodies);
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

void TapeCard::fitTapesToBodies()
{
    const std::size_t count = m_session.disclosure().tickers().size();
    while (m_tapes.size() < count) {
        auto* tape = m_tapes.emplace_back(new TapeView(m_session, m_tapes.size()));
        qobject_cast<QBoxLayout*>(layout())->addWidget(tape, 1);
        connect(tape, &TapeView::stripsChanged, this, &TapeCard::refresh);
    }
    for (std::size_t body = 0; body < m_tapes.size(); ++body)
        m_tapes[body]->setVisible(body < count);

    const Pixels px(font());
    const auto more = static_cast<double>(count - 1);
    setMinimumHeight(px.whole((m_hasButtons ? 112 : 96) + 36 * more));
    setMaximumHeight(px.whole(148 + 44 * more));
}

void TapeCard::refresh()
{
    const Ticker& ticker = *m_session.disclosure().tickers().front();
    m_title->setText(tr("Ticker tape"));
    for (const auto& [axis, name] : {std::pair(Axis::X, tr("Horizontal")), std::pair(Axis::Y, tr("Vertical"))}) {
        m_axisChips[axis]->setLabel(width() > Pixels(font())(600) ? name : axis == Axis::X ? "x" : "y");
        m_axisChips[axis]->setAccessibleName(name);
    }
    for (const auto& [axis, chip] : m_axisChips) {
        chip->setChecked(axis == ticker.axis());
        chip->setVisible(m_hasButtons && ticker.hasChoiceOfAxis());
    }

    writeCaption();
}

bool TapeCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        writeCaption();
    return false;
}

void TapeCard::writeCaption()
{
    const Ticker& ticker = *m_session.disclosure().tickers().front();
    const auto tapes = std::span(m_tapes).first(std::min(m_tapes.size(), m_session.disclosure().tickers().size()));
    const std::int64_t stride = std::ranges::max(tapes, {}, &TapeView::stride)->stride();
    const double interval = 1 / ticker.tickTimes().rate;
    QStringList facts{tr("a dot every %1").arg(amountText(interval, 3, unit::second))};
    if (ticker.measurement())
        facts = {tr("measured points")};
    if (stride > 1)
        facts += tr("1 in %1 shown").arg(stride);
    if (ticker.axis() == Axis::Y)
        facts += tr("up is to the right");
    if (m_hasButtons && std::ranges::any_of(tapes, &TapeView::hasOtherStrips))
        facts += tr("scroll for more strips");
    // Facts that do not fit are dropped from the end, but the note that dots are left out always stays.
    m_caption->setText(facts.join(" · "));
    while (facts.size() > (stride > 1 ? 1 : 0) && m_caption->heightForWidth(m_caption->width()) > m_caption->height()) {
        facts.removeAt(facts.size() == 2 && stride > 1 ? 0 : facts.size() - 1);
        m_caption->setText(facts.join(" · "));
    }
}

} // namespace kinetape

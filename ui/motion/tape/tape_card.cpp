#include "ui/motion/tape/tape_card.h"

#include "core/text/numbers.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QEvent>

namespace kinetape {

TapeCard::TapeCard(Session& session, const Commands* commands)
    : m_session(session), m_hasButtons(commands != nullptr),
      m_title(plainLabel(QPalette::WindowText, 1, QFont::DemiBold)),
      m_caption(plainLabel(QPalette::PlaceholderText, 12.0 / 13)), m_tape(new TapeView(session))
{
    const Pixels px(font());
    setMinimumHeight(px.whole(commands ? 112 : 96));
    setMaximumHeight(px.whole(148));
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
        connect(chip, &Button::clicked, this, [&session, axis] { session.document.setTapeAxis(axis); });
    }
    if (commands)
        heading->addWidget(new Button(Button::Look::Chip, commands->measure));

    // The side margins are the stage's, so that the dots of the two line up.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(padding), px.whole(3), px.whole(padding), px.whole(6));
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_tape, 1);

    connect(m_tape, &TapeView::stripsChanged, this, &TapeCard::refresh);
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

void TapeCard::refresh()
{
    const Ticker& ticker = m_session.document.ticker();
    m_title->setText(tr("Ticker tape"));
    for (const auto& [axis, name] : {std::pair(Axis::X, tr("Horizontal")), std::pair(Axis::Y, tr("Vertical"))}) {
        m_axisChips[axis]->setLabel(width() > Pixels(font())(600) ? name : axis == Axis::X ? "x" : "y");
        m_axisChips[axis]->setAccessibleName(name);
    }
    for (const auto& [axis, chip] : m_axisChips) {
        chip->setChecked(axis == ticker.axis());
        chip->setVisible(m_hasButtons && ticker.run().axes.size() > 1);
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
    const Ticker& ticker = m_session.document.ticker();
    const double interval = 1 / ticker.tickTimes().rate;
    QStringList facts{tr("a dot every %1").arg(amountText(interval, 3, unit::second))};
    if (ticker.run().measurement)
        facts = {tr("measured points")};
    if (m_tape->stride() > 1)
        facts += tr("1 in %1 shown").arg(m_tape->stride());
    if (ticker.axis() == Axis::Y)
        facts += tr("up is to the right");
    if (m_hasButtons && m_tape->hasOtherStrips())
        facts += tr("scroll for more strips");
    // What does not fit goes, from the end, but that dots are left out must always be said.
    m_caption->setText(facts.join(" · "));
    while (facts.size() > (m_tape->stride() > 1 ? 1 : 0)
           && m_caption->heightForWidth(m_caption->width()) > m_caption->height()) {
        facts.removeAt(facts.size() == 2 && m_tape->stride() > 1 ? 0 : facts.size() - 1);
        m_caption->setText(facts.join(" · "));
    }
}

} // namespace kinetape

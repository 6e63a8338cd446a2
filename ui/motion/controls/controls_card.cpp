#include "ui/motion/controls/controls_card.h"

#include "ui/look/pixels.h"
#include "ui/motion/controls/answers_panel.h"
#include "ui/motion/controls/model_page.h"
#include "ui/motion/controls/parameter_row.h"

#include <QScrollArea>
#include <QScrollBar>

namespace kinetape {
namespace {

const Parameter& tickerParameter()
{
    static const Parameter parameter{.id = "ticker",
                                     .label = QT_TRANSLATE_NOOP("Core", "Ticker timer"),
                                     .meaning =
                                         QT_TRANSLATE_NOOP("Core", "How many dots the timer makes in each second."),
                                     .unit = unit::hertz,
                                     .initial = 5.0,
                                     .slider = {.step = 1},
                                     .limits = tickerRates};
    return parameter;
}

} // namespace

ControlsCard::ControlsCard(Session& session, PageExtra extra)
    : m_document(session.document), m_extra(std::move(extra)), m_scroller(scrolling(new QWidget)),
      m_scrolling(new QVBoxLayout), m_pinned(new QVBoxLayout), m_answers(new AnswersPanel(session))
{
    Document& document = m_document;
    const Pixels px(font());
    setFixedWidth(px.whole(276));

    auto* ticker = new ParameterRow(
        document, tickerParameter(),
        {[&document] { return document.lesson().view.apparatus.tickerRate; },
         [&document](const Value& rate) {
             document.editView([&](ViewOptions& view) { view.apparatus.tickerRate = std::get<double>(rate); });
         }});
    QWidget* aboveTicker = divider();
    const auto refreshTicker = [ticker, aboveTicker, &document] {
        ticker->refresh();
        ticker->setVisible(!document.disclosure().isMeasured()); // a measured run has its own dots
        aboveTicker->setVisible(!ticker->isHidden());
    };
    document.watch(ticker, refreshTicker, &Document::runsChanged, &Document::statusChanged);

    // The scroll bar lives in the card's padding, so the controls do not move when it appears.
    const int gutter = m_scroller->verticalScrollBar()->sizeHint().width();
    const int side = px.whole(padding);
    QWidget* content = m_scroller->widget();
    content->setLayout(m_scrolling);
    content->setFixedWidth(width() - gutter - 2);
    m_scrolling->setContentsMargins(side - 1, px.whole(6), side - gutter - 1, px.whole(4));
    m_scrolling->setSpacing(px.whole(9));
    m_scrolling->addWidget(aboveTicker);
    m_scrolling->addWidget(ticker);
    m_scrolling->addStretch(1);

    m_pinned->setContentsMargins(side - 1, 0, side - 1, px.whole(6));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, px.whole(8), 1, px.whole(8));
    layout->setSpacing(0);
    layout->addWidget(m_scroller, 1);
    layout->addLayout(m_pinned);
    m_pinned->addWidget(m_answers);

    connect(&document, &Document::experimentChanged, this, &ControlsCard::refresh);
    refresh();
}

void ControlsCard::refresh()
{
    const Source& source = m_document.lesson().source();
    const Id chosen = source.id();
    if (!m_pages.contains(chosen)) {
        m_pages[chosen] = new ModelPage(m_document, source);
        m_scrolling->insertWidget(0, m_pages[chosen]);
        if (QWidget* extra = m_extra(source))
            m_pages[chosen]->layout()->addWidget(extra);
    }
    for (const auto& [id, page] : m_pages) {
        if (id != chosen && !page->isHidden()) {
            if (page->isAncestorOf(window()->focusWidget()))
                window()->focusWidget()->clearFocus();
            page->hide();
            m_scroller->verticalScrollBar()->setValue(0);
        }
    }
    m_pages[chosen]->show();
}

void ControlsCard::resized()
{
    // The answers stay in sight unless that would leave too little room for the sliders.
    QVBoxLayout* home = height() >= Pixels(font())(540) ? m_pinned : m_scrolling;
    if (home->indexOf(m_answers) < 0) {
        home->addWidget(m_answers);
        m_answers->show();
    }
}

} // namespace kinetape

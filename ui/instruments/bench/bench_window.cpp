#include "ui/instruments/bench/bench_window.h"

#include "ui/export/export_as.h"
#include "ui/instruments/bench/bench_controls.h"
#include "ui/instruments/bench/bench_table.h"
#include "ui/instruments/bench/bench_tape.h"
#include "ui/instruments/bench/strip_chart.h"
#include "ui/instruments/bench/working.h"
#include "ui/system/output.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/readable_text.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/tab_order.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>

namespace kinetape {

BenchWindow::BenchWindow(Document& document, QWidget* parent) : QDialog(parent), m_bench(document)
{
    const Pixels px(font());
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    resize(QSize(px.whole(1240), px.whole(670)).boundedTo(parent->size()));
    onLanguageOrStyleChange(this, [this] { setWindowTitle(tr("Tape Bench")); });

    auto* results = new QHBoxLayout;
    results->addWidget(makeCard(QT_TR_NOOP("Measurements"), new BenchTable(m_bench),
                                {makeButton(QT_TR_NOOP("Copy"), [this] { copyTable(); }),
                                 makeButton(QT_TR_NOOP("Export…"), [this] { saveTable(); })}),
                       10);
    results->addWidget(makeCard(QT_TR_NOOP("Cut into strips"), new StripChart(m_bench)), 10);
    results->addWidget(makeWorking(), 9);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(10), px.whole(10), px.whole(10), px.whole(10));
    layout->setSpacing(px.whole(10));
    layout->addWidget(makeTape(document));
    layout->addLayout(results, 1);
    setFocus();

    connect(&document, &Document::runsChanged, this, [this] {
        if (isVisible())
            m_bench.reload();
    });
}

void BenchWindow::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    m_bench.reload();
}

bool BenchWindow::focusNextPrevChild(bool next)
{
    orderTabsByLayout(*this);
    return QDialog::focusNextPrevChild(next);
}

QWidget* BenchWindow::makeCard(const char* title, QWidget* content, const QList<QWidget*>& buttons)
{
    const Pixels px(font());
    QLabel* label = plainLabel(QPalette::WindowText, 1, QFont::DemiBold);
    label->setMinimumHeight(px.whole(32));
    onLanguageOrStyleChange(label, [label, title] { label->setText(tr(title)); });
    auto* heading = new QHBoxLayout;
    heading->setSpacing(px.whole(5));
    heading->addWidget(label, 1);
    for (QWidget* button : buttons)
        heading->addWidget(button);

    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(px.whole(Card::padding), px.whole(7), px.whole(10), px.whole(8));
    layout->setSpacing(px.whole(2));
    layout->addLayout(heading);
    layout->addWidget(content, 1);
    return card;
}

QWidget* BenchWindow::makeButton(const char* label, const std::function<void()>& effect)
{
    auto* button = new Button(Button::Look::Chip);
    onLanguageOrStyleChange(button, [button, label] { button->setLabel(tr(label)); });
    connect(button, &Button::clicked, this, effect);
    return button;
}

QWidget* BenchWindow::makeTape(Document& document)
{
    auto* tape = new BenchTape(m_bench);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addWidget(new BenchControls(m_bench, document));
    layout->addWidget(tape);

    QLabel* hint = plainLabel(QPalette::PlaceholderText, 12.0 / 13);
    onLanguageOrStyleChange(
        hint, [hint] { hint->setText(tr("Click a dot to count from it. Scroll to zoom in to the millimetres.")); });
    return makeCard(QT_TR_NOOP("Tape bench"), content,
                    {hint, makeButton(QT_TR_NOOP("Zoom in"), [tape] { tape->zoom(2, tape->width() / 2.0); }),
                     makeButton(QT_TR_NOOP("Zoom out"), [tape] { tape->zoom(0.5, tape->width() / 2.0); }),
                     makeButton(QT_TR_NOOP("Fit"), [tape] { tape->fit(); }),
                     makeButton(QT_TR_NOOP("Close"), [this] { close(); })});
}

QWidget* BenchWindow::makeWorking()
{
    QLabel* text = richLabel(1);
    text->setObjectName("working");
    text->setAlignment(Qt::AlignTop);
    auto* readable = new ReadableText(text);
    readable->layout()->setContentsMargins(0, 0, Pixels(font()).whole(4), 0);
    QScrollArea* scroller = scrolling(readable);
    scroller->setMinimumWidth(Pixels(font()).whole(270));

    auto* reveal = new Button(Button::Look::Primary);
    connect(reveal, &Button::clicked, this, [this] { m_bench.reveal(!m_bench.isRevealed()); });
    const auto refresh = [=, this] {
        text->setText(Working(m_bench, Theme::of(palette())).html());
        readable->setAccessibleName(tr("Working"));
        reveal->setLabel(m_bench.isRevealed() ? tr("Hide answers") : tr("Reveal answers"));
        reveal->setEnabled(m_bench.canReveal());
    };
    connect(&m_bench, &Bench::changed, this, refresh);
    onLanguageOrStyleChange(text, refresh);
    return makeCard(QT_TR_NOOP("Acceleration"), scroller, {reveal});
}

Writer BenchWindow::tableIn(Dialect dialect) const
{
    return [this, dialect](const Sink& sink) {
        writeTapeTable(m_bench.analysis(), m_bench.unit(), m_bench.isRevealed(), dialect, sink);
    };
}

void BenchWindow::copyTable()
{
    QApplication::clipboard()->setText(QString::fromStdString(writtenBy(tableIn(Dialect::pasted()))));
}

void BenchWindow::saveTable()
{
    const auto write = [this](const QString& path, int format) {
        writeFile(path, tableIn(Dialect::csv(format == 1 ? DecimalMark::Comma : DecimalMark::Point)));
    };
    exportAs(this, m_bench.document(), tr("Export the Table"), tr("tape"),
             {tr("CSV with a decimal point (*.csv)"), tr("CSV with a decimal comma (*.csv)")}, write,
             localDecimalMark() == DecimalMark::Comma ? 1 : 0);
}

} // namespace kinetape

#include "ui/instruments/bench/bench_controls.h"

#include "ui/look/pixels.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/wheel_guard.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace kinetape {

BenchControls::BenchControls(Bench& bench, Document& document) : m_bench(bench)
{
    setLayout(new FlowLayout(Pixels(font()).whole(10)));
    const TapeReading& reading = bench.reading();
    const BenchSetup& setup = reading.setup();
    const auto rates = [&setup] {
        const std::set<double> usual{5, 10, 50, 60, 100, setup.rate};
        return QList<double>(usual.begin(), usual.end());
    };
    static const QList<int> counts{1, 2, 5, 6, 10};
    const auto numbers = [](const auto& values, const char* unit) {
        QStringList names;
        for (const auto value : values)
            names += withUnit(QString::number(value), unit);
        return names;
    };

    const auto bodyNames = [&document] {
        QStringList names;
        for (const SharedTicker& ticker : document.disclosure().tickers())
            names += translated(ticker->bodyName());
        return names;
    };
    addChoice(
        QT_TR_NOOP("Body"), bodyNames, [&] { return static_cast<int>(bench.body()); },
        [&](int index) { bench.setBody(static_cast<std::size_t>(index)); },
        [bodyNames] { return bodyNames().size() > 1; });
    addChoice(
        QT_TR_NOOP("Motion"),
        [] {
            return QStringList{tr("Horizontal"), tr("Vertical")};
        },
        [&] { return reading.ticker().axis() == Axis::X ? 0 : 1; },
        [&](int index) {
            document.editView([index](ViewOptions& view) { view.apparatus.tapeAxis = index == 0 ? Axis::X : Axis::Y; });
        },
        [&] { return reading.ticker().hasChoiceOfAxis(); });
    addNumber(
        QT_TR_NOOP("Strip"), [&] { return static_cast<int>(setup.strip) + 1; },
        [&] {
            return Range{1, static_cast<double>(reading.ticker().passes().size())};
        },
        [](BenchSetup& next, int strip) {
            next.strip = static_cast<std::size_t>(strip - 1);
            next.firstDot = 0;
        },
        [&] { return reading.ticker().passes().size() > 1; });
    addChoice(
        QT_TR_NOOP("Timer"), [=] { return numbers(rates(), unit::hertz); },
        [&setup, rates] { return static_cast<int>(rates().indexOf(setup.rate)); },
        [&bench, rates](int index) {
            bench.adjust([rate = rates()[index]](BenchSetup& next) { // the count starts at the same moment
                next.firstDot = std::llround(static_cast<double>(next.firstDot) * rate / next.rate);
                next.rate = rate;
            });
        },
        [&] { return !reading.ticker().measurement(); });
    addChoice(
        QT_TR_NOOP("Dots per gap"), [=] { return numbers(counts, ""); },
        [&] { return static_cast<int>(counts.indexOf(setup.every)); },
        [&](int index) { bench.adjust([index](BenchSetup& next) { next.every = counts[index]; }); });
    addNumber(
        QT_TR_NOOP("Dots skipped"), [&] { return static_cast<int>(setup.firstDot); },
        [&] {
            return Range{0, std::max(0.0, static_cast<double>(reading.dotCount() - 1))};
        },
        [](BenchSetup& next, int dot) { next.firstDot = dot; });
    addNumber(
        QT_TR_NOOP("Most gaps"), [&] { return setup.gaps; },
        [] {
            return Range{2, 30};
        },
        [](BenchSetup& next, int gaps) { next.gaps = gaps; });
    addChoice(
        QT_TR_NOOP("Unit"),
        [] {
            return QStringList{inCentimetres.symbol, inMetres.symbol};
        },
        [&] { return &bench.unit() == &inMetres ? 1 : 0; },
        [&](int index) { bench.setUnit(index == 1 ? inMetres : inCentimetres); });
    addChoice(
        QT_TR_NOOP("Reading error"),
        [] {
            return QStringList{tr("None"), tr("±%1 mm").arg(formatNumber(0.5, {1}))};
        },
        [&] { return setup.errorSeed ? 1 : 0; },
        [&](int index) {
            bench.adjust([index](BenchSetup& next) { next.errorSeed = index == 1 ? std::optional(1U) : std::nullopt; });
        });
    addNumber(
        QT_TR_NOOP("Seed"), [&] { return static_cast<int>(setup.errorSeed.value_or(1)); },
        [] {
            return Range{1, 9999};
        },
        [](BenchSetup& next, int seed) { next.errorSeed = seed; }, [&] { return setup.errorSeed.has_value(); });
}

void BenchControls::add(const char* caption, QWidget* control, const std::function<void()>& refresh,
                        const std::function<bool()>& applies)
{
    auto* group = new QWidget;
    QLabel* label = plainLabel(QPalette::PlaceholderText, 12.0 / 13);
    auto* column = new QVBoxLayout(group);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(label);
    column->addWidget(control);
    layout()->addWidget(group);

    const auto updateControl = [=] {
        label->setText(tr(caption));
        control->setAccessibleName(label->text());
        group->setVisible(!applies || applies());
        const QSignalBlocker quiet(control);
        refresh();
    };
    connect(&m_bench, &Bench::changed, this, updateControl);
    onLanguageOrStyleChange(group, updateControl);
}

void BenchControls::addChoice(const char* caption, const std::function<QStringList()>& names,
                              const std::function<int()>& current, const std::function<void(int)>& choose,
                              const std::function<bool()>& applies)
{
    auto* box = new WheelGuarded<QComboBox>;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(box, &QComboBox::activated, this, choose);
    const auto refresh = [=] {
        box->clear();
        box->addItems(names());
        box->setCurrentIndex(current());
    };
    add(caption, box, refresh, applies);
}

void BenchControls::addNumber(const char* caption, const std::function<int()>& current,
                              const std::function<Range()>& allowed, const std::function<void(BenchSetup&, int)>& set,
                              const std::function<bool()>& applies)
{
    auto* box = new WheelGuarded<QSpinBox>;
    box->setKeyboardTracking(false);
    box->setAlignment(Qt::AlignRight);
    box->setMinimumWidth(Pixels(font()).whole(64));
    connect(box, &QSpinBox::valueChanged, this,
            [this, set](int value) { m_bench.adjust([&](BenchSetup& next) { set(next, value); }); });
    const auto refresh = [=] {
        box->setRange(static_cast<int>(allowed().min), static_cast<int>(allowed().max));
        box->setValue(current());
    };
    add(caption, box, refresh, applies);
}

} // namespace kinetape

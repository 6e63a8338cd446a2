#include "ui/window/presentation.h"

#include "core/models/catalogue.h"
#include "ui/lessons/question_view.h"
#include "ui/look/pixels.h"
#include "ui/motion/charts/chart_pane.h"
#include "ui/motion/controls/answers_panel.h"
#include "ui/motion/controls/parameter_row.h"
#include "ui/motion/pictures.h"
#include "ui/motion/transport/transport_bar.h"
#include "ui/widgets/button.h"
#include "ui/widgets/refresh.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>

namespace kinetape {
namespace {

template <typename Item> void flip(std::set<Item>& items, const Item& item)
{
    if (items.erase(item) == 0)
        items.insert(item);
}

/// The parameters that have a control at the moment.
std::vector<const Parameter*> visibleParameters(const Document& document)
{
    std::vector<const Parameter*> visible;
    if (const Simulation* simulation = document.lesson().source().simulation()) {
        for (const Parameter& parameter : simulation->model->parameters) {
            if (parameter.isShown(simulation->settings)
                && document.accessTo(*simulation->model, parameter.id) != Access::Hidden)
                visible.push_back(&parameter);
        }
    }
    return visible;
}

} // namespace

QFont Presentation::fontFor(QSize screen)
{
    // The whole layout is then that of a window of at least 680 by 510.
    const QFont usual = QApplication::font();
    return scaled(usual, std::min(screen.width() / 680.0, screen.height() / 510.0) / Pixels(usual)(1));
}

Presentation::Presentation(Session& session, const Commands& commands)
    : m_document(session.document), m_sliders(scrolling(new QWidget))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(1, 1);
    layout->addWidget(makeHeading(commands));
    layout->addWidget(rowOfCards({makeSidePanel(session), new Pictures(session, nullptr, Selection::presentedBy)}), 1);
    layout->addWidget(keyToKeptRuns(m_document));
    layout->addWidget(m_sliders);
    layout->addWidget(new TransportBar(session, commands));
    m_sliders->hide();
    m_document.watch(
        this, [this] { listSliders(); }, &Document::experimentChanged, &Document::assignmentChanged,
        &Document::viewChanged);
    listSliders();
}

/// The questions and the results, for as long as the teacher asks for them.
QWidget* Presentation::makeSidePanel(Session& session)
{
    const Pixels px(font());
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(px.whole(8), 0, px.whole(8), 0);
    auto* questions = new QuestionView(m_document);
    column->addWidget(questions);
    column->addWidget(new AnswersPanel(session));
    column->addStretch(1);
    const auto refresh = [this, questions] {
        questions->setVisible(!m_document.lesson().assignment.questions.empty());
    };
    connect(&m_document, &Document::assignmentChanged, questions, refresh);
    refresh();

    m_sidePanel = new Card;
    m_sidePanel->setFixedWidth(px.whole(200));
    m_sidePanel->setLayout(new QVBoxLayout);
    m_sidePanel->layout()->setContentsMargins(1, px.whole(8), 1, px.whole(8));
    m_sidePanel->layout()->addWidget(scrolling(content));
    m_sidePanel->hide();
    return m_sidePanel;
}

QWidget* Presentation::makeHeading(const Commands& commands)
{
    const Pixels px(font());
    QLabel* title = plainLabel(QPalette::WindowText, 16.0 / 13, QFont::DemiBold);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* show = new Button(Button::Look::Chip);
    show->setMenu(new QMenu(show));
    connect(show->menu(), &QMenu::aboutToShow, this, [this, show, &commands] { fillMenu(*show->menu(), commands); });
    auto* leave = new Button(Button::Look::Chip);
    connect(leave, &Button::clicked, commands.present, &QAction::trigger);

    auto* heading = new QWidget;
    auto* layout = new QHBoxLayout(heading);
    layout->setContentsMargins(px.whole(14), px.whole(3), px.whole(10), px.whole(3));
    layout->addWidget(title, 1);
    layout->addWidget(show);
    layout->addWidget(leave);
    const auto refresh = [=, this] {
        title->setText(m_document.lesson().title());
        show->setLabel(tr("Show"));
        leave->setLabel(tr("Leave (Esc)"));
    };
    m_document.watch(heading, refresh, &Document::experimentChanged, &Document::assignmentChanged);
    onLanguageOrStyleChange(heading, refresh);
    return heading;
}

void Presentation::listSliders()
{
    const Lesson& lesson = m_document.lesson();
    std::vector<const Parameter*> wanted = visibleParameters(m_document);
    std::erase_if(wanted, [&lesson](const Parameter* parameter) {
        return !lesson.view.presentedSliders(*lesson.source().model()).contains(parameter->id);
    });
    if (wanted == std::exchange(m_listed, wanted))
        return;

    const Pixels px(font());
    constexpr int columns = 3;
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins(px.whole(14), px.whole(4), px.whole(14), 0);
    grid->setHorizontalSpacing(px.whole(16));
    int place = 0;
    for (const Parameter* parameter : wanted) {
        auto* row = new ParameterRow(m_document, *lesson.source().model(), *parameter, ParameterRow::Extras::Without);
        m_document.watch(
            row, [row] { row->refresh(); }, &Document::experimentChanged, &Document::assignmentChanged,
            &Document::statusChanged);
        grid->addWidget(row, place / columns, place % columns, Qt::AlignTop);
        grid->setColumnStretch(place++ % columns, 1);
    }
    QWidget* old = m_sliders->takeWidget();
    old->setParent(this); // so that it cannot outlive the document
    old->hide();
    old->deleteLater(); // one of its sliders may be making this very edit
    m_sliders->setWidget(rows);
    m_sliders->setFixedHeight(px.whole(place > columns ? 124 : 62));
    m_sliders->setVisible(place > 0);
}

void Presentation::fillMenu(QMenu& menu, const Commands& commands)
{
    const ViewOptions& view = m_document.lesson().view;
    const auto add = [this](QMenu& to, const QString& text, bool on, const std::function<void(ViewOptions&)>& change) {
        QAction* action = to.addAction(text, this, [this, change] { m_document.editView(change); });
        action->setCheckable(true);
        action->setChecked(on);
    };
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    QMenu* models = menu.addMenu(tr("&Model"));
    for (const Model& model : catalogue())
        models->addAction(translated(model.name), this, [this, &model] { m_document.selectModel(model); });

    QMenu* sliders = menu.addMenu(tr("&Sliders"));
    const Model* chosen = m_document.lesson().source().model();
    for (const Parameter* parameter : visibleParameters(m_document)) {
        std::set<Id> others = view.presentedSliders(*chosen);
        flip(others, parameter->id);
        if (parameter->isNumber() || parameter->isChoice())
            add(*sliders, translated(parameter->label), !others.contains(parameter->id),
                [=](ViewOptions& changed) { changed.presentSliders(*chosen, others); });
    }
    menu.addSeparator();
    QAction* aside = menu.addAction(tr("&Questions and Results"), m_sidePanel, &QWidget::setVisible);
    aside->setCheckable(true);
    aside->setChecked(m_sidePanel->isVisible());
    add(menu, tr("Ticker &Tape"), view.presentsTape,
        [](ViewOptions& changed) { changed.presentsTape = !changed.presentsTape; });
    for (const Measure chart : chartedMeasures)
        add(menu, ChartPane::nameOf(chart), view.presentedCharts.contains(chart),
            [chart](ViewOptions& changed) { flip(changed.presentedCharts, chart); });
    menu.addSeparator();
    menu.addActions({commands.toggle(Option::VelocityArrow), commands.toggle(Option::AccelerationArrow),
                     commands.toggle(Option::Components), commands.toggle(Option::HideAnswers), commands.predict,
                     commands.keepRun, commands.removeKept});
}

} // namespace kinetape

#include "ui/motion/pictures.h"

#include "ui/look/theme.h"
#include "ui/motion/charts/charts_card.h"
#include "ui/motion/predict/predict_card.h"
#include "ui/motion/stage/stage_card.h"
#include "ui/motion/tape/tape_card.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>

namespace kinetape {

constexpr double cardGap = 10;

Selection Selection::shownBy(const Lesson& lesson)
{
    Selection selection;
    for (const Measure chart : chartedMeasures) {
        if (lesson.view.showsChart(chart))
            selection.charts.insert(chart);
    }
    return selection;
}

Selection Selection::presentedBy(const Lesson& lesson)
{
    return {true, lesson.view.presentsTape, lesson.view.presentedCharts};
}

Pictures::Pictures(Session& session, const Commands* commands, std::function<Selection(const Lesson&)> select)
    : m_session(session), m_select(std::move(select)), m_middle(new QWidget), m_stage(new StageCard(session, commands)),
      m_tape(new TapeCard(session, commands)), m_charts(new ChartsCard(session, commands, [this](Measure chart) {
          const Lesson& lesson = m_session.document.lesson();
          return !lesson.view.isPredicting() && m_select(lesson).charts.contains(chart);
      }))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* column = new QVBoxLayout(m_middle);
    auto* row = new QHBoxLayout(this);
    for (QBoxLayout* each : std::initializer_list<QBoxLayout*>{column, row}) {
        each->setContentsMargins({});
        each->setSpacing(Pixels(font()).whole(cardGap));
    }
    column->addWidget(m_stage, 3);
    column->addWidget(m_tape, 1);
    row->addWidget(m_middle, 5);
    row->addWidget(m_charts, 3);

    session.document.watch(
        this, [this] { refresh(); }, &Document::viewChanged, &Document::statusChanged);
    refresh();
}

void Pictures::refresh()
{
    const Lesson& lesson = m_session.document.lesson();
    const Selection selection = m_select(lesson);
    const bool predicts = lesson.view.isPredicting() && (!selection.charts.empty() || selection.tape);
    if (predicts && !m_predict) {
        m_predict = new PredictCard(m_session);
        m_predict->setMinimumWidth(m_charts->minimumWidth());
        qobject_cast<QBoxLayout*>(layout())->addWidget(m_predict, 3);
    }
    if (m_predict)
        m_predict->setVisible(predicts);
    m_middle->setVisible(selection.stage);
    m_tape->setVisible(selection.tape);
    m_charts->setVisible(!predicts && !selection.charts.empty());
    for (Card* card : {m_stage, m_tape, m_charts})
        card->setDimmed(m_session.document.isStale());
}

QWidget* keyToKeptRuns(const Document& document)
{
    QLabel* key = richLabel(12.0 / 13);
    key->setAlignment(Qt::AlignCenter);
    const auto refresh = [key, &document] {
        QStringList entries;
        for (const RunName& shown : document.disclosure().keptRuns()) {
            entries +=
                QString("<span style='color:%1'><b>%2</b>&nbsp;%3</span>")
                    .arg(Theme::of(key->palette()).ofRun(shown).name(), shown.badge(), shown.label.toHtmlEscaped());
        }
        key->setText(entries.join(" &emsp; "));
        if (entries.isEmpty() || key->parentWidget())
            key->setVisible(!entries.isEmpty());
    };
    QObject::connect(&document, &Document::runsChanged, key, refresh);
    onLanguageOrStyleChange(key, refresh);
    return key;
}

QWidget* rowOfCards(std::initializer_list<QWidget*> columns)
{
    auto* background = new QWidget;
    background->setBackgroundRole(QPalette::AlternateBase);
    background->setAutoFillBackground(true);
    const int gap = Pixels(background->font()).whole(cardGap);
    auto* layout = new QHBoxLayout(background);
    layout->setContentsMargins(gap, gap, gap, gap);
    layout->setSpacing(gap);
    for (QWidget* column : columns)
        layout->addWidget(column);
    return background;
}

} // namespace kinetape

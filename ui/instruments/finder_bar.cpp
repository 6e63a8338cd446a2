#include "ui/instruments/finder_bar.h"

#include "core/analysis/finder.h"
#include "ui/look/pixels.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/refresh.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QListView>

namespace kinetape {

class FoundTimes : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(std::vector<Range> times)
    {
        beginResetModel();
        m_times = std::move(times);
        endResetModel();
    }

    Range at(int row) const { return m_times.at(static_cast<std::size_t>(row)); }
    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_times.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::ForegroundRole)
            return QApplication::palette().link();
        if (role != Qt::DisplayRole)
            return {};
        const auto shown = [](double time) {
            return formatNumber(time, {std::max(4, Digits::significant(6, time).decimals), true});
        };
        const Range times = at(index.row());
        const QString text = sameInstant(times.min, times.max)
                               ? shown(times.min)
                               : FinderBar::tr("%1 to %2").arg(shown(times.min), shown(times.max));
        return withUnit(text, unit::second);
    }

private:
    std::vector<Range> m_times;
};

FinderBar::FinderBar(Session& session)
    : m_session(session), m_quantity(new QComboBox), m_value(new NumberField(unit::metre)), m_verdict(plainLabel()),
      m_list(new QListView), m_found(new FoundTimes(this))
{
    m_list->setModel(m_found);
    layOut();
    const auto goTo = [this](const QModelIndex& index) {
        if (index.isValid())
            m_session.playback.seek(m_found->at(index.row()).min);
    };
    connect(m_list, &QListView::pressed, this, goTo);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, goTo);
    connect(m_quantity, &QComboBox::activated, this, [this] {
        search();
        goToNext();
    });
    connect(m_value, &QLineEdit::returnPressed, this, &FinderBar::goToNext);
    connect(m_value, &QLineEdit::textEdited, this, &FinderBar::search);
    connect(&session.document, &Document::runsChanged, this, &FinderBar::listQuantities);
}

void FinderBar::layOut()
{
    const Pixels px(font());
    QLabel* when = plainLabel(QPalette::WindowText, 1, QFont::DemiBold);
    QLabel* reach = plainLabel(QPalette::WindowText, 1, QFont::DemiBold);
    auto* close = new Button(Button::Look::Chip);
    connect(close, &Button::clicked, this, &QWidget::hide);
    m_quantity->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_list->setFlow(QListView::LeftToRight);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setSpacing(px.whole(10));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFixedHeight(px.whole(37));
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff); // the wheel, the arrows and Enter move along
    m_list->setFont(boldFont(font()));
    m_list->viewport()->setCursor(Qt::PointingHandCursor);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(px.whole(22), px.whole(4), px.whole(12), 0);
    layout->setSpacing(px.whole(8));
    for (QWidget* part : std::initializer_list<QWidget*>{when, m_quantity, reach, m_value, m_verdict})
        layout->addWidget(part);
    layout->addWidget(m_list, 1);
    layout->addWidget(close);

    onLanguageOrStyleChange(this, [=, this] {
        when->setText(tr("When does"));
        reach->setText(tr("reach", "as in: When does height reach 5 m"));
        close->setLabel(tr("Close"));
        m_quantity->setAccessibleName(tr("Quantity to find"));
        m_list->setAccessibleName(tr("Times found"));
        listQuantities();
    });
}

void FinderBar::open()
{
    show();
    listQuantities();
    m_value->setFocus();
    m_value->selectAll();
}

void FinderBar::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Escape);
    if (event->isAccepted())
        hide();
}

void FinderBar::listQuantities()
{
    if (isHidden())
        return;
    const Disclosure& disclosure = m_session.disclosure();
    const Quantity chosen = m_quantities.empty()
                              ? ofFirstBody(disclosure.componentsOf({Measure::Position})).back()
                              : m_quantities.at(static_cast<std::size_t>(m_quantity->currentIndex()));
    m_quantities = disclosure.componentsOf({Measure::Position, Measure::Velocity, Measure::Speed});
    m_quantity->clear();
    for (const Quantity quantity : m_quantities) {
        const QuantityFormat format = disclosure.formatOf(quantity);
        m_quantity->addItem(quantity.isComponent() ? format.name + " (" + format.symbol.plain() + ')' : format.name);
        if (quantity == chosen)
            m_quantity->setCurrentIndex(m_quantity->count() - 1);
    }
    search();
}

void FinderBar::search()
{
    const Quantity quantity = m_quantities.at(static_cast<std::size_t>(m_quantity->currentIndex()));
    m_value->setUnit(quantity.unit());
    m_value->setName(tr("Value to find"));
    std::optional<double> value;
    QString whyNot = tr("Type a value.");
    try {
        if (!m_value->text().isEmpty())
            value = m_value->value();
    } catch (const Refusal& refusal) {
        whyNot = refusal.message().translated();
    }
    const Disclosure& disclosure = m_session.disclosure();
    const bool hidden = !disclosure.canFind(quantity);
    m_found->reset(value ? disclosure.timesWhen(quantity, *value) : std::vector<Range>());
    const int count = m_found->rowCount({});
    if (hidden)
        setAnnouncedText(*m_verdict, tr("Answers are hidden."));
    else if (!value)
        setAnnouncedText(*m_verdict, whyNot);
    else if (count == 0)
        setAnnouncedText(*m_verdict, tr("Never, in this run."));
    else if (std::cmp_greater_equal(count, maxFoundTimes))
        setAnnouncedText(*m_verdict, tr("The first %L1 times:").arg(count));
    else
        setAnnouncedText(*m_verdict, count == 1 ? tr("Once:") : tr("%L1 times:").arg(count));
}

void FinderBar::goToNext()
{
    if (const int count = m_found->rowCount({}); count > 0) {
        const int next = (m_list->currentIndex().row() + 1) % count;
        m_list->setCurrentIndex(m_found->index(next));
        m_session.playback.seek(m_found->at(next).min);
    }
}

} // namespace kinetape

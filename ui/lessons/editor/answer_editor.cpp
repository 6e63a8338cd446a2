#include "ui/lessons/editor/answer_editor.h"

#include "core/analysis/finder.h"
#include "core/runs/quantity_text.h"
#include "ui/system/messages.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/wheel_guard.h"

#include <QComboBox>
#include <QGridLayout>

namespace kinetape {

using Kind = AnswerRule::Kind;

namespace {

/// As they are listed, after the choice of an answer in words.
const QList<Kind> listedKinds{Kind::Named, Kind::OfTwin, Kind::AtTime, Kind::AtEvent, Kind::TimeWhen, Kind::Gap};

std::vector<EventKind> eventKindsOf(const Run& run)
{
    return run.source.model() ? run.source.model()->eventKinds() : usualEventKinds();
}

} // namespace

AnswerEditor::AnswerEditor()
    : m_kind(new WheelGuarded<QComboBox>), m_subject(new WheelGuarded<QComboBox>), m_event(new WheelGuarded<QComboBox>),
      m_number(new NumberField(""))
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_kind, 0, 0, 1, 3);
    layout->addWidget(m_subject, 1, 0);
    layout->addWidget(m_event, 1, 1);
    layout->addWidget(m_number, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        m_rule.number = 1;
        m_rule.event = m_run->events.front().kind;
        emit chosen(index == 0 ? std::nullopt : std::optional(subjectsOf(listedKinds[index - 1]).front().second));
    });
    connect(m_subject, &QComboBox::activated, this,
            [this](int index) { emit chosen(subjectsOf(m_rule.kind).at(static_cast<std::size_t>(index)).second); });
    connect(m_event, &QComboBox::activated, this, [this] {
        m_rule.event = eventKindsOf(*m_run).at(static_cast<std::size_t>(m_event->currentIndex()));
        emit chosen(m_rule);
    });
    connect(m_number, &NumberField::entered, this, [this] {
        reportingFailure(this, [this] { m_rule.number = m_number->value(); });
        emit chosen(m_rule);
    });
}

AnswerEditor::Subjects AnswerEditor::subjectsOf(Kind kind) const
{
    const Run& run = *m_run;
    Subjects subjects;
    if (kind == Kind::Gap)
        return {{tr("Gap number"), {.kind = kind, .number = m_rule.number}}};
    if (kind == Kind::Named || kind == Kind::OfTwin) {
        for (const auto& [result, value] : run.results)
            subjects.push_back({translated(result.label), {kind, result.id}});
        if (kind == Kind::OfTwin || !run.source.model())
            return subjects;
        for (const Parameter& parameter : run.source.model()->parameters) {
            if (parameter.isNumber() && parameter.isShown(run.settings()))
                subjects.push_back({translated(parameter.label), {kind, parameter.id}});
        }
        return subjects;
    }
    std::vector<Quantity> quantities =
        ofFirstBody(componentsOf({Measure::Position, Measure::Velocity, Measure::Acceleration, Measure::Speed,
                                  Measure::Distance, Measure::Displacement},
                                 run));
    if (kind == Kind::AtEvent)
        quantities.insert(quantities.begin(), {Measure::Time});
    for (const Quantity quantity : quantities) {
        const bool atEvent = kind == Kind::AtEvent;
        if (kind != Kind::TimeWhen || isFindable(quantity))
            subjects.push_back(
                {nameOf(quantity),
                 {kind, {}, quantity, atEvent ? 0 : m_rule.number, atEvent ? m_rule.event : EventKind::End}});
    }
    return subjects;
}

void AnswerEditor::display(const std::optional<AnswerRule>& rule, const SharedRun& run)
{
    m_run = run;
    m_rule = rule.value_or(AnswerRule());
    for (QComboBox* box : {m_kind, m_subject, m_event})
        box->clear();
    m_kind->addItems({tr("In words, not marked"), tr("A result or a parameter"),
                      tr("A result of the frame-by-frame twin"), tr("A value at a time"), tr("A value at an event"),
                      tr("The time when a value is reached"), tr("A gap on the tape")});
    m_kind->setCurrentIndex(rule ? static_cast<int>(listedKinds.indexOf(rule->kind)) + 1 : 0);
    m_kind->setAccessibleName(tr("Kind of answer"));

    int chosenSubject = -1;
    for (const auto& [name, candidate] : subjectsOf(m_rule.kind)) {
        chosenSubject = candidate == m_rule ? m_subject->count() : chosenSubject;
        m_subject->addItem(name);
    }
    m_subject->setCurrentIndex(chosenSubject);
    m_subject->setAccessibleName(tr("Subject of the answer"));
    m_subject->setVisible(rule.has_value());

    for (const EventKind kind : eventKindsOf(*run)) {
        m_event->addItem(translated(kind->name));
        if (kind == m_rule.event)
            m_event->setCurrentIndex(m_event->count() - 1);
    }
    m_event->setAccessibleName(tr("Event"));
    m_event->setVisible(m_rule.kind == Kind::AtEvent);

    m_number->setUnit(m_rule.kind == Kind::AtTime     ? unit::second
                      : m_rule.kind == Kind::TimeWhen ? m_rule.quantity.unit()
                                                      : "");
    m_number->display(m_rule.number);
    m_number->setName(m_rule.kind == Kind::AtTime ? tr("Time") : tr("Value"));
    m_number->setVisible(m_rule.kind == Kind::AtTime || m_rule.kind == Kind::TimeWhen || m_rule.kind == Kind::Gap);
}

} // namespace kinetape

#include "ui/controls/stages_editor.h"

#include "core/models/stage_list.h"
#include "core/text/numbers.h"
#include "ui/widgets/button.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>

namespace kinetape {

StagesEditor::StagesEditor(Document& document, const Parameter& parameter)
    : m_document(document), m_parameter(parameter), m_model(*document.lesson().model), m_graph(new JourneyGraph),
      m_list(new QVBoxLayout), m_add(new Button(Button::Look::Chip))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, Pixels(font()).whole(4));
    layout->setSpacing(Pixels(font()).whole(4));
    layout->addWidget(m_graph);
    layout->addLayout(m_list);
    layout->addWidget(m_add);

    connect(m_graph, &JourneyGraph::dragStarted, this, [&document] { document.beginGesture(Gesture::Slider); });
    connect(m_graph, &JourneyGraph::dragged, this, &StagesEditor::apply);
    connect(m_graph, &JourneyGraph::dragEnded, &document, &Document::endGesture);
    connect(m_add, &Button::clicked, this, [this] { edit([](Stages& stages) { stages.push_back({2, 0}); }); });
}

Journey StagesEditor::journey() const
{
    const Settings settings = m_document.lesson().settingsOf(m_model);
    return {settings.number(m_parameter.startsFrom), settings.stages(m_parameter.id)};
}

void StagesEditor::apply(const Journey& changed)
{
    try {
        checkStages(changed.stages);
        m_document.change(m_model, {{m_parameter.id, changed.stages}, {m_parameter.startsFrom, changed.startVelocity}});
    } catch (const Refusal& refusal) {
        m_document.object({m_parameter.id, refusal.message()});
    }
}

void StagesEditor::edit(const std::function<void(Stages&)>& change)
{
    Journey changed = journey();
    change(changed.stages);
    apply(changed);
}

void StagesEditor::reflect()
{
    const Journey current = journey();
    if (!m_document.objection())
        m_holdsBadText = nullptr;
    const auto display = [this](NumberField* field, double value) {
        if (field != m_holdsBadText)
            field->display(value);
    };
    m_graph->display(current);
    m_add->setLabel(tr("Add a stage"));
    m_add->setEnabled(current.stages.size() < mostStages);
    while (m_rows.size() < current.stages.size())
        addRow();

    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        row.widget->setVisible(index < current.stages.size());
        const Stage stage = index < current.stages.size() ? current.stages[index] : Stage();
        const std::size_t number = index + 1;
        display(row.seconds, stage.seconds);
        row.seconds->setAccessibleName(tr("Stage %1: duration (s)").arg(number));
        row.value->setUnit(stage.holdsVelocity ? unit::velocity : unit::acceleration);
        display(row.value, stage.value);
        row.value->setAccessibleName(
            (stage.holdsVelocity ? tr("Stage %1: velocity (m/s)") : tr("Stage %1: acceleration (m/s²)")).arg(number));
        row.kind->setLabel(stage.holdsVelocity ? "v" : "a");
        row.kind->setAccessibleName((stage.holdsVelocity ? tr("Give stage %1 an acceleration instead")
                                                         : tr("Give stage %1 a steady velocity instead"))
                                        .arg(number));
        row.kind->setToolTip(row.kind->accessibleName());
        row.remove->setLabel("×");
        row.remove->setAccessibleName(tr("Remove stage %1").arg(number));
        row.remove->setToolTip(row.remove->accessibleName());
        row.remove->setEnabled(current.stages.size() > 1);
    }
}

void StagesEditor::addRow()
{
    const std::size_t index = m_rows.size();
    const Row& row =
        m_rows.emplace_back(Row{new QWidget, new NumberField(unit::second), new NumberField(unit::acceleration),
                                new Button(Button::Look::Chip), new Button(Button::Look::Chip)});
    const Pixels px(font());
    row.seconds->setFixedWidth(px.whole(72));
    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->setSpacing(px.whole(3));
    for (QWidget* part : std::initializer_list<QWidget*>{row.seconds, row.kind, row.value, row.remove})
        layout->addWidget(part);
    m_list->addWidget(row.widget);

    bind(row.seconds, index, &Stage::seconds);
    bind(row.value, index, &Stage::value);
    connect(row.kind, &Button::clicked, this, [this, index] { switchKind(index); });
    connect(row.remove, &Button::clicked, this, [this, index] {
        edit([index](Stages& stages) { stages.erase(stages.begin() + static_cast<std::ptrdiff_t>(index)); });
    });
}

void StagesEditor::bind(NumberField* field, std::size_t index, double Stage::*member)
{
    connect(field, &NumberField::entered, this, [this, field, index, member] {
        if (index >= journey().stages.size()) // the row went, as by undo, while it was being typed in
            return;
        m_holdsBadText = field; // until the document has no objection
        try {
            edit([&, value = field->value()](Stages& stages) { stages.at(index).*member = value; });
        } catch (const Refusal& refusal) {
            m_document.object({m_parameter.id, refusal.message()});
        }
    });
    connect(field, &NumberField::stepped, this, [this, index, member](int steps) {
        edit([&](Stages& stages) {
            stages.at(index).*member = SliderScale{.step = 0.1}.stepped(stages[index].*member, steps);
        });
    });
    connect(field, &NumberField::escaped, this, [this] { apply(journey()); });
}

/// The stage still ends at the same velocity.
void StagesEditor::switchKind(std::size_t index)
{
    Journey changed = journey();
    const std::vector<Vec2> corners = changed.corners();
    Stage& stage = changed.stages.at(index);
    const double before = index == 0 ? changed.startVelocity : corners[index].y;
    const double after = corners[index + 1].y;
    stage.holdsVelocity = !stage.holdsVelocity;
    stage.value = stage.holdsVelocity ? after : (after - before) / stage.seconds;
    apply(changed);
}

} // namespace kinetape

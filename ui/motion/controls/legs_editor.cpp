#include "ui/motion/controls/legs_editor.h"

#include "core/runs/leg_list.h"
#include "core/text/numbers.h"
#include "ui/widgets/button.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>

namespace kinetape {

LegsEditor::LegsEditor(Document& document, const Model& model, const Parameter& parameter)
    : m_document(document), m_parameter(parameter), m_model(model), m_graph(new JourneyGraph), m_list(new QVBoxLayout),
      m_add(new Button(Button::Look::Chip))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, Pixels(font()).whole(4));
    layout->setSpacing(Pixels(font()).whole(4));
    layout->addWidget(m_graph);
    layout->addLayout(m_list);
    layout->addWidget(m_add);

    connect(m_graph, &JourneyGraph::dragStarted, this, [&document] { document.beginGesture(Gesture::Slider); });
    connect(m_graph, &JourneyGraph::dragged, this, &LegsEditor::apply);
    connect(m_graph, &JourneyGraph::dragEnded, &document, &Document::endGesture);
    const auto showGraph = [this] { m_graph->setVisible(m_document.disclosure().allowsInputGraph()); };
    connect(&document, &Document::runsChanged, this, showGraph);
    showGraph();
    connect(m_add, &Button::clicked, this, [this] { edit([](Legs& legs) { legs.push_back({2, 0}); }); });
}

Journey LegsEditor::journey() const
{
    const Settings settings = m_document.lesson().experiment.settingsOf(m_model);
    return {settings.number(m_parameter.startsFrom), std::get<Legs>(settings.value(m_parameter.id))};
}

void LegsEditor::apply(const Journey& changed)
{
    try {
        checkLegs(changed.legs);
        m_document.change(m_model, {{m_parameter.id, changed.legs}, {m_parameter.startsFrom, changed.startVelocity}});
    } catch (const Refusal& refusal) {
        m_document.reportFieldError({m_parameter.id, refusal.message()});
    }
}

void LegsEditor::edit(const std::function<void(Legs&)>& change)
{
    Journey changed = journey();
    change(changed.legs);
    apply(changed);
}

void LegsEditor::refresh()
{
    const Journey current = journey();
    if (!m_document.fieldError())
        m_holdsBadText = nullptr;
    const auto display = [this](NumberField* field, double value) {
        if (field != m_holdsBadText)
            field->display(value);
    };
    m_graph->display(current);
    m_add->setLabel(tr("Add a stage"));
    m_add->setEnabled(current.legs.size() < mostLegs);
    while (m_rows.size() < current.legs.size())
        addRow();

    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        row.widget->setVisible(index < current.legs.size());
        const Leg leg = index < current.legs.size() ? current.legs[index] : Leg();
        const std::size_t number = index + 1;
        display(row.seconds, leg.seconds);
        row.seconds->setAccessibleName(tr("Stage %1: duration (s)").arg(number));
        row.value->setUnit(leg.holdsVelocity ? unit::velocity : unit::acceleration);
        display(row.value, leg.value);
        row.value->setAccessibleName(
            (leg.holdsVelocity ? tr("Stage %1: velocity (m/s)") : tr("Stage %1: acceleration (m/s²)")).arg(number));
        row.kind->setLabel(leg.holdsVelocity ? "v" : "a");
        row.kind->setAccessibleName((leg.holdsVelocity ? tr("Give stage %1 an acceleration instead")
                                                       : tr("Give stage %1 a steady velocity instead"))
                                        .arg(number));
        row.kind->setToolTip(row.kind->accessibleName());
        row.remove->setLabel("×");
        row.remove->setAccessibleName(tr("Remove stage %1").arg(number));
        row.remove->setToolTip(row.remove->accessibleName());
        row.remove->setEnabled(current.legs.size() > 1);
    }
}

void LegsEditor::addRow()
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

    bind(row.seconds, index, &Leg::seconds);
    bind(row.value, index, &Leg::value);
    connect(row.kind, &Button::clicked, this, [this, index] { switchKind(index); });
    connect(row.remove, &Button::clicked, this, [this, index] {
        edit([index](Legs& legs) { legs.erase(legs.begin() + static_cast<std::ptrdiff_t>(index)); });
    });
}

void LegsEditor::bind(NumberField* field, std::size_t index, double Leg::*member)
{
    connect(field, &NumberField::entered, this, [this, field, index, member] {
        if (index >= journey().legs.size()) // the row was removed, as by undo, during the typing
            return;
        m_holdsBadText = field; // cleared once the document reports no error
        try {
            edit([&, value = field->value()](Legs& legs) { legs.at(index).*member = value; });
        } catch (const Refusal& refusal) {
            m_document.reportFieldError({m_parameter.id, refusal.message()});
        }
    });
    connect(field, &NumberField::stepped, this, [this, index, member](int steps) {
        edit(
            [&](Legs& legs) { legs.at(index).*member = SliderScale{.step = 0.1}.stepped(legs[index].*member, steps); });
    });
    connect(field, &NumberField::escaped, this, [this] { apply(journey()); });
}

/// Switches a leg between an acceleration and a steady velocity. It still ends at the same velocity.
void LegsEditor::switchKind(std::size_t index)
{
    Journey changed = journey();
    const std::vector<Vec2> corners = changed.corners();
    Leg& leg = changed.legs.at(index);
    const double before = index == 0 ? changed.startVelocity : corners[index].y;
    const double after = corners[index + 1].y;
    leg.holdsVelocity = !leg.holdsVelocity;
    leg.value = leg.holdsVelocity ? after : (after - before) / leg.seconds;
    apply(changed);
}

} // namespace kinetape

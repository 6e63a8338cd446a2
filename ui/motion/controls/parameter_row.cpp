#include "ui/motion/controls/parameter_row.h"

#include "core/runs/validation.h"
#include "core/text/numbers.h"
#include "ui/look/pixels.h"
#include "ui/motion/controls/legs_editor.h"
#include "ui/motion/controls/parameter_slider.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/wheel_guard.h"

#include <QBoxLayout>
#include <QComboBox>

namespace kinetape {
namespace {

Binding throughDocument(Document& document, Id id, Binding binding)
{
    binding.reason = [&document, id] {
        const auto& fieldError = document.fieldError();
        return fieldError && fieldError->field == id ? std::optional(fieldError->reason) : std::nullopt;
    };
    binding.refuse = [&document, id](const Message& reason) { document.reportFieldError({id, reason}); };
    binding.setDragging = [&document](bool dragging) {
        dragging ? document.beginGesture(Gesture::Slider) : document.endGesture();
    };
    return binding;
}

} // namespace

ParameterRow::ParameterRow(Document& document, const Model& model, const Parameter& parameter, Extras extras)
    : ParameterRow(
        document, parameter,
        {[&document, &model, id = parameter.id] { return document.lesson().experiment.settingsOf(model).value(id); },
         [&document, &model, id = parameter.id](const Value& value) {
             document.change(model, {{id, value}});
         }},
        extras)
{
    m_binding.isLocked = [&document, &model, id = parameter.id] {
        return document.accessTo(model, id) != Access::Free;
    };
    if (std::holds_alternative<Legs>(parameter.initial)) {
        auto* editor = new LegsEditor(document, model, parameter);
        connect(this, &ParameterRow::refreshed, editor, &LegsEditor::refresh);
        layout()->addWidget(editor);
    }
    refresh();
}

ParameterRow::ParameterRow(Document& document, const Parameter& parameter, Binding binding, Extras extras)
    : ParameterRow(parameter, throughDocument(document, parameter.id, std::move(binding)), extras)
{
}

ParameterRow::ParameterRow(const Parameter& parameter, Binding binding, Extras extras)
    : m_parameter(parameter), m_binding(std::move(binding)), m_label(plainLabel()),
      m_reason(plainLabel(QPalette::BrightText, 12.0 / 13))
{
    setObjectName(toQString(parameter.id));
    m_label->setWordWrap(true);
    m_reason->setWordWrap(true);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_label, 1);
    if (parameter.isNumber() || parameter.isChoice())
        heading->addWidget(parameter.isChoice() ? makeChoice() : makeField());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(Pixels(font()).whole(2));
    layout->addLayout(heading);
    layout->addWidget(m_reason);
    if (parameter.slider.range.size() > 0)
        layout->addWidget(makeSlider());
    if (!parameter.landmarks.empty() && extras == Extras::With)
        layout->addLayout(makeLandmarks());

    onLanguageOrStyleChange(m_label, [this] {
        setToolTip(tip());
        refresh();
    });
}

void ParameterRow::refresh()
{
    const bool locked = m_binding.isLocked();
    m_label->setText(locked ? tr("%1 (locked)").arg(translated(m_parameter.label)) : translated(m_parameter.label));
    m_label->setFont(withShapingFor(m_label->text(), m_label->font()));
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (auto* field = qobject_cast<NumberField*>(control))
            field->setReadOnly(locked); // unlike a disabled field, it stays easy to read
        else if (!qobject_cast<QLabel*>(control))
            control->setEnabled(!locked);
    }
    const std::optional<Message> reason = m_binding.reason();
    m_holdsBadText = m_holdsBadText && reason;
    setAnnouncedText(*m_reason, reason ? reason->translated() : QString());
    m_reason->setVisible(reason.has_value());
    emit refreshed(m_binding.value());
}

void ParameterRow::name(QWidget* control)
{
    onLanguageOrStyleChange(control, [this, control] {
        control->setAccessibleName(nameWithUnit(translated(m_parameter.label), m_parameter.unit));
        control->setAccessibleDescription(translated(m_parameter.meaning));
    });
}

/// It is rich text only so that Qt wraps it.
QString ParameterRow::tip() const
{
    QString html = "<p>" + translated(m_parameter.meaning).toHtmlEscaped() + "</p>";
    if (m_parameter.isNumber()) {
        const auto shown = [this](double limit) {
            return withUnit(formatNumber(limit, Digits::all(limit)), m_parameter.unit);
        };
        html += tr("From %1 to %2.").arg(shown(m_parameter.limits.min), shown(m_parameter.limits.max)).toHtmlEscaped();
    }
    return html;
}

QWidget* ParameterRow::makeField()
{
    auto* field = new NumberField(m_parameter.unit);
    name(field);
    connect(field, &NumberField::entered, this, &ParameterRow::enter);
    connect(field, &NumberField::stepped, this, &ParameterRow::step);
    connect(field, &NumberField::escaped, this, [this] { m_binding.set(m_binding.value()); });
    connect(this, &ParameterRow::refreshed, field, [this, field](const Value& value) {
        if (!m_holdsBadText)
            field->display(std::get<double>(value), Digits::ofStep(m_parameter.slider.step).decimals);
    });
    return field;
}

void ParameterRow::enter(const QString& text)
{
    try {
        m_holdsBadText = false;
        m_binding.set(readNumber(translated(m_parameter.label), text, m_parameter.limits, m_parameter.unit));
    } catch (const Refusal& refusal) {
        m_holdsBadText = true;
        m_binding.refuse(refusal.message());
    }
}

void ParameterRow::step(int steps)
{
    m_binding.set(m_parameter.limits.clamp(m_parameter.slider.stepped(std::get<double>(m_binding.value()), steps)));
}

QWidget* ParameterRow::makeChoice()
{
    auto* box = new WheelGuarded<QComboBox>;
    name(box);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(Pixels(font()).whole(NumberField::usualWidth));
    for (const Choice& choice : m_parameter.choices) {
        box->addItem({});
        onLanguageOrStyleChange(
            box, [box, &choice, index = box->count() - 1] { box->setItemText(index, translated(choice.label)); });
    }
    connect(box, &QComboBox::activated, this,
            [this](int index) { m_binding.set(m_parameter.choices.at(static_cast<std::size_t>(index)).id); });
    connect(this, &ParameterRow::refreshed, box, [this, box](const Value& value) {
        const auto& choices = m_parameter.choices;
        const auto chosen = std::ranges::find(choices, std::get<Id>(value), &Choice::id);
        box->setCurrentIndex(static_cast<int>(chosen - choices.begin()));
    });
    return box;
}

QWidget* ParameterRow::makeSlider()
{
    auto* slider = new ParameterSlider(m_parameter, m_binding);
    name(slider);
    connect(this, &ParameterRow::refreshed, slider,
            [slider](const Value& value) { slider->display(std::get<double>(value)); });
    return slider;
}

QLayout* ParameterRow::makeLandmarks()
{
    auto* chips = new FlowLayout(Pixels(font()).whole(4));
    for (const Landmark& landmark : m_parameter.landmarks) {
        auto* chip = new Button(Button::Look::Chip);
        chip->setCheckable(true);
        chips->addWidget(chip);
        onLanguageOrStyleChange(chip, [chip, &landmark] { chip->setLabel(translated(landmark.label)); });
        connect(chip, &Button::clicked, this, [this, &landmark] { m_binding.set(landmark.value); });
        connect(this, &ParameterRow::refreshed, chip,
                [chip, &landmark](const Value& value) { chip->setChecked(value == Value(landmark.value)); });
    }
    return chips;
}

} // namespace kinetape

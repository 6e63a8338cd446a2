#include "ui/motion/controls/model_page.h"

#include "ui/look/pixels.h"
#include "ui/motion/controls/parameter_row.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>

namespace kinetape {

ModelPage::ModelPage(Document& document, const Source& source)
{
    QLabel* title = plainLabel(QPalette::WindowText, 16.0 / 13, QFont::DemiBold);
    QLabel* summary = plainLabel(QPalette::PlaceholderText, 12.0 / 13);
    summary->setWordWrap(true);
    onLanguageOrStyleChange(this, [=, name = source.name(), about = source.summary()] {
        title->setText(translated(name));
        summary->setText(translated(about));
    });

    const Pixels px(font());
    auto* heading = new QVBoxLayout;
    heading->setSpacing(px.whole(3));
    heading->addWidget(title);
    heading->addWidget(summary);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(px.whole(7));
    layout->addLayout(heading);
    layout->addSpacing(px.whole(3));
    if (source.model())
        addControls(document, *source.model());
}

void ModelPage::addControls(Document& document, const Model& model)
{
    auto* layout = qobject_cast<QBoxLayout*>(this->layout());
    layout->addLayout(makePresets(document, model));
    layout->addSpacing(Pixels(font()).whole(3));

    for (const Parameter& parameter : model.parameters) {
        auto* row = new ParameterRow(document, model, parameter);
        layout->addWidget(row);
        connect(this, &ModelPage::refreshed, row, [row, &model, &parameter, &document](const Settings& settings) {
            row->setVisible(parameter.isShown(settings) && document.accessTo(model, parameter.id) != Access::Hidden);
            row->refresh();
        });
    }

    const auto refresh = [this, &document, &model] {
        if (document.lesson().source().model() == &model)
            emit refreshed(document.lesson().experiment.settingsOf(model));
    };
    document.watch(this, refresh, &Document::experimentChanged, &Document::assignmentChanged, &Document::statusChanged);
    refresh();
}

QLayout* ModelPage::makePresets(Document& document, const Model& model)
{
    auto* chips = new FlowLayout(Pixels(font()).whole(5));
    for (const Preset& preset : model.presets) {
        auto* chip = new Button(Button::Look::Chip);
        chip->setCheckable(true);
        chips->addWidget(chip);
        onLanguageOrStyleChange(chip, [chip, &preset] { chip->setLabel(translated(preset.label)); });
        connect(chip, &Button::clicked, this, [&document, &preset] { document.applyPreset(preset); });
        connect(this, &ModelPage::refreshed, chip,
                [chip, &document, &model, values = model.defaults().with(preset.changes)](const Settings& settings) {
                    const auto changesLockedValue = [&](const auto& entry) {
                        return document.accessTo(model, entry.first) != Access::Free
                            && entry.second != values.value(entry.first);
                    };
                    chip->setChecked(settings == values);
                    chip->setVisible(std::ranges::none_of(settings, changesLockedValue));
                });
    }
    return chips;
}

} // namespace kinetape

#include "ui/controls/model_tabs.h"

#include "core/models/catalogue.h"
#include "ui/controls/commands.h"
#include "ui/widgets/refresh.h"

namespace kinetape {

ModelTabs::ModelTabs(Document& document)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Model& model : catalogue()) {
        auto* tab = new Button(Button::Look::Tab);
        tab->setParent(this);
        tab->setGlyph(toQString(model.id));
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tab->setChecked(&model == document.lesson().model);
        m_tabs.push_back(tab);

        const QKeySequence key = Commands::keyForModel(m_tabs.size());
        connect(tab, &QAbstractButton::toggled, this, [&document, &model](bool on) {
            if (on)
                document.selectModel(model);
        });
        connect(&document, &Document::edited, tab, [tab, &document, &model] {
            tab->setAutoExclusive(false); // a recorded game has no tab, and an exclusive one will not let go
            tab->setChecked(document.lesson().model == &model);
            tab->setAutoExclusive(true);
        });
        keepFresh(tab, [this, tab, &model, key] {
            tab->setLabel(translated(model.name));
            tab->setToolTip(tr("%1 (%2)").arg(translated(model.name), key.toString(QKeySequence::NativeText)));
            arrange();
        });
    }
}

QSize ModelTabs::sizeHint() const
{
    return {widthAs(Qt::ToolButtonTextBesideIcon), m_tabs.front()->sizeHint().height()};
}

void ModelTabs::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

int ModelTabs::widthAs(Qt::ToolButtonStyle style) const
{
    int total = 0;
    for (const Button* tab : m_tabs)
        total += tab->sizeAs(style).width();
    return total;
}

void ModelTabs::arrange()
{
    const auto style = widthAs(Qt::ToolButtonTextBesideIcon) <= width() ? Qt::ToolButtonTextBesideIcon
                     : widthAs(Qt::ToolButtonTextOnly) <= width()       ? Qt::ToolButtonTextOnly
                                                                        : Qt::ToolButtonIconOnly;
    const int spare = (width() - widthAs(style)) / static_cast<int>(m_tabs.size());
    const int gap = style == Qt::ToolButtonIconOnly ? 0 : std::min(spare, fontMetrics().height() * 3 / 4);
    int left = 0;
    for (Button* tab : m_tabs) {
        tab->setToolButtonStyle(style);
        tab->setGeometry({{left, 0}, tab->sizeHint()});
        left += tab->width() + gap;
    }
}

} // namespace kinetape

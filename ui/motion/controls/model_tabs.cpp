#include "ui/motion/controls/model_tabs.h"

#include "core/models/catalogue.h"
#include "ui/motion/controls/commands.h"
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
        m_tabs.push_back(tab);

        const QKeySequence key = Commands::keyForModel(m_tabs.size());
        const auto refresh = [tab, &document, &model] {
            tab->setChecked(document.lesson().source().model() == &model);
        };
        connect(tab, &Button::clicked, this, [&document, &model, refresh] {
            document.selectModel(model);
            refresh();
        });
        connect(&document, &Document::experimentChanged, tab, refresh);
        refresh();
        onLanguageOrStyleChange(tab, [this, tab, &model, key] {
            tab->setLabel(translated(model.name));
            tab->setToolTip(translated(model.name) + " (" + key.toString(QKeySequence::NativeText) + ')');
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

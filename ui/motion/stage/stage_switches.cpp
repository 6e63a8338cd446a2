#include "ui/motion/stage/stage_switches.h"

#include "ui/look/pixels.h"
#include "ui/widgets/refresh.h"

#include <QEvent>
#include <QMenu>

namespace kinetape {

StageSwitches::StageSwitches(const Document& document, const Commands& commands)
    : m_document(document), m_components(commands.toggle(Option::Components)), m_folded(new Button(Button::Look::Chip))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const QList switches{commands.toggle(Option::VelocityArrow), commands.toggle(Option::AccelerationArrow),
                         commands.toggle(Option::Components), commands.toggle(Option::Path)};
    for (QAction* action : switches) {
        m_chips.push_back(new Button(Button::Look::Chip, action));
        m_chips.back()->setParent(this);
    }
    m_folded->setParent(this);
    m_folded->setMenu(new QMenu(m_folded));
    m_folded->menu()->addActions(switches);
    connect(&document, &Document::runsChanged, this, &StageSwitches::arrange);
    onLanguageOrStyleChange(this, [this] { m_folded->setLabel(tr("Arrows and path")); });
}

bool StageSwitches::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) // as when a chip's text changes
        arrange();
    return QWidget::event(event);
}

void StageSwitches::arrange()
{
    const auto applies = [this](const Button* chip) {
        return chip->defaultAction() != m_components || m_document.disclosure().isPlanar();
    };
    const int gap = Pixels(font()).whole(5);
    int left = 0;
    for (Button* chip : m_chips) {
        chip->setGeometry({{left, 0}, chip->sizeHint()});
        left += applies(chip) ? chip->width() + gap : 0;
    }
    const bool fits = left - gap <= width();
    for (Button* chip : m_chips)
        chip->setVisible(fits && applies(chip));
    m_folded->resize(m_folded->sizeHint());
    m_folded->setVisible(!fits);
}

} // namespace kinetape

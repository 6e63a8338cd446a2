#include "ui/motion/stage/kept_bar.h"

#include "ui/look/pixels.h"
#include "ui/look/theme.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>

namespace kinetape {

KeptBar::KeptBar(Document& document, const Commands& commands) : m_document(document), m_row(new QHBoxLayout(this))
{
    auto* all = new Button(Button::Look::Chip);
    all->setMenu(new QMenu(all));
    all->menu()->addActions({commands.exportCsv, commands.removeKept});
    m_row->setContentsMargins({});
    m_row->setSpacing(Pixels(font()).whole(3));
    m_row->addStretch();
    m_row->addWidget(all);

    connect(&document, &Document::runsChanged, this, &KeptBar::refresh);
    onLanguageOrStyleChange(this, [this, all] {
        all->setLabel(tr("All"));
        all->setAccessibleName(tr("All kept runs"));
        refresh();
    });
}

void KeptBar::refresh()
{
    const std::vector<KeptRun>& kept = m_document.lesson().experiment.kept;
    while (m_chips.size() < kept.size())
        m_chips.push_back(addChip());
    for (std::size_t index = 0; index < m_chips.size(); ++index) {
        Button& chip = *m_chips[index];
        chip.setVisible(index < kept.size());
        if (index >= kept.size())
            continue;
        const KeptRun& run = kept[index];
        const QString label = m_document.disclosure().labelOf(run);
        const QString name =
            (run.hidden ? tr("Run %1, hidden: %2") : tr("Run %1: %2")).arg(QString::number(run.number), label);
        chip.setLabel(label);
        chip.setBadge(QString::number(run.number), Theme::of(palette()).ofKept(run.number), !run.hidden);
        chip.setAccessibleName(name);
        chip.setAccessibleDescription(name); // or else it would be the tooltip, markup and all
        chip.setToolTip("<p>" + name.toHtmlEscaped() + "</p>");
    }
}

Button* KeptBar::addChip()
{
    auto* chip = new Button(Button::Look::Chip);
    chip->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    chip->setMenu(new QMenu(chip));
    connect(chip->menu(), &QMenu::aboutToShow, this,
            [this, chip, index = m_chips.size()] { fillMenu(*chip->menu(), index); });
    m_row->insertWidget(static_cast<int>(m_chips.size()), chip, 1);
    return chip;
}

void KeptBar::fillMenu(QMenu& menu, std::size_t index)
{
    const bool hidden = m_document.lesson().experiment.kept.at(index).hidden;
    menu.clear();
    menu.addAction(tr("Re&name…"), this, [this, index] { rename(index); });
    menu.addAction(hidden ? tr("&Show") : tr("&Hide"), this, [this, index, hidden] {
        m_document.editKept([=](std::vector<KeptRun>& kept) { kept.at(index).hidden = !hidden; });
    });
    menu.addAction(tr("&Remove"), this, [this, index] {
        m_document.editKept(
            [=](std::vector<KeptRun>& kept) { kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index)); });
    });
}

void KeptBar::rename(std::size_t index)
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename Run"));
    dialog->setLabelText(tr("Name (leave it empty to name the run by what differs)"));
    dialog->setTextValue(m_document.disclosure().labelOf(m_document.lesson().experiment.kept.at(index)));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, index](const QString& name) {
        m_document.editKept([&](std::vector<KeptRun>& kept) { kept.at(index).name = name.simplified(); });
    });
    dialog->open();
}

} // namespace kinetape

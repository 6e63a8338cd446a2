#include "ui/export/print/worksheet_dialog.h"

#include "ui/look/pixels.h"
#include "ui/widgets/card.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace kinetape {

WorksheetDialog::WorksheetDialog(QWidget* parent, bool suggestsKey) : QDialog(parent)
{
    setWindowTitle(tr("Worksheet"));
    const Pixels px(font());
    auto* form = new QFormLayout(this);
    form->setContentsMargins(px.whole(18), px.whole(18), px.whole(18), px.whole(14));
    form->setSpacing(px.whole(10));
    const auto add = [form](const QString& name, QWidget* control) {
        control->setAccessibleName(name);
        form->addRow(name, control);
    };
    add(tr("Versions"), m_versions);
    m_versions->setRange(static_cast<int>(versionCounts.min), static_cast<int>(versionCounts.max));
    add(tr("Seed"), m_seed);
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(static_cast<int>(WorksheetOptions().seed));
    add(tr("Paper"), m_paper);
    m_paper->addItem(tr("A4"), QPageSize::A4);
    m_paper->addItem(tr("Letter"), QPageSize::Letter);
    m_paper->setCurrentIndex(m_paper->findData(localPaper()));
    m_key->setText(tr("Answer key"));
    m_key->setChecked(suggestsKey);
    form->addRow(QString(), m_key);
    QLabel* note = plainLabel(QPalette::PlaceholderText);
    note->setWordWrap(true);
    note->setMinimumWidth(px.whole(340));
    note->setText(tr(
        "Each version has its own numbers, and the same seed gives the same ones again. The answer key comes last."));
    form->addRow(note);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

WorksheetOptions WorksheetDialog::options() const
{
    return {m_versions->value(), static_cast<std::uint32_t>(m_seed->value()),
            static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()), m_key->isChecked()};
}

} // namespace kinetape

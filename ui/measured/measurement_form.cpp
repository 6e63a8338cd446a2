#include "ui/measured/measurement_form.h"

#include "core/runs/validation.h"
#include "ui/look/pixels.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/card.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace kinetape {

MeasurementForm::MeasurementForm(const QString& title, QWidget* top, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_status(plainLabel())
{
    const Pixels px(font());
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = buttons->addButton(tr("Use these points"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_status->setWordWrap(true);
    m_status->setMinimumHeight(px.whole(50));
    m_form->setSpacing(px.whole(8));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(18), px.whole(14), px.whole(18), px.whole(14));
    layout->addWidget(top, 1);
    layout->addSpacing(px.whole(8));
    layout->addLayout(m_form);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    m_use->setDefault(true);
    m_use->setEnabled(false);
}

void MeasurementForm::addRow(const QString& label, const QList<QWidget*>& controls)
{
    auto* row = new QHBoxLayout;
    for (QWidget* control : controls)
        row->addWidget(control, control == controls.front() ? 1 : 0);
    m_rows[controls.front()] = m_form->rowCount();
    m_form->addRow(label, row);
}

void MeasurementForm::setRowShown(QWidget* control, bool shown)
{
    m_form->setRowVisible(m_rows.value(control), shown);
}

QComboBox* MeasurementForm::makeChoice(const QString& name, const QStringList& items) const
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setPlaceholderText(tr("Choose…"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    box->addItems(items);
    box->setCurrentIndex(0);
    connect(box, &QComboBox::activated, this, &MeasurementForm::preview, Qt::QueuedConnection);
    return box;
}

NumberField* MeasurementForm::makeNumber(const QString& name, const char* unit, std::optional<double> value) const
{
    auto* field = new NumberField(unit);
    field->setName(name);
    field->setToolTip(name);
    if (value)
        field->display(*value);
    connect(field, &QLineEdit::textEdited, this, &MeasurementForm::preview);
    return field;
}

double MeasurementForm::valueIn(const NumberField& field, Range limits)
{
    return readNumber(field.name(), field.text(), limits, field.unit().toUtf8().constData());
}

void MeasurementForm::report(const QString& summary, bool isUsable)
{
    setAnnouncedText(*m_status, summary);
    m_status->setForegroundRole(isUsable ? QPalette::WindowText : QPalette::BrightText);
    setUsable(isUsable);
}

void MeasurementForm::setUsable(bool isUsable)
{
    m_use->setEnabled(isUsable);
}

void MeasurementForm::accept()
{
    if (m_use->isEnabled())
        QDialog::accept();
}

} // namespace kinetape

#include "ui/print/printing.h"

#include "core/files/output.h"
#include "ui/export/export_folder.h"
#include "ui/look/pixels.h"
#include "ui/print/work_pdf.h"
#include "ui/print/worksheet_pdf.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>

namespace kinetape {

QString Printing::suggestedName() const
{
    const Lesson& lesson = m_session.document.lesson();
    return fileNameFrom(lesson.classwork.title.isEmpty() ? translated(lesson.model->name) : lesson.classwork.title);
}

void Printing::copyPicture(const Selection& selection)
{
    Figure figure(m_session, selection, Figure::usualSize);
    auto* forms = new QMimeData;
    forms->setImageData(figure.image());
    forms->setData("image/svg+xml", figure.encoded(PictureFormat::Svg));
    forms->setData("application/pdf", figure.encoded(PictureFormat::Pdf));
    QApplication::clipboard()->setMimeData(forms);
}

void Printing::savePicture(const Selection& selection)
{
    exportAs(m_window, tr("Save Picture"), suggestedName(),
             {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)")},
             [this, selection](const QString& path, int /*format*/) {
                 writeFile(path, Figure(m_session, selection, Figure::usualSize).encoded(pictureFormatOf(path)));
             });
}

void Printing::saveWork()
{
    const QString name = fileNameFrom(suggestedName() + u' ' + m_session.document.lesson().classwork.student);
    exportAs(m_window, tr("Export My Work"), name, {tr("PDF document (*.pdf)")},
             [this](const QString& path, int /*format*/) { writeFile(path, WorkPdf::of(m_session)); });
}

void Printing::saveWorksheet()
{
    auto* dialog = new QDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Worksheet"));
    const Pixels px(dialog->font());
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(px.whole(18), px.whole(18), px.whole(18), px.whole(14));
    form->setSpacing(px.whole(10));
    const auto add = [form](const QString& name, auto* control) {
        control->setAccessibleName(name);
        form->addRow(name, control);
        return control;
    };
    QSpinBox* versions = add(tr("Versions"), new QSpinBox);
    versions->setRange(static_cast<int>(versionCounts.min), static_cast<int>(versionCounts.max));
    QSpinBox* seed = add(tr("Seed"), new QSpinBox);
    seed->setRange(0, std::numeric_limits<int>::max());
    seed->setValue(static_cast<int>(WorksheetOrder().seed));
    QComboBox* paper = add(tr("Paper"), new QComboBox);
    paper->addItem(tr("A4"), QPageSize::A4);
    paper->addItem(tr("Letter"), QPageSize::Letter);
    paper->setCurrentIndex(paper->findData(localPaper()));
    QLabel* note = plainLabel(QPalette::PlaceholderText);
    note->setWordWrap(true);
    note->setMinimumWidth(px.whole(340));
    note->setText(tr(
        "Each version has its own numbers, and the same seed gives the same ones again. The answer key comes last."));
    form->addRow(note);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const WorksheetOrder order{versions->value(), static_cast<std::uint32_t>(seed->value()),
                                   static_cast<QPageSize::PageSizeId>(paper->currentData().toInt())};
        reportingFailure(m_window, [&] {
            exportAs(m_window, tr("Save Worksheet"), tr("%1 worksheet").arg(suggestedName()),
                     {tr("PDF document (*.pdf)")},
                     [pdf = WorksheetPdf::of(m_session.document.lesson(), order)](const QString& path, int /*format*/) {
                         writeFile(path, pdf);
                     });
        });
    });
    dialog->open();
}

} // namespace kinetape

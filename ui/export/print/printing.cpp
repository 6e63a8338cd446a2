#include "ui/export/print/printing.h"

#include "ui/export/export_as.h"
#include "ui/export/print/work_pdf.h"
#include "ui/export/print/worksheet_dialog.h"
#include "ui/look/pixels.h"
#include "ui/system/messages.h"
#include "ui/system/output.h"
#include "ui/system/paths.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QPushButton>

namespace kinetape {

QString Printing::suggestedName() const
{
    return fileNameFrom(m_session.document.lesson().title());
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
    exportAs(m_window, m_session.document, tr("Save Picture"), suggestedName(),
             {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)")},
             [this, selection](const QString& path, int /*format*/) {
                 writeFile(path, Figure(m_session, selection, Figure::usualSize).encoded(pictureFormatOf(path)));
             });
}

void Printing::saveWork()
{
    const QString name = fileNameFrom(suggestedName() + u' ' + m_session.document.lesson().work.name);
    exportAs(m_window, m_session.document, tr("Export My Work"), name, {tr("PDF document (*.pdf)")},
             [this](const QString& path, int /*format*/) { writeFile(path, WorkPdf::of(m_session)); });
}

void Printing::saveWorksheet()
{
    auto* dialog =
        new WorksheetDialog(m_window, m_session.document.isTeaching() || !m_session.disclosure().withholdsKey());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        reportingFailure(m_window, [&] {
            const QByteArray pdf = WorksheetPdf::of(m_session.document.lesson(), dialog->options());
            exportAs(m_window, m_session.document, tr("Save Worksheet"), tr("%1 worksheet").arg(suggestedName()),
                     {tr("PDF document (*.pdf)")},
                     [pdf](const QString& path, int /*format*/) { writeFile(path, pdf); });
        });
    });
    dialog->open();
}

} // namespace kinetape

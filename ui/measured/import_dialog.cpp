#include "ui/measured/import_dialog.h"

#include "ui/look/pixels.h"
#include "ui/measured/preview_rows.h"
#include "ui/widgets/plain_table.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

#include <utility>

namespace kinetape {

ImportDialog::ImportDialog(PreviewWorker* worker, const SharedPreview& first, QWidget* parent)
    : ImportDialog(new PlainTable, worker, parent)
{
    m_request = first->request;
    // A bare list has no times to choose among, so it starts with a timer.
    if (first->ambiguity && first->ambiguity->about == AmbiguousTable::About::Time && first->table->columns.size() == 1)
        m_request.choices.rate = 1;
    display(first);
    if (m_request.choices.rate)
        ImportDialog::preview();
}

ImportDialog::ImportDialog(PlainTable* view, PreviewWorker* worker, QWidget* parent)
    : MeasurementForm(tr("Import %1").arg(worker->source.title), view, parent), m_worker(worker), m_view(view),
      m_rows(new PreviewRows(this))
{
    resize(QSize(Pixels(font()).whole(780), Pixels(font()).whole(600)).boundedTo(parent->size() * 0.94));
    worker->setParent(this);
    view->setModel(m_rows);
    view->setAccessibleName(tr("The rows of the table"));
    connect(worker, &PreviewWorker::made, this, &ImportDialog::display);
    connect(worker, &PreviewWorker::failed, this, [this](const Message& cause) { report(cause.translated(), false); });
}

void ImportDialog::preview()
{
    m_columnChoices.updateControlStates();
    try {
        const ImportRequest wanted{m_columnChoices.completed(), m_request.run, m_request.room};
        if (m_toAccept != wanted)
            m_toAccept.reset();
        m_worker->request(wanted);
        setUsable(true); // until the preview says otherwise
    } catch (const Refusal& refusal) {
        m_toAccept.reset();
        m_worker->cancel();
        report(refusal.message().translated(), false);
    }
}

void ImportDialog::accept()
{
    m_toAccept = m_worker->awaited();
    if (!m_toAccept)
        MeasurementForm::accept();
}

void ImportDialog::display(const SharedPreview& preview)
{
    const SharedPreview before = std::exchange(m_shown, preview);
    m_rows->show(preview);
    if (!before || before->table != preview->table) {
        m_view->fitColumnsToContents();
        m_view->setColumnWidth(1, Pixels(font()).whole(150)); // for the longest reason
        const int heading = preview->table->place == 0 ? 0 : static_cast<int>(preview->table->firstRow) - 1;
        QTimer::singleShot(0, this, [this, heading] { // once the view has its size
            m_view->scrollTo(m_rows->index(heading, 0), PlainTable::PositionAtTop);
        });
    }
    m_fileChoices.display(*preview);
    m_columnChoices.display(*preview);
    const QString advice = preview->ambiguity ? m_columnChoices.adviceOn(*preview->ambiguity) : QString();
    report((preview->summary + u' ' + advice).trimmed(), preview->isUsable());
    // The focus must not move during typing: "5 m" already resolves an ambiguity, but the user may mean "5 mm".
    const auto* box = qobject_cast<QComboBox*>(focusWidget());
    const bool isTyping = before && (box ? box->isEditable() : qobject_cast<QLineEdit*>(focusWidget()) != nullptr);
    if (QWidget* asked = controlAskedFor(preview);
        asked && (m_toAccept || (!isTyping && asked != controlAskedFor(before))))
        asked->setFocus();
    if (m_toAccept)
        accept();
}

void ImportDialog::keyPressEvent(QKeyEvent* event)
{
    QWidget* asked = m_worker->awaited() ? nullptr : controlAskedFor(m_shown);
    if (asked && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        asked->setFocus();
    else
        MeasurementForm::keyPressEvent(event);
}

QWidget* ImportDialog::controlAskedFor(const SharedPreview& preview) const
{
    if (!preview || !preview->ambiguity)
        return nullptr;
    QWidget* control = m_fileChoices.controlFor(*preview->ambiguity);
    return control ? control : m_columnChoices.controlFor(*preview->ambiguity);
}

} // namespace kinetape

#include "ui/export/export_dialog.h"

#include "core/runs/validation.h"
#include "ui/look/pixels.h"
#include "ui/system/file_dialogs.h"
#include "ui/system/originals.h"
#include "ui/system/output.h"
#include "ui/system/paths.h"
#include "ui/system/recent_places.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/card.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>

namespace kinetape {

ExportDialog::ExportDialog(const Session& session, QWidget* parent)
    : QDialog(parent), m_lesson(session.document.lesson()), m_traces(session.now().traces(true)),
      m_mainTraces(session.now().traces(false).size()), m_stopsAtPlayhead(session.disclosure().hidesAnswers()),
      m_form(new QWidget), m_file(new QLineEdit), m_rateChoice(new QComboBox),
      m_otherRate(new NumberField(unit::hertz)), m_format(new QComboBox), m_runChoice(new QComboBox),
      m_status(plainLabel()), m_progress(new QProgressBar)
{
    setWindowTitle(tr("Export CSV"));
    m_file->setText(nativePath(absolutePath(toQString(m_lesson.source().id()) + ".csv", exportFolder())));
    m_file->selectAll();
    m_rateChoice->addItems({QString(), tr("Another rate")});
    m_otherRate->display(defaultTraceRate);
    m_format->addItems(
        {tr("Decimal point (1.5), commas between cells"), tr("Decimal comma (1,5), semicolons between cells")});
    m_format->setCurrentIndex(localDecimalMark() == DecimalMark::Comma ? 1 : 0);
    m_runChoice->addItems({tr("This run and the kept runs on show"), tr("This run only")});
    layOut();

    connect(m_rateChoice, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    connect(m_runChoice, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    connect(m_otherRate, &QLineEdit::textChanged, this, &ExportDialog::preview);
    setWriting(false);
    preview();
}

void ExportDialog::layOut()
{
    const Pixels px(font());
    auto* browseButton = new QPushButton(tr("Choose…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    m_file->setTextMargins(px.whole(6), 0, px.whole(6), 0);
    m_otherRate->setAccessibleName(tr("Rate (Hz)"));
    m_progress->setAccessibleName(tr("Export progress"));

    auto* form = new QFormLayout(m_form);
    form->setContentsMargins({});
    form->setSpacing(px.whole(10));
    const auto addRow = [form](const QString& name, QWidget* control, QWidget* beside) {
        auto* row = new QHBoxLayout;
        row->addWidget(control, 1);
        if (beside)
            row->addWidget(beside);
        control->setAccessibleName(name);
        form->addRow(name, row);
    };
    addRow(tr("File"), m_file, browseButton);
    addRow(tr("Runs"), m_runChoice, nullptr);
    form->setRowVisible(form->rowCount() - 1, m_traces.size() > m_mainTraces);
    addRow(tr("Rate"), m_rateChoice, m_otherRate);
    addRow(tr("Numbers"), m_format, nullptr);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_status->setMinimumSize(px.whole(500), px.whole(50));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(18), px.whole(18), px.whole(18), px.whole(14));
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_status, m_progress, buttons})
        layout->addWidget(part);
    m_export->setDefault(true);
}

void ExportDialog::browse()
{
    chooseFileToSave(this, windowTitle(), {tr("CSV files (*.csv)")}, {path()},
                     [this](const SaveTarget& target) { m_file->setText(nativePath(target.path)); });
}

std::span<const Trace> ExportDialog::chosenRuns() const
{
    return std::span(m_traces).first(m_runChoice->currentIndex() == 0 ? m_traces.size() : m_mainTraces);
}

QString ExportDialog::dotsChoice() const
{
    if (std::ranges::all_of(chosenRuns(), &Trace::isOfPoints))
        return tr("The measured points");
    return (std::ranges::any_of(chosenRuns(), &Trace::isOfPoints) ? tr("The measured points, and %1 Hz for other runs")
                                                                  : tr("The ticker’s (%1 Hz)"))
        .arg(formatNumber(m_traces.front().rate(), Digits::all(m_traces.front().rate())));
}

std::vector<Trace> ExportDialog::traces() const
{
    std::vector<Trace> chosen(chosenRuns().begin(), chosenRuns().end());
    if (m_rateChoice->currentIndex() == 1) {
        for (Trace& trace : chosen)
            trace = trace.atRate(readNumber(tr("The rate"), m_otherRate->text(), traceRates, unit::hertz));
    }
    return chosen;
}

QString ExportDialog::path() const
{
    const QString typed = absolutePath(m_file->text().trimmed(), exportFolder());
    return isFolder(typed) ? typed : withEnding(typed, "csv");
}

void ExportDialog::preview()
{
    m_rateChoice->setItemText(0, dotsChoice());
    m_otherRate->setVisible(m_rateChoice->currentIndex() == 1);
    try {
        QStringList facts{
            tr("%L1 rows of time, position, velocity, acceleration, speed and distance.").arg(checkedRows(traces()))};
        if (m_stopsAtPlayhead)
            facts += tr("Answers are hidden, so the rows stop at the playhead.");
        if (!m_traces.front().withheld().empty())
            facts += tr("Cells that would give away what you are to find are left empty.");
        report(facts.join(u' '), m_stopsAtPlayhead ? QPalette::WindowText : QPalette::PlaceholderText);
        m_export->setEnabled(true);
    } catch (const Refusal& refusal) {
        report(refusal.message().translated(), QPalette::BrightText);
        m_export->setEnabled(false);
    }
}

void ExportDialog::report(const QString& text, QPalette::ColorRole colour)
{
    m_status->setForegroundRole(colour);
    setAnnouncedText(*m_status, text);
}

void ExportDialog::accept()
{
    if (!m_export->isEnabled())
        return;
    confirmWriting(
        this, path(), [this](const QString& file) { protectOriginals(m_lesson, file); },
        [this](bool mayWrite) { mayWrite ? write() : m_file->setFocus(); });
}

void ExportDialog::write()
{
    setWriting(true);
    const Dialect dialect = Dialect::csv(m_format->currentIndex() == 1 ? DecimalMark::Comma : DecimalMark::Point);
    const auto work = [file = path(), chosen = traces(), dialect](const Task& task) {
        writeFile(file,
                  [&](const Sink& sink) { writeTraces(chosen, dialect, sink, writeBlocksInParallel, task.progress); });
    };
    const auto done = [this] {
        rememberExportFolderOf(path());
        QDialog::accept();
    };
    m_worker.start(
        work, done, [this](const Failure& failure) { stayOpen(failure.message().translated(), QPalette::BrightText); },
        [this](double part) { m_progress->setValue(static_cast<int>(part * 100)); });
}

void ExportDialog::reject()
{
    if (!m_worker.isBusy())
        return QDialog::reject();
    m_worker.cancel(); // the half-written file goes, and the old one stays
    stayOpen(tr("The export was cancelled."), QPalette::WindowText);
}

void ExportDialog::setWriting(bool writing)
{
    m_form->setEnabled(!writing);
    m_export->setEnabled(!writing);
    m_progress->setValue(0);
    m_progress->setVisible(writing);
}

void ExportDialog::stayOpen(const QString& reason, QPalette::ColorRole colour)
{
    setWriting(false);
    m_file->setFocus();
    report(reason, colour);
}

} // namespace kinetape

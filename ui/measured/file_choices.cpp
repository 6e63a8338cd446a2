#include "ui/measured/file_choices.h"

#include <QComboBox>

namespace kinetape {

FileChoices::FileChoices(MeasurementForm& form, ImportRequest& request, const std::function<void()>& forgetColumns)
    : m_form(form), m_request(request)
{
    const auto add = [this](const QString& name, const QStringList& items, const std::function<void(int)>& choose) {
        QComboBox* box = m_form.makeChoice(name, items);
        QObject::connect(box, &QComboBox::activated, &m_form, choose);
        m_form.addRow(name, {box});
        return box;
    };
    m_sheet = add(tr("Sheet"), {}, [=, this](int) {
        m_request.choices.sheet = m_sheet->currentData().toString();
        forgetColumns();
    });
    m_layout = add(tr("The times run"), {tr("down a column"), tr("along a row")}, [=, this](int index) {
        m_request.choices.layout = index == 0 ? Layout::Columns : Layout::Rows;
        forgetColumns();
    });
    m_decimalMark = add(
        tr("Decimal mark"), {tr("Point: 1.250 is 1¼, and 1,250 is 1250"), tr("Comma: 1,250 is 1¼, and 1.250 is 1250")},
        [this](int index) { m_request.choices.decimalMark = index == 0 ? DecimalMark::Point : DecimalMark::Comma; });
    m_decimalMark->setCurrentIndex(-1);
    m_run = add(tr("Runs"), {}, [=, this](int index) {
        if (m_run->currentData().toBool())
            return forgetColumns();
        m_request.run = index == 0 ? std::nullopt : std::optional(static_cast<std::size_t>(index - 1));
    });
}

void FileChoices::display(const ImportPreview& preview)
{
    const auto asks = [&preview](AmbiguousTable::About subject) {
        return preview.ambiguity && preview.ambiguity->about == subject;
    };
    m_sheet->clear();
    for (const Table& table : *preview.tables) {
        if (table.numberRows > 0 && m_sheet->count() < 500)
            m_sheet->addItem(table.name, preview.choiceOf(table));
    }
    m_form.setRowShown(m_sheet, m_sheet->count() > 1);
    m_sheet->addItem(tr("All of them"), Choices::allSheets);
    m_sheet->setCurrentIndex(m_sheet->findData(preview.sheet));

    m_layout->setCurrentIndex(preview.table->mayBeTransposed ? -1 : preview.table->isTransposed ? 1 : 0);
    m_form.setRowShown(m_layout, preview.table->mayBeTransposed || preview.table->isTransposed
                                     || m_request.choices.layout || asks(AmbiguousTable::About::Time));
    m_decimalMark->setCurrentIndex(m_request.choices.decimalMark ? m_decimalMark->currentIndex() : -1);
    m_form.setRowShown(m_decimalMark, asks(AmbiguousTable::About::DecimalMark) || m_request.choices.decimalMark);
    displayRuns(preview);
}

void FileChoices::displayRuns(const ImportPreview& preview)
{
    const Choices& choices = m_request.choices;
    const bool areColumnsChosen = !(choices.time + choices.of(Axis::X).column + choices.of(Axis::Y).column).isEmpty();
    m_hasSeveralRuns = areColumnsChosen ? m_hasSeveralRuns : preview.runCount > 1;
    m_run->clear();
    m_run->addItem(preview.runCount <= 1                ? tr("The chosen columns")
                   : preview.runCount <= m_request.room ? tr("All together (%1)").arg(preview.runCount)
                   : m_request.room == 1
                       ? tr("The first of %L1").arg(preview.runCount)
                       : tr("The first %1 of %L2 together").arg(m_request.room).arg(preview.runCount));
    if (preview.runCount > 1)
        m_run->addItems(preview.runNames);
    if (areColumnsChosen && m_hasSeveralRuns)
        m_run->addItem(tr("Back to all the runs of the file"), true);
    m_run->setCurrentIndex(m_request.run ? static_cast<int>(*m_request.run) + 1 : 0);
    m_form.setRowShown(m_run, m_run->count() > 1);
}

QWidget* FileChoices::controlFor(const AmbiguousTable& ambiguity) const
{
    switch (ambiguity.about) {
    case AmbiguousTable::About::Sheet: return m_sheet;
    case AmbiguousTable::About::Layout: return m_layout;
    case AmbiguousTable::About::DecimalMark: return m_decimalMark;
    default: return nullptr;
    }
}

} // namespace kinetape

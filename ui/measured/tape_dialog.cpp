#include "ui/measured/tape_dialog.h"

#include "core/tables/heading.h"
#include "core/text/amount.h"
#include "core/text/numbers.h"
#include "ui/look/pixels.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace kinetape {

TapeDialog::TapeDialog(QWidget* parent) : TapeDialog(new QPlainTextEdit, parent) {}

TapeDialog::TapeDialog(QPlainTextEdit* numbers, QWidget* parent)
    : MeasurementForm(tr("Type In a Tape"), numbers, parent), m_numbers(numbers),
      m_meaning(makeChoice(tr("The numbers are"), {tr("positions of the dots"), tr("gaps between the dots")})),
      m_unit(makeChoice(tr("Unit"), {"cm", "mm", "m"})), m_rate(makeNumber(tr("Timer"), unit::hertz, 50)),
      m_every(makeNumber(tr("Dots per gap"), "", 5))
{
    resize(Pixels(font()).whole(460), Pixels(font()).whole(380));
    numbers->setAccessibleName(tr("Numbers from the tape"));
    numbers->setPlaceholderText(tr("Type the numbers, with spaces or new lines between them."));
    numbers->setTabChangesFocus(true);
    addRow(m_meaning->accessibleName(), {m_meaning, m_unit});
    addRow(m_rate->name(), {m_rate});
    addRow(m_every->name(), {m_every});
    connect(numbers, &QPlainTextEdit::textChanged, this, &TapeDialog::preview);
}

Measurement TapeDialog::measurement() const
{
    const double interval = valueIn(*m_every, {1, 1000}) / valueIn(*m_rate, {0.01, 1e6});
    const double size = TableUnit::named(m_unit->currentText())->size;
    const bool areGaps = m_meaning->currentIndex() == 1;
    Measurement made{tr("Paper tape")};
    if (areGaps)
        made.samples.emplace_back();
    // A comma parts numbers only if a space follows it; otherwise it is a decimal comma.
    static const QRegularExpression parting(R"(,?[\s;]+|,$|[，、])");
    for (const QString& word : m_numbers->toPlainText().split(parting, Qt::SkipEmptyParts)) {
        const std::optional<double> number = parseAmount(word);
        if (!number)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” is not a number."), {word.left(40)}});
        const double from = areGaps ? made.samples.back().position.x : 0;
        made.samples.push_back({static_cast<double>(made.samples.size()) * interval, {from + *number * size, 0}});
    }
    return made;
}

QString TapeDialog::summaryOf(const Measurement& made) const
{
    const double interval = made.samples.size() > 1 ? made.samples[1].time : 0;
    return tr("%1 dots, %2 s apart.")
        .arg(made.samples.size())
        .arg(forPeople(interval, Digits::significant(4, interval)));
}

} // namespace kinetape

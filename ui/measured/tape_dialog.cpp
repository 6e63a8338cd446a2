#include "ui/measured/tape_dialog.h"

#include "core/text/amount.h"
#include "core/text/numbers.h"
#include "ui/look/pixels.h"
#include "ui/system/messages.h"
#include "ui/system/settings.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace kinetape {

constexpr auto draftKey = "tapeBeingTyped";

TapeDialog::TapeDialog(const TypedTape& start, QWidget* parent) : TapeDialog(new QPlainTextEdit, start, parent) {}

TapeDialog::TapeDialog(QPlainTextEdit* numbers, const TypedTape& start, QWidget* parent)
    : MeasurementForm(tr("Type In a Tape"), numbers, parent), m_numbers(numbers),
      m_meaning(makeChoice(tr("The numbers are"), {tr("positions of the dots"), tr("gaps between the dots")})),
      m_unit(makeChoice(tr("Unit"), TypedTape::units())), m_rate(makeNumber(tr("Timer"), unit::hertz, start.rate)),
      m_every(makeNumber(tr("Dots per gap"), "", start.dotsPerGap))
{
    resize(Pixels(font()).whole(460), Pixels(font()).whole(380));
    numbers->setAccessibleName(tr("Numbers from the tape"));
    numbers->setPlaceholderText(tr("Type the numbers, with spaces or new lines between them."));
    numbers->setTabChangesFocus(true);
    numbers->setPlainText(start.numbers);
    m_startNumbers = numbers->toPlainText();
    m_meaning->setCurrentIndex(start.areGaps ? 1 : 0);
    m_unit->setCurrentText(start.unit);
    restoreDraft();
    numbers->moveCursor(QTextCursor::End);
    addRow(m_meaning->accessibleName(), {m_meaning, m_unit});
    addRow(m_rate->name(), {m_rate});
    addRow(m_every->name(), {m_every});
    connect(numbers, &QPlainTextEdit::textChanged, this, &TapeDialog::preview);
    keepDraft();
    if (!numbers->document()->isEmpty())
        TapeDialog::preview();
}

void TapeDialog::restoreDraft()
{
    const QVariantMap draft = readSetting(draftKey).toMap();
    if (draft["numbers"].toString().isEmpty())
        return;
    m_numbers->setPlainText(draft["numbers"].toString());
    m_meaning->setCurrentIndex(draft["gaps"].toBool() ? 1 : 0);
    m_unit->setCurrentText(draft["unit"].toString());
    m_rate->setText(draft["rate"].toString());
    m_every->setText(draft["dotsPerGap"].toString());
}

/// Saves a draft at each pause in the typing, so that it can be restored if the program ends unexpectedly.
void TapeDialog::keepDraft()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(500));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        writeSetting(draftKey, QVariantMap{{"numbers", m_numbers->toPlainText()},
                                           {"gaps", m_meaning->currentIndex() == 1},
                                           {"unit", m_unit->currentText()},
                                           {"rate", m_rate->text()},
                                           {"dotsPerGap", m_every->text()}});
    });
    connect(this, &QDialog::finished, this, [this] {
        m_pause.stop();
        removeSetting(draftKey);
    });
}

Measurement TapeDialog::measurement() const
{
    const TypedTape typed{m_numbers->toPlainText(), m_meaning->currentIndex() == 1, m_unit->currentText(),
                          valueIn(*m_rate, timerRates), valueIn(*m_every, dotsPerGapLimits)};
    const QByteArray unit = typed.unit.toUtf8();
    Measurement made{.title = tr("Paper tape"), .typed = typed};
    if (typed.areGaps)
        made.samples.emplace_back();
    // A comma separates numbers only before a space; otherwise it is a decimal comma. A unit stays with its number.
    static const QRegularExpression parting(R"(,?[\s;]++(?![cm]?m\b)|,$|[，、])");
    for (const QString& word : typed.numbers.split(parting, Qt::SkipEmptyParts)) {
        const double from = typed.areGaps ? made.samples.back().position.x : 0;
        made.samples.push_back({static_cast<double>(made.samples.size()) * typed.dotsPerGap / typed.rate,
                                {from + readAmount(word, unit.constData()) * Unit::named(typed.unit)->size, 0}});
    }
    return made;
}

void TapeDialog::preview()
{
    if (isVisible())
        m_pause.start();
    try {
        const Measurement made = measurement();
        Source::of(made);
        const double interval = made.samples[1].time;
        report(tr("%1 dots, %2 s apart.")
                   .arg(made.samples.size())
                   .arg(formatNumber(interval, Digits::significant(4, interval))),
               true);
    } catch (const Refusal& refusal) {
        report(refusal.message().translated(), false);
    }
}

void TapeDialog::reject()
{
    const QString numbers = m_numbers->toPlainText();
    if (numbers.trimmed().isEmpty() || numbers == m_startNumbers)
        return MeasurementForm::reject();
    askYesOrNo(this, tr("Throw away the numbers that you typed?"), [this](bool isYes) {
        if (isYes)
            MeasurementForm::reject();
    });
}

} // namespace kinetape

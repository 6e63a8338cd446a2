#include "ui/lessons/question_view.h"

#include "ui/lessons/text_binding.h"
#include "ui/look/pixels.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace kinetape {

QuestionView::QuestionView(Document& document)
    : m_document(document), m_heading(plainLabel(QPalette::WindowText, 1, QFont::DemiBold)),
      m_previous(new Button(Button::Look::Glyph)), m_next(new Button(Button::Look::Glyph)), m_text(plainLabel()),
      m_number(new NumberField("")), m_check(new Button(Button::Look::Primary)),
      m_words(boundText(
          document,
          [this](Lesson& lesson) {
              return m_index < lesson.assignment.questions.size() ? &lesson.work.replies[m_index].text : nullptr;
          },
          4)),
      m_feedback(plainLabel(QPalette::WindowText, 1, QFont::DemiBold)), m_setUp(new Button(Button::Look::Chip)),
      m_reveal(new Button(Button::Look::Chip)), m_tally(plainLabel(QPalette::PlaceholderText, 12.0 / 13))
{
    layOut();
    connect(m_previous, &Button::clicked, this, [this] { turn(-1); });
    connect(m_next, &Button::clicked, this, [this] { turn(1); });
    connect(m_check, &Button::clicked, this, &QuestionView::check);
    connect(m_number, &QLineEdit::returnPressed, this, &QuestionView::check);
    connect(m_setUp, &Button::clicked, this, [this] {
        const Question question = current();
        m_document.setUp(*question.about);
        m_document.editView([&](ViewOptions& view) { view.apparatus = question.apparatus; });
    });
    connect(m_number, &QLineEdit::textEdited, this, [this](const QString& draft) { // which is work, even unchecked
        m_shownReply = {m_index, draft};
        Reply typed = reply();
        typed.text = draft;
        m_document.edit([&](Lesson& lesson) { lesson.work.setReply(m_index, typed); }, Change::Display, "reply");
    });
    connect(m_reveal, &Button::clicked, this, [this] {
        Reply shown = reply();
        shown.wasShown = true;
        setReply(shown);
    });
    document.watch(
        this, [this] { refresh(); }, &Document::assignmentChanged, &Document::workChanged, &Document::runsChanged,
        &Document::statusChanged);
    connect(&document, &Document::opened, this, &QuestionView::turnToFirstOpen);
    turnToFirstOpen();
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

void QuestionView::layOut()
{
    const Pixels px(font());
    m_previous->setGlyph("back");
    m_next->setGlyph("on");
    m_text->setWordWrap(true);
    m_feedback->setWordWrap(true);
    m_number->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(m_heading, 1);
    heading->addWidget(m_previous);
    heading->addWidget(m_next);
    auto* entry = new QHBoxLayout;
    entry->addWidget(m_number);
    entry->addWidget(m_check);
    auto* chips = new FlowLayout(px.whole(5));
    chips->addWidget(m_setUp);
    chips->addWidget(m_reveal);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(px.whole(7));
    layout->addWidget(divider());
    layout->addLayout(heading);
    layout->addWidget(m_text);
    layout->addLayout(entry);
    layout->addWidget(m_words);
    layout->addWidget(m_feedback);
    layout->addLayout(chips);
    layout->addWidget(m_tally);
}

void QuestionView::refresh()
{
    const std::size_t count = m_document.lesson().assignment.questions.size();
    if (count == 0)
        return;
    m_index = std::min(m_index, count - 1);
    rereadBoundTexts(*this);
    const Question& question = current();
    const auto answer = m_document.answerFor(question);
    const bool settled = question.isStillRight(reply(), answer) || reply().wasShown;

    m_heading->setText(tr("Question %1 of %2").arg(m_index + 1).arg(count));
    m_previous->setLabel(tr("Previous question"));
    m_previous->setEnabled(m_index > 0);
    m_next->setLabel(tr("Next question"));
    m_next->setEnabled(m_index + 1 < count);
    m_text->setText(m_document.textOf(question));
    m_number->setUnit(answer ? answer->unit : "");
    m_number->setName(tr("Your answer"));
    m_number->setAccessibleDescription(m_text->text());
    m_number->setReadOnly(settled);
    if (const std::pair shown(m_index, reply().text); shown != std::exchange(m_shownReply, shown))
        m_number->setText(reply().text); // only then, so that a slider does not wipe what is being typed
    m_number->setVisible(question.rule.has_value());
    m_check->setLabel(tr("Check"));
    m_check->setVisible(question.rule.has_value());
    m_check->setEnabled(answer && !settled);
    m_words->setAccessibleName(tr("Your answer"));
    m_words->setAccessibleDescription(m_text->text());
    m_words->setVisible(!question.rule);
    setAnnouncedText(*m_feedback, feedback(question, answer));
    m_feedback->setForegroundRole(settled ? QPalette::Link : QPalette::BrightText);
    m_feedback->setVisible(!m_feedback->text().isEmpty());
    m_setUp->setLabel(tr("Set up this run"));
    m_setUp->setVisible(isAboutAnotherRun(question));
    m_reveal->setLabel(answer ? tr("Show the answer") : tr("Skip"));
    m_reveal->setVisible(question.rule && !settled);
    const auto [right, marked] = m_document.lesson().tally();
    m_tally->setText(tr("Right so far: %1 of %2").arg(right).arg(marked));
    m_tally->setVisible(right > 0);
}

/// A student who comes back to a lesson goes on where they left off.
void QuestionView::turnToFirstOpen()
{
    const Lesson& lesson = m_document.lesson();
    for (m_index = 0; lesson.work.replies.contains(m_index);)
        ++m_index;
    m_index = m_index < lesson.assignment.questions.size() ? m_index : 0;
    m_shownReply.reset();
}

bool QuestionView::isAboutAnotherRun(const Question& question) const
{
    if (!question.about)
        return false;
    const Apparatus& wanted = question.apparatus;
    const Apparatus& present = m_document.lesson().view.apparatus;
    const Disclosure& disclosure = m_document.disclosure();
    return !disclosure.isOf(*question.about) || wanted.tickerRate != present.tickerRate
        || wanted.twinFrameRate != present.twinFrameRate
        || (question.asksForAGap()
            && disclosure.tapeAxisFor(wanted.tapeAxis) != disclosure.tapeAxisFor(present.tapeAxis));
}

bool QuestionView::showsAnotherAnswer(const Question& question, const Answer& answer) const
{
    const auto onShow = m_document.answerFor({.rule = question.rule});
    return !onShow || !question.isMetBy(onShow->value, answer);
}

QString QuestionView::feedback(const Question& question, const std::optional<Answer>& answer) const
{
    const Reply given = reply();
    if (question.rule && !answer)
        return tr("In this run, that does not happen.");
    if (given.isRight && !question.isStillRight(reply(), answer))
        return tr("That was right for the earlier values.");
    if (given.isRight)
        return question.about && answer ? tr("✓ Right: %1.").arg(answerText(*answer)) : tr("✓ Right.");
    if (given.wasShown && answer)
        return tr("The answer is %1.").arg(answerText(*answer));
    if (given.tries > 0 && answer && showsAnotherAnswer(question, *answer))
        return tr("✗ Not yet. The question is about another run: press Set up this run.");
    return given.tries > 0 ? tr("✗ Not yet. Try again.") : QString();
}

void QuestionView::turn(int step)
{
    m_index = step > 0 ? m_index + 1 : m_index - 1;
    refresh();
    announce(*this, QStringList{m_heading->text(), m_text->text(), m_feedback->text()}.join(u'\n').trimmed());
}

void QuestionView::check()
{
    const auto answer = m_document.answerFor(current());
    if (!answer || !m_check->isEnabled())
        return;
    m_feedback->clear(); // so that a second miss is news too
    try {
        setReply(current().marked(reply(), m_number->text(), *answer));
    } catch (const Refusal& refusal) {
        setAnnouncedText(*m_feedback, refusal.message().translated());
        m_feedback->show();
    }
}

void QuestionView::setReply(const Reply& changed)
{
    m_document.edit([&](Lesson& lesson) { lesson.work.setReply(m_index, changed); });
}

} // namespace kinetape

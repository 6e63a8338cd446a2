#include "ui/lessons/editor/questions_editor.h"

#include "core/analysis/run_labels.h"
#include "ui/lessons/editor/answer_editor.h"
#include "ui/lessons/text_binding.h"
#include "ui/look/pixels.h"
#include "ui/motion/controls/parameter_row.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>

namespace kinetape {

QuestionsEditor::QuestionsEditor(Document& document)
    : m_document(document), m_list(new QListWidget), m_form(new QWidget), m_rule(new AnswerEditor),
      m_pinned(new QCheckBox), m_answer(plainLabel(QPalette::Link))
{
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(Pixels(font()).whole(2));
    makeForm();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 1);
    layout->addLayout(makeButtons());
    layout->addWidget(m_form);

    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { select(static_cast<std::size_t>(std::max(0, row))); });
    document.watch(
        this, [this] { refresh(); }, &Document::assignmentChanged, &Document::runsChanged, &Document::statusChanged);
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

QLayout* QuestionsEditor::makeButtons()
{
    auto* row = new QHBoxLayout;
    // Each change returns the index of the question to show next.
    const auto add = [&](const char* label, const std::function<std::size_t(Lesson&)>& change, bool needsQuestion) {
        auto* button = new Button(Button::Look::Chip);
        onLanguageOrStyleChange(button, [button, label] { button->setLabel(tr(label)); });
        connect(button, &Button::clicked, this, [=, this] {
            std::size_t next = m_index;
            if (current() || !needsQuestion)
                m_document.edit([&](Lesson& lesson) { next = change(lesson); });
            select(next);
            if (!needsQuestion)
                m_form->findChild<QPlainTextEdit*>()->setFocus();
        });
        row->addWidget(button);
    };
    const auto moveBy = [this](int step) {
        return [this, step](Lesson& lesson) {
            const std::size_t other = step < 0 ? std::max<std::size_t>(m_index, 1) - 1
                                               : std::min(m_index + 1, lesson.assignment.questions.size() - 1);
            lesson.swapQuestions(m_index, other);
            return other;
        };
    };
    add(
        QT_TR_NOOP("Add a question"),
        [this](Lesson& lesson) {
            const SharedRun run = m_document.runFor({});
            lesson.assignment.questions.push_back({.rule = AnswerRule{.name = run->results.front().result.id},
                                                   .about = run->source,
                                                   .apparatus = lesson.view.apparatus});
            return lesson.assignment.questions.size() - 1;
        },
        false);
    row->addStretch();
    add(QT_TR_NOOP("Move up"), moveBy(-1), true);
    add(QT_TR_NOOP("Move down"), moveBy(1), true);
    add(
        QT_TR_NOOP("Remove"),
        [this](Lesson& lesson) {
            lesson.removeQuestion(m_index);
            return m_index;
        },
        true);
    return row;
}

void QuestionsEditor::makeForm()
{
    static const Parameter tolerance{
        "tolerance",
        QT_TRANSLATE_NOOP("Core", "Tolerance"),
        QT_TRANSLATE_NOOP("Core", "How far a reply may be from the answer and still be right."),
        "%",
        2.0,
        {.step = 1},
        tolerances};
    QPlainTextEdit* text = boundText(
        m_document,
        [this](Lesson& lesson) {
            std::vector<Question>& questions = lesson.assignment.questions;
            return m_index < questions.size() ? &questions[m_index].text : nullptr;
        },
        3);
    m_tolerance =
        new ParameterRow(m_document, tolerance,
                         {[this] { return current() ? current()->tolerance : 0; },
                          [this](const Value& value) {
                              editCurrent([&](Question& question) { question.tolerance = std::get<double>(value); });
                          }});
    QLabel* hint = plainLabel(QPalette::PlaceholderText, 12.0 / 13);
    hint->setWordWrap(true);
    m_answer->setWordWrap(true);
    auto* layout = new QVBoxLayout(m_form);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{text, hint, m_rule, m_tolerance, m_pinned, m_answer})
        layout->addWidget(part);

    const auto updateControl = [this, text, hint] {
        const Model* model = (current() ? m_document.sourceFor(*current()) : m_document.lesson().source()).model();
        QStringList ids;
        for (const Id id : model ? model->varied : std::vector<Id>())
            ids += u'{' + toQString(id) + u'}';
        hint->setText(
            tr("Write %1 for those values with their units, so that each worksheet has its own.").arg(ids.join(", ")));
        text->setAccessibleName(tr("Question"));
        text->setPlaceholderText(tr("The question"));
    };
    m_document.watch(hint, updateControl, &Document::assignmentChanged, &Document::runsChanged,
                     &Document::statusChanged);
    onLanguageOrStyleChange(hint, updateControl);
    connect(m_rule, &AnswerEditor::chosen, this, [this](const std::optional<AnswerRule>& rule) {
        editCurrent([&](Question& question) { question.rule = rule; });
    });
    connect(m_pinned, &QCheckBox::clicked, this, [this](bool pinned) {
        editCurrent([&](Question& question) {
            question.about = pinned ? std::optional(m_document.sourceFor({})) : std::nullopt;
            question.apparatus = pinned ? m_document.lesson().view.apparatus : Apparatus();
        });
    });
}

const Question* QuestionsEditor::current() const
{
    const std::vector<Question>& questions = m_document.lesson().assignment.questions;
    return m_index < questions.size() ? &questions[m_index] : nullptr;
}

void QuestionsEditor::editCurrent(const std::function<void(Question&)>& change)
{
    if (!current()) // it was removed while one of its fields was being typed in
        return;
    m_document.edit([&](Lesson& lesson) {
        Question& question = lesson.assignment.questions.at(m_index);
        const Question before = question;
        change(question);
        if (question != before)
            lesson.work.replies.erase(m_index);
    });
}

void QuestionsEditor::select(std::size_t index)
{
    m_index = index;
    refresh();
}

void QuestionsEditor::refresh()
{
    const std::vector<Question>& questions = m_document.lesson().assignment.questions;
    m_index = std::min(m_index, std::max<std::size_t>(1, questions.size()) - 1);
    const QSignalBlocker quiet(m_list);
    while (std::cmp_greater(m_list->count(), questions.size()))
        delete m_list->item(m_list->count() - 1);
    for (int row = 0; std::cmp_less(row, questions.size()); ++row) {
        const Question& each = questions[static_cast<std::size_t>(row)];
        (row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list))
            ->setText(QString::number(row + 1) + ". " + m_document.textOf(each).simplified()
                      + remarkOnOwnValues(m_document.sourceFor(each), m_document.sourceFor({})));
    }
    m_list->setCurrentRow(static_cast<int>(m_index));
    m_list->setAccessibleName(tr("Questions"));
    m_form->setVisible(current() != nullptr);
    rereadBoundTexts(*m_form);
    if (!current())
        return;

    const Question& question = *current();
    const auto answer = m_document.answerFor(question);
    const SharedRun run = m_document.runFor(question);
    m_rule->display(question.rule, run ? run : m_document.runFor({}));
    m_tolerance->refresh();
    m_tolerance->setVisible(question.rule.has_value());
    m_pinned->setText(tr("Keep its values when the sliders move"));
    m_pinned->setAccessibleName(m_pinned->text());
    m_pinned->setChecked(question.about.has_value());
    const QString note = !question.rule ? QString()
                       : answer         ? tr("Answer: %1").arg(answerText(*answer))
                                        : tr("In this run, that does not happen.");
    m_answer->setText(note + remarkOnOwnValues(m_document.sourceFor(question), m_document.sourceFor({})));
}

} // namespace kinetape

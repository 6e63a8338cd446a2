#include "ui/lessons/editor/lesson_editor.h"

#include "ui/lessons/editor/questions_editor.h"
#include "ui/lessons/text_binding.h"
#include "ui/look/pixels.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/tab_order.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace kinetape {

LessonEditor::LessonEditor(Document& document, const Commands& commands, QWidget* parent)
    : QDialog(parent), m_document(document), m_parameters(scrolling(new QWidget))
{
    const Pixels px(font());
    resize(QSize(px.whole(860), px.whole(600)).boundedTo(parent->size()));
    QLineEdit* title = boundLine(document, [](Lesson& lesson) { return &lesson.assignment.title; });
    auto* columns = new QHBoxLayout;
    columns->setSpacing(px.whole(22));
    columns->addLayout(
        makeColumn({{QT_TR_NOOP("Title"), title},
                    {QT_TR_NOOP("Aim"), boundLine(document, [](Lesson& lesson) { return &lesson.assignment.aim; })},
                    {QT_TR_NOOP("Instructions"),
                     boundText(
                         document, [](Lesson& lesson) { return &lesson.assignment.instructions; }, 6)},
                    {QT_TR_NOOP("What the student can change"), m_parameters}}),
        1);
    columns->addLayout(makeColumn({{QT_TR_NOOP("Questions"), new QuestionsEditor(document)}}), 1);

    QLabel* note = plainLabel(QPalette::PlaceholderText, 12.0 / 13);
    note->setWordWrap(true);
    auto* done = new Button(Button::Look::Primary);
    connect(done, &Button::clicked, this, &QDialog::accept);
    auto* footer = new QHBoxLayout;
    footer->addWidget(note, 1);
    footer->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(18), px.whole(10), px.whole(18), px.whole(12));
    layout->addLayout(columns, 1);
    layout->addLayout(footer);
    title->setFocus();
    addActions({commands.undo, commands.redo, commands.save});

    connect(&document, &Document::experimentChanged, this, &LessonEditor::listParameters);
    listParameters();
    onLanguageOrStyleChange(this, [=, this] {
        setWindowTitle(tr("Edit Lesson"));
        note->setText(tr("Set the values, the kept runs and what is shown in the main window. Locks are lifted while "
                         "this is open."));
        done->setLabel(tr("Done"));
    });
}

QLayout* LessonEditor::makeColumn(std::initializer_list<std::pair<const char*, QWidget*>> parts)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(Pixels(font()).whole(4));
    for (const auto& [caption, part] : parts) {
        QLabel* label = plainLabel(QPalette::WindowText, 1, QFont::DemiBold);
        onLanguageOrStyleChange(label, [label, text = caption, named = part] {
            label->setText(tr(text));
            named->setAccessibleName(label->text());
        });
        column->addSpacing(Pixels(font()).whole(6));
        column->addWidget(label);
        column->addWidget(part, part == std::prev(parts.end())->second ? 1 : 0);
    }
    return column;
}

void LessonEditor::listParameters()
{
    const Model* chosen = m_document.lesson().source().model();
    if (std::exchange(m_listed, chosen) == chosen)
        return;
    if (!chosen) // what was recorded or measured has no parameters
        return m_parameters->setWidget(new QWidget);
    const Model& model = *chosen;
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setSpacing(Pixels(font()).whole(4));
    grid->setColumnStretch(0, 1);
    for (const Parameter& parameter : model.parameters) {
        const int row = grid->rowCount();
        QLabel* label = plainLabel();
        onLanguageOrStyleChange(label, [label, &parameter] { label->setText(translated(parameter.label)); });
        int column = 0;
        grid->addWidget(label, row, column);
        for (const auto& [level, name] :
             {std::pair(Access::Free, QT_TR_NOOP("Free")), std::pair(Access::Locked, QT_TR_NOOP("Locked")),
              std::pair(Access::Hidden, QT_TR_NOOP("Hidden"))}) {
            auto* chip = new Button(Button::Look::Chip);
            chip->setCheckable(true);
            grid->addWidget(chip, row, ++column);
            const auto refresh = [this, chip, &model, &parameter, access = level, text = name] {
                chip->setLabel(tr(text));
                chip->setAccessibleName(tr("%1: %2").arg(translated(parameter.label), tr(text)));
                chip->setChecked(m_document.lesson().assignment.accessTo(model, parameter.id) == access);
            };
            m_document.watch(chip, refresh, &Document::assignmentChanged, &Document::statusChanged);
            onLanguageOrStyleChange(chip, refresh);
            connect(chip, &Button::clicked, this, [this, &model, id = parameter.id, access = level] {
                m_document.edit([&](Lesson& lesson) { lesson.assignment.setAccess(model, id, access); });
            });
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    m_parameters->setWidget(content);
}

void LessonEditor::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    m_document.setTeaching(true);
}

void LessonEditor::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    m_document.setTeaching(false);
}

bool LessonEditor::focusNextPrevChild(bool next)
{
    orderTabsByLayout(*this);
    return QDialog::focusNextPrevChild(next);
}

} // namespace kinetape

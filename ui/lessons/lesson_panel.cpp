#include "ui/lessons/lesson_panel.h"

#include "ui/lessons/question_view.h"
#include "ui/lessons/text_binding.h"
#include "ui/look/pixels.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/readable_text.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace kinetape {
namespace {

/// Plain text with some air between its lines, and with bullets hanging.
QString asParagraphs(const QString& text, const QFontMetrics& metrics)
{
    QString html;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const int hang = line.startsWith("• ") ? metrics.horizontalAdvance("• ") : 0;
        html +=
            QString("<div style='margin:0 0 4px %1px; text-indent:-%1px'>").arg(hang) + line.toHtmlEscaped() + "</div>";
    }
    return html;
}

} // namespace

LessonPanel::LessonPanel(Document& document, const Commands& commands)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, Pixels(font()).whole(12));
    layout->setSpacing(Pixels(font()).whole(8));
    QLabel* title = plainLabel(QPalette::Link, 16.0 / 13, QFont::DemiBold);
    QLabel* aim = plainLabel(QPalette::PlaceholderText);
    QLabel* instructions = richLabel(1);
    auto* brief = new ReadableText;
    brief->setLayout(new QVBoxLayout);
    brief->layout()->setContentsMargins({});
    brief->layout()->setSpacing(layout->spacing());
    layout->addWidget(brief);
    for (QLabel* label : {title, aim, instructions}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1); // a very long word is cut off rather than widen the panel
        brief->layout()->addWidget(label);
    }
    auto* questions = new QuestionView(document);
    QLineEdit* name = boundLine(document, [](Lesson& lesson) { return &lesson.work.name; });
    auto* handIn = new FlowLayout(Pixels(font()).whole(5));
    handIn->addWidget(new Button(Button::Look::Chip, commands.exportWork));
    handIn->addWidget(new Button(Button::Look::Chip, commands.closeLesson));
    layout->addWidget(questions);
    layout->addWidget(divider());
    layout->addWidget(name);
    layout->addLayout(handIn);

    const auto refresh = [=, &document] {
        const Assignment& assignment = document.lesson().assignment;
        brief->setAccessibleName(assignment.title.isEmpty() ? tr("Lesson") : assignment.title);
        title->setText(assignment.title);
        aim->setText(assignment.aim);
        instructions->setText(asParagraphs(assignment.instructions, instructions->fontMetrics()));
        for (QLabel* label : {title, aim, instructions})
            label->setVisible(!label->text().isEmpty());
        questions->setVisible(!assignment.questions.empty());
        name->setPlaceholderText(tr("Your name"));
        name->setAccessibleName(name->placeholderText());
    };
    connect(&document, &Document::assignmentChanged, this, refresh);
    onLanguageOrStyleChange(this, refresh);
}

} // namespace kinetape

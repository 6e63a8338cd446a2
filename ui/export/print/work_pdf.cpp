#include "ui/export/print/work_pdf.h"

#include "core/analysis/run_labels.h"
#include "core/lessons/sketch_score.h"
#include "core/runs/solve.h"
#include "core/text/numbers.h"
#include "ui/export/print/figure.h"
#include "ui/motion/predict/sketch_picture.h"

#include <QDate>

namespace kinetape {

QByteArray WorkPdf::of(const Session& session)
{
    const Lesson& lesson = session.document.lesson();
    const StudentWork& work = lesson.work;
    const QString title = lesson.title();
    const QString byline = tr("%1 · %2").arg(work.name.isEmpty() ? tr("Name: %1").arg(QString(30, u'_')) : work.name,
                                             QLocale().toString(QDate::currentDate(), QLocale::ShortFormat));
    Pages pages(localPaper(), title);
    pages.setFooter(byline);
    pages.write(title, Pages::TextStyle::Title);
    pages.write(byline, Pages::TextStyle::Heading);
    pages.write(lesson.assignment.aim);
    pages.take(3);
    if (!lesson.view.isPredicting()) {
        const QRectF room = pages.take(104);
        pages.painter().translate(room.topLeft());
        Figure(session, Selection::shownBy(lesson), room.size().toSize()).draw(pages.painter());
        pages.painter().translate(-room.topLeft());
    }
    printQuestions(pages, session.document);
    for (const Prediction& prediction : work.predictions) {
        if (prediction.sketch != Sketch{})
            printPrediction(pages, prediction, lesson);
    }
    if (!work.throws.empty())
        pages.heading(tr("Throws at a target"));
    for (const Throw& each : work.throws)
        pages.write(tr("Target at %1: %2").arg(answerText({each.target, unit::metre}), each.verdict().translated()));
    return pages.finish();
}

void WorkPdf::printQuestions(Pages& pages, const Document& document)
{
    const std::vector<Question>& questions = document.lesson().assignment.questions;
    if (questions.empty())
        return;
    const auto [right, marked] = document.lesson().tally();
    pages.heading(marked > 0 ? tr("Questions: %1 of %2 right").arg(right).arg(marked) : tr("Questions"));
    std::size_t number = 0;
    for (const Question& question : questions) {
        pages.keepTogether(12);
        pages.write(QString::number(++number) + ". " + document.textOf(question));
        pages.write("→ "
                    + replyText(question, document.lesson().work.replyTo(number - 1), document.answerFor(question)));
        pages.take(2);
    }
}

QString WorkPdf::replyText(const Question& question, const Reply& reply, const std::optional<Answer>& answer)
{
    if (!question.rule || (reply.tries == 0 && !reply.wasShown))
        return reply.text.isEmpty() ? tr("Not answered")
             : question.rule        ? tr("%1 · not checked").arg(reply.text)
                                    : reply.text;
    QStringList parts;
    if (reply.tries > 0)
        parts = {withUnit(reply.text, answer ? answer->unit : ""),
                 question.isStillRight(reply, answer) ? tr("right")
                 : reply.isRight                      ? tr("right for earlier values")
                                                      : tr("wrong"),
                 tr("tries: %1").arg(reply.tries)};
    if (reply.wasShown)
        parts += tr("looked at the answer");
    return parts.join(" · ");
}

void WorkPdf::printPrediction(Pages& pages, const Prediction& prediction, const Lesson& lesson)
{
    const SharedRun solved = solve(prediction.about);
    const Run& run = *solved;
    const Source& source = prediction.about;
    const Source usual = source.model() ? Source::of(*source.model()) : source;
    pages.keepTogether(76);
    pages.heading(tr("Prediction: %1").arg(sketchTitle(prediction.quantity)));
    QStringList about{translated(source.name()),
                      labelAmong(source, {&source, &usual}, Hiding(lesson).hiddenIn(source))};
    about.removeDuplicates();
    pages.write(about.join(" · "), Pages::TextStyle::Small);
    const QRectF room = pages.take(54);
    pages.painter().translate(room.topLeft());
    const Axes axes = sketchAxes({prediction.quantity, run}, {pages.mm(120), room.height()},
                                 Pages::fontOf(Pages::TextStyle::Body), Theme::light());
    Chart chart;
    drawPrediction(pages.painter(), chart, axes, prediction, run, infinity);
    pages.painter().translate(-room.topLeft());
    pages.write(prediction.score
                    ? tr("Score %1%. %2").arg(*prediction.score).arg(judge(prediction, run).remark.translated())
                    : tr("Not yet played."));
}

} // namespace kinetape

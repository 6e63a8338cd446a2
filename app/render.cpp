#include "app/command_line.h"
#include "app/commands.h"
#include "core/runs/validation.h"
#include "ui/export/print/figure.h"
#include "ui/system/output.h"

#include <QRegularExpression>

namespace kinetape {
namespace {

QSize sizeIn(const QString& text)
{
    const QStringList sides = text.split(QRegularExpression("[xX×]"));
    if (sides.size() != 2)
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "--size cannot be “%1”. Write WIDTHxHEIGHT, as in 1600x900."), {text}});
    const auto side = [](const QString& pixels) {
        return static_cast<int>(readWholeNumber("--size", pixels, {100, 8000}));
    };
    return {side(sides[0]), side(sides[1])};
}

} // namespace

Job renderPicture(const QStringList& words)
{
    const CommandLine call(words, {"set=", "at=", "size=", "output="});
    const QString path = call.requiredOutput();
    const PictureFormat format = pictureFormatOf(path);
    const QSize size = call.has("size") ? sizeIn(call.value("size")) : Figure::usualSize;
    const Lesson lesson = call.lesson();
    const Solution solution = Solution::of(lesson);
    double end = solution.run->duration();
    for (const KeptRun& kept : lesson.experiment.kept)
        end = kept.hidden ? end : std::max(end, kept.run->duration());
    // The limit is rounded up, so that the end time as a trace prints it (to twelve digits) is accepted.
    const double time = call.has("at")
                          ? readNumber("--at", call.value("at"),
                                       {0, QString::number(end * (1 + 5e-12), 'g', 12).toDouble()}, unit::second)
                          : end;

    return [=] {
        Session session(lesson, solution);
        session.playback.seek(time);
        writeFile(path, Figure(session, Selection::shownBy(lesson), size).encoded(format));
    };
}

} // namespace kinetape

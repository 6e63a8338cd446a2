#include "app/command_line.h"

#include "core/models/catalogue.h"
#include "core/runs/lookup.h"
#include "core/runs/solve.h"
#include "core/runs/validation.h"
#include "ui/system/originals.h"
#include "ui/system/output.h"
#include "ui/system/paths.h"

namespace kinetape {

CommandLine::CommandLine(const QStringList& words, const QStringList& optionNames)
{
    // An option whose name ends in "=" takes a value.
    QStringList allowed;
    for (const QString& name : optionNames + QStringList("lang=")) {
        const QString bare = name.section(u'=', 0, 0);
        QStringList names(bare);
        if (bare == "output")
            names += "o";
        m_parser.addOption({names, {}, name.endsWith(u'=') ? bare : QString()});
        allowed += "--" + bare;
    }
    allowed += "--help";
    if (!m_parser.parse(QStringList{"kinetape"} + words))
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "%1 The options here are: %2."), {m_parser.errorText(), allowed.join(", ")}});
    if (m_parser.positionalArguments().size() > 1)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” is one word too many. Each value needs its own --set, "
                                                 "as in --set speed=20 --set angle=30."),
                       {m_parser.positionalArguments().at(1)}});
}

std::optional<QString> CommandLine::takeLanguage(QStringList& words)
{
    std::optional<QString> language;
    for (qsizetype index = 0; index < words.size() && words[index] != "--";) {
        if (words[index].section(u'=', 0, 0) != "--lang") {
            ++index;
            continue;
        }
        const QString option = words.takeAt(index);
        const bool standsApart = !option.contains(u'=') && index < words.size();
        language = standsApart ? words.takeAt(index) : option.section(u'=', 1);
    }
    return language;
}

bool CommandLine::namesAFile(const QString& source)
{
    return !findById(catalogue(), source) && (source.endsWith(".kinetape", Qt::CaseInsensitive) || pathExists(source));
}

StoredLesson CommandLine::source(const Model* unlessNamed) const
{
    const bool named = !m_parser.positionalArguments().isEmpty();
    if (!named && !unlessNamed)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "Name a .kinetape lesson, or a model: %1."), {listIds(catalogue())}});
    StoredLesson stored = lessonPath().isEmpty()
                            ? StoredLesson{Lesson::of(Source::of(named ? modelNamed(operand()) : *unlessNamed))}
                            : openStoredLesson(lessonPath());
    stored.lesson.experiment.store(readSettings(stored.lesson.source(), m_parser.values("set")));
    return stored;
}

SharedRun CommandLine::run() const
{
    return solve(lesson().source());
}

QString CommandLine::requiredOutput() const
{
    if (value("output").isEmpty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "Name the file to write, with -o FILE.")});
    if (isSameFile(value("output"), lessonPath()))
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "“%1” is the file being read, so it is not replaced. Choose another name."),
             {value("output")}});
    protectLessons(value("output"));
    return value("output");
}

void CommandLine::write(const Writer& writer) const
{
    if (has("output"))
        writeFile(requiredOutput(), writer);
    else
        writeStandardOutput(writer);
}

void print(const QString& text)
{
    writeStandardOutput([&text](const Sink& sink) { sink(text.toStdString()); });
}

} // namespace kinetape

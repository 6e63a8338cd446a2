#include "app/command_line.h"
#include "app/commands.h"
#include "core/runs/validation.h"
#include "ui/export/print/worksheet_pdf.h"
#include "ui/system/output.h"

namespace kinetape {

Job printWorksheet(const QStringList& words)
{
    const CommandLine call(words, {"set=", "versions=", "seed=", "paper=", "output="});
    const QString path = call.requiredOutput();
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” must end in .pdf."), {path}});

    WorksheetOptions options;
    if (call.has("versions"))
        options.versions = static_cast<int>(readWholeNumber("--versions", call.value("versions"), versionCounts));
    if (call.has("seed"))
        options.seed = static_cast<std::uint32_t>(readWholeNumber("--seed", call.value("seed"), seeds));
    if (const QString paper = call.value("paper").toLower(); paper == "letter")
        options.paper = QPageSize::Letter;
    else if (call.has("paper") && paper != "a4")
        throw notOneOf("--paper", call.value("paper"), "a4, letter");

    return [=, lesson = call.lesson()] { writeFile(path, WorksheetPdf::of(lesson, options)); };
}

} // namespace kinetape

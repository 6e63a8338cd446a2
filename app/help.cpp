#include "app/command_line.h"
#include "app/commands.h"
#include "core/games/game.h"
#include "core/models/catalogue.h"
#include "core/runs/lookup.h"
#include "core/runs/validation.h"
#include "core/text/language.h"

#include <QCoreApplication>

namespace kinetape {
namespace {

/// Commands and options are the same in every language, so only their explanations are translated.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static QString whole()
    {
        return QStringList{tr("Kinetape shows motion on ticker tape and charts, and writes it as CSV."),
                           tr("Usage:") + usage(),
                           tr("SOURCE is a .kinetape lesson, or a model: %1").arg(listIds(catalogue())),
                           tr("Options:") + options(),
                           tr("Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong "
                              "call or value."),
                           tr("Example:") + example()}
            .join("\n\n");
    }

private:
    /// The starting model, with the values of its first preset.
    static QString example()
    {
        QString call = "\n  kinetape trace " + toQString(startingModel().id);
        for (const auto& [id, value] : startingModel().presets.front().changes)
            call += " --set " + toQString(id) + u'=' + valueAsTyped(value);
        return call + " -o motion.csv\n";
    }

    static QString usage()
    {
        const auto form = [](const QString& words, const QString& effect) {
            return "\n  kinetape " + words + "\n      " + effect;
        };
        return form("[SOURCE] [--set ID=VALUE]... [--play] [--loop] [--present] [--game NAME]",
                    tr("Open the window. Here SOURCE may also be a table of measurements to import."))
             + form("models [MODEL]", tr("List parameters, units, defaults, limits and presets."))
             + form("trace SOURCE [--set ID=VALUE]... [--rate HZ] [--decimal-comma] [-o FILE]",
                    tr("Write the state of the body at even times, or at each measured point."))
             + form("events SOURCE [--set ID=VALUE]... [--decimal-comma] [-o FILE]",
                    tr("Write each impact, turning point and the end, at its exact time."))
             + form("render SOURCE [--set ID=VALUE]... [--at SECONDS] [--size WxH] -o FILE",
                    tr("Draw the stage, tape and charts as a .png, .svg or .pdf."))
             + form("worksheet SOURCE [--set ID=VALUE]... [--versions N] [--seed N] [--paper SIZE] -o FILE.pdf",
                    tr("Print a tape to measure, a table, grids and questions, with an answer key."))
             + form("fit DATA [--time COLUMN] [--position COLUMN] [--from S] [--to S] [--rate HZ]\n"
                    "               [--unit UNIT] [--time-unit UNIT] [--sheet NAME|all] [--layout columns|rows]\n"
                    "               [--decimal-point | --decimal-comma] [--json]",
                    tr("Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.")
                        + "\n      " + tr("Here --rate gives the times for a bare list of positions.") + "\n      "
                        + tr("DATA is a text table, an .xlsx or .ods workbook, or a Tracker or Logger Pro project."))
             + "\n  kinetape --help | --version";
    }

    static QString options()
    {
        const auto option = [](const QString& words, const QString& effect) {
            return "\n  " + words.leftJustified(20) + effect;
        };
        QStringList codes;
        for (const Language& language : languages())
            codes += language.code;
        return option("--set ID=VALUE", tr("Change a parameter, as in speed=20,5, speed=72km/h or speed=50/3.6."))
             + option("--play", tr("Start playing at once.")) + option("--loop", tr("Start again at the end."))
             + option("--present", tr("Fill the screen, for a projector."))
             + option("--game NAME", tr("Open a game: %1.").arg(listIds(games())))
             + option("--lang CODE", tr("Choose the language, for any command: %1.").arg(codes.join(", ")))
             + option("--rate HZ", tr("Rows for each second, from 0.01 to 1000000. The default is 50."))
             + option("--decimal-comma", tr("Write 1,5 for 1.5, with semicolons between cells."))
             + option("--at SECONDS", tr("The moment to draw. The default is the end."))
             + option("--size WxH", tr("In pixels, each from 100 to 8000. The default is 1600x900."))
             + option("--versions N", tr("How many worksheets, each with its own numbers, up to 200."))
             + option("--seed N", tr("The same seed gives the same numbers. The default is 1."))
             + option("--paper SIZE", tr("a4, the default, or letter."))
             + option("-o, --output FILE", tr("Write to FILE instead of standard output."));
    }
};

} // namespace

void printHelp()
{
    print(Help::whole());
}

} // namespace kinetape

#include "app/call.h"
#include "app/commands.h"
#include "core/models/catalogue.h"
#include "core/models/lookup.h"

#include <QCoreApplication>

namespace kinetape {

void printHelp()
{
    print(QCoreApplication::translate("Help", R"(Kinetape shows motion on ticker tape and charts, and writes it as CSV.

Usage:
  kinetape [SOURCE] [--set ID=VALUE]... [--play] [--loop] [--present] [--game NAME]
      Open the window. Here SOURCE may also be a .csv, .tsv or .txt table to import.
  kinetape models [MODEL]
      List parameters, units, defaults, limits and presets.
  kinetape trace SOURCE [--set ID=VALUE]... [--rate HZ] [--decimal-comma] [-o FILE]
      Write the state of the body at even times.
  kinetape events SOURCE [--set ID=VALUE]... [--decimal-comma] [-o FILE]
      Write each impact, turning point and the end, at its exact time.
  kinetape render SOURCE [--set ID=VALUE]... [--at SECONDS] [--size WxH] -o FILE
      Draw the stage, tape and charts as a .png, .svg or .pdf.
  kinetape worksheet SOURCE [--set ID=VALUE]... [--versions N] [--seed N] [--paper SIZE] -o FILE.pdf
      Print a tape to measure, a table, grids and questions, with an answer key.
  kinetape fit DATA [--time COLUMN] [--position COLUMN] [--from S] [--to S] [--rate HZ]
                    [--unit m|cm|mm] [--time-unit s|ms] [--json]
      Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.
      Here --rate gives the times for a bare list of positions.
  kinetape --help | --version

SOURCE is a .kinetape lesson, or a model: %1

Options:
  --set ID=VALUE      Change a parameter. 9.81 and 9,81 are the same number.
  --play              Start playing at once.
  --loop              Start again at the end.
  --present           Fill the screen, for a projector.
  --game NAME         Open a game: pong, duel, runner or falldown.
  --rate HZ           Rows for each second, from 0.01 to 1000000. The default is 50.
  --decimal-comma     Write 1,5 for 1.5, with semicolons between cells.
  --at SECONDS        The moment to draw. The default is the end.
  --size WxH          In pixels, each from 100 to 8000. The default is 1600x900.
  --versions N        How many worksheets, each with its own numbers, up to 200.
  --seed N            The same seed gives the same numbers. The default is 1.
  --paper SIZE        a4, the default, or letter.
  -o, --output FILE   Write to FILE instead of standard output.

Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong call or value.

Example:
  kinetape trace projectile --set speed=20 --set angle=30 -o throw.csv
)")
              .arg(listIds(catalogue())));
}

} // namespace kinetape

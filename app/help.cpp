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
  kinetape [MODEL] [--set ID=VALUE]... [--play] [--loop]
      Open the window.
  kinetape models [MODEL]
      List parameters, units, defaults, limits and presets.
  kinetape trace MODEL [--set ID=VALUE]... [--rate HZ] [--decimal-comma] [-o FILE]
      Write the state of the body at even times.
  kinetape events MODEL [--set ID=VALUE]... [--decimal-comma] [-o FILE]
      Write each impact, turning point and the end, at its exact time.
  kinetape --help | --version

Models: %1

Options:
  --set ID=VALUE      Change a parameter. 9.81 and 9,81 are the same number.
  --play              Start playing at once.
  --loop              Start again at the end.
  --rate HZ           Rows for each second, from 0.01 to 1000000. The default is 50.
  --decimal-comma     Write 1,5 for 1.5, with semicolons between cells.
  -o, --output FILE   Write to FILE instead of standard output.

Exit status: 0 done, 1 a file could not be written, 2 a wrong call or value.

Example:
  kinetape trace projectile --set speed=20 --set angle=30 -o throw.csv
)")
              .arg(listIds(catalogue())));
}

} // namespace kinetape

"""Checks the rules of docs/architecture.md that a compiler cannot: who may include whom, and who may name what."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# A file may include those of its own folder and of earlier lines. Folders on one line may not include each other.
LAYERS: list[list[str]] = [
    ["core/text"],
    ["core/motion"],
    ["core/runs"],
    ["core/models"],
    ["core/analysis", "core/games", "core/sheets"],
    ["core/lessons", "core/tables"],
    ["core/disclosure"],
    ["core/files"],
    ["ui/system", "ui/look"],
    ["ui/widgets", "ui/plot", "ui/state"],
    ["ui/motion"],
    ["ui/lessons", "ui/games"],
    ["ui/export"],
    ["ui/instruments", "ui/measured"],
    ["ui/window"],
    ["app"],
]


@dataclass(frozen=True)
class Rule:
    reason: str
    pattern: str
    allowed_in: tuple[str, ...]  # how the paths begin


RULES: list[Rule] = [
    Rule(
        "only ui/system touches the system",
        r"\b(QtConcurrent|QFuture\w*|QPromise|QThread\w*|QProcess|QSettings|QStandardPaths|QLockFile|QSaveFile|QFile"
        r"|QFileInfo|QDir|QTemporary\w+|QFileDialog|QMessageBox|QProgressDialog|QAccelerometer|QSysInfo|qputenv|qgetenv"
        r"|qEnvironmentVariable\w*|Q_OS_\w+|_WIN32|__linux__|__APPLE__|__EMSCRIPTEN__)\b"
        r"|std::(async|j?thread|future|filesystem|[io]?fstream|signal)\b|<(thread|future|unistd\.h|sys/)",
        ("ui/system/", "core/text/resources.cpp"),
    ),
    Rule(
        "there is one application object and one event loop",
        r"\bexec\(|\bQ(Core|Gui)?Application(>\(|\s+\w+[({])",
        ("ui/system/application.",),
    ),
    Rule("nothing waits in a nested event loop", r"\b(QEventLoop|processEvents|showMenu)\b|\bQ\w+Dialog::get", ()),
    Rule(
        "core is free of widgets and painting",
        r"#include <Q(Widget|Application|Painter|Color|Font\w*)>",
        ("ui/", "app/"),
    ),
    Rule(
        "Qt Charts stays behind ui/plot",
        r"\bQ(Chart\w*|(Line|Area|Scatter|XY|Abstract)Series|(Value|Category)Axis)\b",
        ("ui/plot/",),
    ),
    Rule("only the catalogue finds a model by its id", r'\bmodelNamed\("', ("core/models/catalogue.cpp",)),
    Rule("parameters are read through typed keys", r'\.(number|value)\("\w+"\)', ("app/", "core/files/")),
    Rule(
        "only the disclosure asks whether answers are hidden",
        r"(has|contains)\(Option::HideAnswers",
        ("core/disclosure/",),
    ),
    Rule(
        "a view gets its values from the disclosure; only the clock, the camera and the pictures see a whole run",
        r"\b(runsToDraw|trajectory|trajectoryOf|rangeOf|tapeTrajectory|solve|runFor|solution)\b(?=\s*[(.;)])"
        r"|(\.|->)(results|equations|events|bodies)\b(?!\()",
        (
            "core/",
            "app/",
            "ui/state/",
            "ui/plot/",
            "ui/motion/stage/",
            "ui/motion/tape/tape_view.",
            "ui/motion/charts/curves.",
            "ui/motion/predict/sketch_",
            "ui/export/print/figure.",  # copies the session
            "ui/export/print/work_pdf.",  # draws the sketches that have been played
            "ui/lessons/editor/",  # is the teacher's
            "ui/measured/import_preview.",  # solves runs to keep
            "ui/measured/fit_panel.",  # keeps the fitted run
        ),
    ),
]


def layer_of(path: str) -> tuple[int, str] | None:
    for depth, folders in enumerate(LAYERS):
        for folder in folders:
            if path.startswith(folder + "/"):
                return depth, folder
    return None


def faults_in(path: str, text: str) -> Iterator[str]:
    own = layer_of(path)
    if own is None:
        yield f"{path}: its folder is not among the layers"
        return
    for number, line in enumerate(text.splitlines(), 1):
        if included := re.match(r'#include "(.+)"', line):
            other = layer_of(included[1])
            if other is None or (other != own and other[0] >= own[0]):
                yield f"{path}:{number}: {own[1]} may not include {included[1]}"
            continue
        code = line.split("//")[0]
        for rule in RULES:
            if not path.startswith(rule.allowed_in) and (found := re.search(rule.pattern, code)):
                yield f"{path}:{number}: {found[0].strip()}: {rule.reason}"


def check_the_checks() -> None:
    """Each kind of fault is found in a small example."""
    for path, line in [
        ("core/motion/air.cpp", '#include "core/runs/run.h"'),
        ("ui/games/match.cpp", '#include "ui/lessons/lesson_panel.h"'),
        ("ui/other/new.cpp", ""),
        ("ui/games/match.cpp", "QSettings().clear();"),
        ("core/files/csv.cpp", "#ifdef Q_OS_WIN"),
        ("ui/system/messages.cpp", "box.exec();"),
        ("ui/system/messages.cpp", "QEventLoop loop;"),
        ("core/games/game.cpp", "#include <QWidget>"),
        ("ui/games/live_chart.cpp", "QLineSeries line;"),
        ("core/games/game.cpp", 'modelNamed("jump");'),
        ("core/models/jump.cpp", 'settings.number("v0");'),
        ("ui/window/narrator.cpp", "session.has(Option::HideAnswers);"),
        ("ui/window/narrator.cpp", "disclosure.runsToDraw();"),
        ("ui/window/narrator.cpp", "kept.run->results;"),
    ]:
        if not list(faults_in(path, line)):
            sys.exit(f"The checks miss this in {path}: {line}")


def main() -> int:
    check_the_checks()
    root = Path(__file__).resolve().parent.parent
    faults: list[str] = []
    for top in ("app", "core", "ui"):
        for path in sorted([*(root / top).rglob("*.cpp"), *(root / top).rglob("*.h")]):
            faults += faults_in(path.relative_to(root).as_posix(), path.read_text("utf-8"))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

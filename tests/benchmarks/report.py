"""Times every feature of Kinetape as users reach it, and holds the figures against the targets in docs/speed.md."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
import zipfile
from pathlib import Path

import step_scene
from screen import Program, Spell, private_screen, running

BOUNCING = "bounce --set x0=0.25 --set y0=2 --set vx=1.3 --set ay=-9.81 --set width=2.1 --set duration=3600".split()
FULL_RATE = 59.5  # frames a second, allowing for one cut off at each end of a spell

# Only the writing is timed, while Kinetape's time includes starting and solving.
SAVETXT = """
import numpy, sys, time
table = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
for _ in range(3):
    started = time.perf_counter()
    numpy.savetxt(sys.argv[2], table, fmt="%.12g", delimiter=",")
    print(time.perf_counter() - started)
"""


def say(name: str, figures: str, meets_target: bool | None = None) -> None:
    verdict = "" if meets_target is None else "met" if meets_target else "MISSED"
    print(f"{name:<58}{figures:<48}{verdict}".rstrip(), flush=True)


def say_rate(name: str, spell: Spell) -> None:
    rate = spell.frames_a_second
    say(name, f"{rate:.1f} a second, {spell.cpu_ms_a_frame:.2f} ms each", rate >= FULL_RATE)


def watch_together(*programs: Program) -> list[Spell]:
    """What is compared is watched at the same time, because a shared machine's speed drifts by the minute."""
    for program in programs:
        program.wait(0.1)
    with ThreadPoolExecutor() as threads:
        watching = [threads.submit(program.watch, 10) for program in programs]
        return [each.result() for each in watching]


def first_paint_ms(command: Sequence[str]) -> float:
    def once() -> float:
        with running(command) as program:
            return program.first_paint_ms

    return statistics.median(once() for _ in range(5))


def beside_step(kinetape: str, folder: Path, quick: bool) -> None:
    step_scene.write(folder / "bounce.step")
    ours, theirs = [kinetape, *BOUNCING], ["step", str(folder / "bounce.step")]

    def compare(name: str, unit: str, figure: float, of_step: float, share: float) -> None:
        say(name, f"{figure:.3g} {unit}; Step {of_step:.3g} {unit}", figure <= share * of_step)

    def compare_with_start(name: str, program: Program) -> None:
        with running([*ours, "--play"]) as fresh:
            aged, young = (spell.cpu_ms_a_frame for spell in watch_together(program, fresh))
        say(name, f"{aged:.2f} ms; {young:.2f} ms at the start ({aged / young - 1:+.0%})", aged <= 1.1 * young)

    with running(theirs) as step, running(ours) as program:
        step.send(step_scene.START)
        program.send("key space")
        program.wait(1)
        mine, steps = watch_together(program, step)
        rate = mine.frames_a_second
        say("Frames a second", f"{rate:.1f}; Step {steps.frames_a_second:.1f}", rate >= FULL_RATE)
        compare("CPU for each frame", "ms", mine.cpu_ms_a_frame, steps.cpu_ms_a_frame, 1 / 2)
        if not quick:
            for _ in range(10):
                watch_together(program, step)
            say("Step's CPU for each frame after two minutes", f"{step.watch(10).cpu_ms_a_frame:.2f} ms")
            step.send("click 1")  # stops it
            compare_with_start("After two minutes", program)
    with running(ours) as program:
        program.send("key End shift+Tab shift+Tab shift+Tab Down space")  # on the timeline, Down goes back 1%
        compare_with_start("59 minutes into the run", program)
        program.send("key space")
        program.wait(1)
        paused = program.watch(5)
    figures = f"{paused.frames_a_second:g} frames, {paused.cpu_ms_a_second:g} ms of CPU a second"
    say("Paused", figures, paused.frames_a_second == paused.cpu_ms_a_second == 0)
    compare("Start to first paint", "ms", first_paint_ms(ours), first_paint_ms(theirs), 1 / 3)
    compare("Private memory", "MB", mine.private_mb, steps.private_mb, 2 / 3)


def full_screens(kinetape: str) -> None:
    with running([kinetape, *BOUNCING, "--play", "--present"], 3840, 2160) as program:
        say_rate("Frames when presenting at 3840x2160", program.watch(10))
    for game in ("pong", "duel", "runner", "falldown"):
        with running([kinetape, "--game", game]) as program:
            program.send("key space")
            program.wait(0.2)
            say_rate(f"Frames in the game {game}", program.watch(4))


def in_the_window(timer: Path) -> None:
    with private_screen() as screen:
        lines = subprocess.run([timer], env=screen.environment, check=True, stdout=subprocess.PIPE, text=True).stdout
    for line in lines.splitlines():
        name, median, worst = line.split("\t")
        targets: dict[str, Callable[[float, float], bool]] = {
            "slider": lambda median, worst: median <= 8 and worst <= 16,
            "scrub": lambda _, worst: worst <= 1000 / 60,
            "solve and draw": lambda median, _: median <= 250,
        }
        met = [meets(float(median), float(worst)) for start, meets in targets.items() if name.startswith(start)]
        spread = "" if median == worst else f", 99th percentile {float(worst):.1f} ms"
        say(name.capitalize(), f"{float(median):.1f} ms{spread}", met[0] if met else None)


def seconds_and_mb(command: Sequence[str], repeats: int = 3) -> tuple[float, float]:
    """The median time, and the most memory that was ever resident."""
    times, peaks = [], []
    for _ in range(repeats):
        started = time.perf_counter()
        process = subprocess.Popen(["time", "--format=%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        errors = process.communicate()[1]
        if process.returncode != 0:
            sys.exit(errors.decode())
        times.append(time.perf_counter() - started)
        peaks.append(int(errors.split()[-1]) / 1024)
    return statistics.median(times), max(peaks)


def write_workbook(path: Path, rows: int) -> None:
    def cell(value: float) -> str:
        return f'<table:table-cell office:value="{value}"><text:p>{value}</text:p></table:table-cell>'

    body = "".join(f"<table:table-row>{cell(n / 1000)}{cell(n % 9973)}</table:table-row>" for n in range(rows))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("content.xml", f"<table:table>{body}</table:table>")


def on_the_command_line(kinetape: str, folder: Path) -> None:
    def measure(words: str, repeats: int = 3) -> tuple[float, float]:
        return seconds_and_mb([kinetape, *(word.replace("@", f"{folder}/") for word in words.split())], repeats)

    in_air = "projectile --set drag=quadratic --set height=3000 --set duration=20"
    for name, run in (("pong", "pong"), ("a ball in air", in_air)):
        seconds, mb = measure(f"trace {run} --rate 50000 -o @million.csv")
        timings = subprocess.check_output([sys.executable, "-c", SAVETXT, folder / "million.csv", folder / "numpy.csv"])
        of_numpy = statistics.median(map(float, timings.split()))
        figures = f"{seconds:.2f} s, {mb:.0f} MB; savetxt {of_numpy:.2f} s"
        say(f"A million CSV rows of {name}", figures, 3 * seconds <= of_numpy and mb < 50)
    seconds, mb = measure(f"trace pong --rate 1000000 -o {os.devnull}", 1)
    say("Twenty million rows", f"{seconds:.2f} s, {mb:.0f} MB", mb < 50)

    crowded = "bounce --set vx=1000 --set vy=330 --set ay=-9.81 --set duration=3600"
    (folder / "runs.csv").write_text("".join(f"Run {n}\nt (s),x (m)\n0,0\n1,1\n2,4\n3,9\n" for n in range(200_000)))
    (folder / "long.csv").write_text("t,x\n" + "".join(f"{n / 1000:.3f},{n % 9973}\n" for n in range(14_000_000)))
    write_workbook(folder / "book.ods", 200_000)
    for name, words in {
        "Trace a throw": "trace projectile -o @throw.csv",
        "List a million events": f"events {crowded} -o @events.csv",
        "Render a throw": "render projectile -o @figure.png",
        "Render a million events as PDF": f"render {crowded} -o @figure.pdf",
        "One worksheet": "worksheet projectile -o @sheet.pdf",
        "200 worksheets": "worksheet projectile --versions 200 -o @sheet.pdf",
        "Fit a hundred rows": "fit @throw.csv",
        "Fit a million rows": "fit @million.csv",
        "Fit 200,000 short runs, each with a title and a heading": "fit @runs.csv",
        "Fit 14 million rows, which are 198 MB": "fit @long.csv",
        "Fit a workbook of 200,000 rows": "fit @book.ods",
    }.items():
        seconds, mb = measure(words)
        say(name, f"{seconds:.2f} s, {mb:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder that kinetape was built in")
    parser.add_argument("--quick", action="store_true", help="leave out the two minutes of playing")
    options = parser.parse_args()
    kinetape = str(options.programs / "kinetape")
    with tempfile.TemporaryDirectory() as folder:
        beside_step(kinetape, Path(folder), options.quick)
        full_screens(kinetape)
        in_the_window(options.programs / "kinetape_benchmarks")
        on_the_command_line(kinetape, Path(folder))


if __name__ == "__main__":
    main()

"""A private X server, and a desktop program on it watched from outside, so that any two are measured alike."""

import contextlib
import ctypes
import os
import select
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

QUIET_BETWEEN_FRAMES = 0.004  # s; drawing that follows sooner is part of the same frame
REPORT_EVERY_RECTANGLE = 0


@dataclass(frozen=True)
class Screen:
    width: int
    height: int
    environment: dict[str, str]


@contextlib.contextmanager
def private_screen(width: int = 1440, height: int = 900) -> Iterator[Screen]:
    """Programs on it have a home of their own, and so no settings."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        tempfile.TemporaryDirectory() as home,
    ):
        assert server.stdout
        try:
            environment = {
                "PATH": os.environ["PATH"],
                "DISPLAY": ":" + server.stdout.readline().strip(),
                "HOME": home,
                "XDG_RUNTIME_DIR": home,
                "LANG": "C.UTF-8",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            }
            yield Screen(width, height, environment)
        finally:
            server.terminate()


class Damage:
    """Tells when anything is drawn on a screen."""

    def __init__(self, screen: Screen) -> None:
        self._x = ctypes.CDLL("libX11.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._x.XDefaultRootWindow.restype = ctypes.c_ulong
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(screen.environment["DISPLAY"].encode()))
        root = ctypes.c_ulong(self._x.XDefaultRootWindow(self._display))
        ctypes.CDLL("libXdamage.so.1").XDamageCreate(self._display, root, REPORT_EVERY_RECTANGLE)
        self._x.XSync(self._display, True)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def times(self, seconds: float) -> Iterator[float]:
        deadline = time.monotonic() + seconds
        event = ctypes.create_string_buffer(256)
        while (left := deadline - time.monotonic()) > 0:
            if self._x.XPending(self._display):
                self._x.XNextEvent(self._display, event)
                yield time.monotonic()
            else:
                select.select([self._x.XConnectionNumber(self._display)], [], [], left)

    def count_frames(self, seconds: float) -> int:
        times = list(self.times(seconds))
        return sum(later - earlier > QUIET_BETWEEN_FRAMES for earlier, later in zip([0.0, *times], times))


@dataclass(frozen=True)
class Spell:
    frames_a_second: float
    cpu_ms_a_second: float
    private_mb: float

    @property
    def cpu_ms_a_frame(self) -> float:
        return self.cpu_ms_a_second / self.frames_a_second


@dataclass(frozen=True)
class Program:
    screen: Screen
    damage: Damage
    pid: int
    first_paint_ms: float

    def send(self, xdotool_words: str) -> str:
        command = ["xdotool", *xdotool_words.split()]
        return subprocess.run(command, env=self.screen.environment, check=True, capture_output=True, text=True).stdout

    def wait(self, seconds: float) -> None:
        self.damage.count_frames(seconds)

    def watch(self, seconds: float) -> Spell:
        before = self._cpu_ms()
        frames = self.damage.count_frames(seconds)
        return Spell(frames / seconds, (self._cpu_ms() - before) / seconds, self._private_mb())

    def _cpu_ms(self) -> float:
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    def _private_mb(self) -> float:
        status = dict(line.split(":", 1) for line in Path(f"/proc/{self.pid}/status").read_text().splitlines())
        return sum(int(status[kind].split()[0]) for kind in ("RssAnon", "RssShmem")) / 1024


@contextlib.contextmanager
def running(command: Sequence[str], width: int = 1440, height: int = 900) -> Iterator[Program]:
    """Starts a program on a screen of its own, and makes its window fill that."""
    with private_screen(width, height) as screen, contextlib.closing(Damage(screen)) as damage:
        started = time.monotonic()
        with subprocess.Popen(
            command, env=screen.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            try:
                program = Program(screen, damage, process.pid, 1000 * (next(damage.times(20)) - started))
                program.wait(0.7)
                window = program.send(f"search --onlyvisible --pid {process.pid}").split()[0]
                program.send(f"windowmove {window} 0 0 windowsize {window} {width} {height} windowfocus {window}")
                program.wait(0.7)
                yield program
            finally:
                process.kill()

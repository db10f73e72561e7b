"""A program on a private desktop, seen as a screen reader sees it: through the accessibility bus."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 180
INSIDE = "PARLOUR_DESKTOP_HOME"
OF_THE_REAL_DESKTOP = ("AT_SPI_BUS_ADDRESS", "WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP", "QT_QPA_PLATFORMTHEME",
                       "SPEECHD_ADDRESS")
# Keys do not repeat (-r): on a busy machine one may be released late.
X_SERVER = "-screen 0 1280x800x24 -noreset -r"
ORCA_SETTINGS = """
import logging, orca.settings
orca.settings.enableKeyEcho = orca.settings.enableBraille = orca.settings.enableSound = False
logging.getLogger("speech").addHandler(logging.FileHandler({log!r}, encoding="utf-8"))
"""


def check(what: str, holds: bool, evidence: object = "") -> None:
    print(f"ok: {what}" if holds else f"FAILED: {what} {evidence}", flush=True)
    if not holds:
        sys.exit(1)


def enter_private_desktop() -> None:
    """Runs this script again with an X server, a session bus and a home of its own, and exits as it does."""
    if INSIDE in os.environ:
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        outer = {name: value for name, value in os.environ.items() if name not in OF_THE_REAL_DESKTOP}
        folders = {f"XDG_{kind}": home for kind in ("CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "RUNTIME_DIR")}
        settings = {INSIDE: home, "QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
                    "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local", "LC_ALL": "C.UTF-8",
                    "SPEECHD_CMD": "/bin/false", "PULSE_SERVER": f"unix:{home}/sound"}
        # The buses chatter on both streams, so the script gets the real ones back through descriptors 3 and 4.
        command = (f'exec 3>&1 4>&2 >/dev/null 2>&1; exec xvfb-run --auto-servernum -s "{X_SERVER}" '
                   """dbus-run-session -- sh -c 'exec "$@" >&5 2>&6' sh "$@" 5>&3 6>&4""")
        run = subprocess.run(["sh", "-c", command, "sh", sys.executable, *sys.argv], env=outer | folders | settings,
                             check=False)
    sys.exit(run.returncode)


@dataclass(frozen=True)
class Event:
    kind: str
    role: str
    name: str
    description: str
    detail: int

    @property
    def is_notification(self) -> bool:
        return self.role == "notification" and self.kind == "object:state-changed:showing" and self.detail == 1

    @property
    def is_focus(self) -> bool:
        return self.kind == "object:state-changed:focused" and self.detail == 1


class Desktop:
    """Starts programs, presses keys, and collects the events of the program under test in `events`."""

    def __init__(self, stack: ExitStack) -> None:
        # These connect to the bus as they are imported, so not before the private one stands.
        import pyatspi  # type: ignore
        from gi.repository import GLib  # type: ignore

        self.events: list[Event] = []
        self.home = Path(os.environ[INSIDE])
        self._stack = stack
        self._processes: list[subprocess.Popen[bytes]] = []
        self._speech = self.home / "speech.log"
        self._context = GLib.MainContext.default()
        self._error = GLib.Error
        self._registry = pyatspi.Registry
        pyatspi.setTimeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)
        self._registry.registerEventListener(self._note, "object", "window", "focus")
        stack.callback(self._registry.deregisterEventListener, self._note, "object", "window", "focus")
        ready = self.home / "window-manager"
        ready.unlink(missing_ok=True)
        self._start(["openbox", "--startup", f"touch {ready}"], quiet=True)
        self.wait_for("the window manager", ready.exists)

    def start_orca(self) -> None:
        """Orca runs only once for a user, so this fails while another one does."""
        (self.home / "orca").mkdir(exist_ok=True)
        (self.home / "orca/orca-customizations.py").write_text(ORCA_SETTINGS.format(log=str(self._speech)))
        self._speech.write_text("")
        self._start(["orca"], quiet=True)
        self.wait_for("Orca", lambda: bool(self.speech()))

    def start_program(self, command: Sequence[str]) -> None:
        self._start(command, quiet=False)
        self.wait_for("a window", lambda: any(window.childCount for window in self._applications()))
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(self._processes[-1].pid),
                        "--all", "--name", ".", "windowactivate", "--sync"], check=True, timeout=PATIENCE_SECONDS)
        self.wait_for("the keyboard focus", self._is_active)

    def press(self, key: str) -> None:
        # Qt shows each key to Orca before using it, but acts on shortcuts at once: too quick an Alt arrives late.
        delay = 400 if key.startswith("alt+") else 12
        subprocess.run(["xdotool", "key", "--delay", str(delay), key], check=True)

    def speech(self) -> list[str]:
        """All that Orca has said."""
        lines = self._speech.read_text(encoding="utf-8").split("SPEECH OUTPUT: '") if self._speech.exists() else []
        return [line.rpartition("'")[0] for line in lines[1:]]

    def tree(self) -> Iterator[tuple[int, Any]]:
        """Every accessible object that is showing, with its depth."""
        import pyatspi

        def walk(node: Any, depth: int) -> Iterator[tuple[int, Any]]:
            for child in node:
                if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
                    yield depth, child
                    yield from walk(child, depth + 1)

        for application in self._applications():
            yield from walk(application, 0)

    def labels(self) -> list[str]:
        """The name and the description of all that is showing."""
        texts: list[str] = []

        def read() -> bool:
            texts[:] = (text for _, node in self.tree() for text in (node.name, node.description))
            return bool(texts)

        self.wait_for("the window's contents", read)
        return texts

    def wait_for(self, what: str, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            while self._context.iteration(False):
                pass
            # An object may go away while it is asked.
            with suppress(self._error):
                if condition():
                    return
            for process in self._processes:
                if process.poll() is not None:
                    raise RuntimeError(f"{process.args!r} ended with status {process.returncode} before {what}")
            if time.monotonic() > deadline:
                told = [event.name for event in self.events if event.is_notification]
                raise TimeoutError(f"Waited in vain for {what}, after hearing {told}")
            time.sleep(0.03)

    def settle(self, seconds: float) -> None:
        """Waits until nothing has been sent, said or computed for so long."""
        last = (self._activity(), time.monotonic())

        def is_quiet() -> bool:
            nonlocal last
            if (activity := self._activity()) != last[0] or self._is_computing():
                last = (activity, time.monotonic())
            return time.monotonic() - last[1] > seconds

        self.wait_for("quiet", is_quiet)

    def _activity(self) -> tuple[int, int]:
        return len(self.events), len(self.speech())

    def _is_active(self) -> bool:
        import pyatspi

        windows = [window for application in self._applications() for window in application if window is not None]
        for window in windows:
            window.clearCache()
        return any(window.getState().contains(pyatspi.STATE_ACTIVE) for window in windows)

    def _is_computing(self) -> bool:
        try:
            return any(path.read_text().rpartition(") ")[2][0] in "RD"
                       for process in self._processes for path in Path(f"/proc/{process.pid}/task").glob("*/stat"))
        except OSError:
            return True  # A thread has just ended.

    def _applications(self) -> list[Any]:
        return [each for each in self._registry.getDesktop(0) if each and each.name.lower() == "parlour"]

    def _start(self, command: Sequence[str], quiet: bool) -> None:
        output = subprocess.DEVNULL if quiet else None
        process = self._stack.enter_context(subprocess.Popen(command, stdout=output, stderr=output))
        self._stack.callback(process.kill)
        self._processes.append(process)

    def _note(self, event: Any) -> None:
        try:
            source = event.source
            # As Orca does, ask for the name now: the event does not carry it.
            source.clearCache()
            about = (source.getRoleName(), source.name, source.description)
        except self._error:
            about = ("gone", "", "")
        self.events.append(Event(str(event.type), *about, event.detail1))


@contextmanager
def desktop() -> Iterator[Desktop]:
    with ExitStack() as stack:
        yield Desktop(stack)

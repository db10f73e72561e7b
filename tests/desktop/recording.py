"""A private PulseAudio server whose null sink is recorded."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import Desktop

RATE = 24000


def pulse_lists(what: str) -> bool:
    return bool(subprocess.run(["pactl", "list", "short", what], capture_output=True, check=False).stdout)


@contextmanager
def running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def recording(screen: Desktop) -> Iterator[Path]:
    """Gives the file, which grows by 16-bit mono samples."""
    path = screen.home / "recording"
    with running("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
                 "-L", f"module-null-sink format=s16le rate={RATE} channels=1 norewinds=1",
                 "-L", f"module-native-protocol-unix socket={screen.home}/sound"):
        screen.wait_for("the null sink", lambda: pulse_lists("sinks"))
        with running("parec", "--device=null.monitor", "--raw", "--format=s16le", f"--rate={RATE}", "--channels=1",
                     "--latency-msec=20", str(path)):
            screen.wait_for("the recording", lambda: path.exists() and path.stat().st_size > 0)
            yield path

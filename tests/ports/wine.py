"""Runs Windows programs under wine, apart from the user's own desktop and wine folder."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SECONDS_TO_START = 300


def windows_path(path: Path) -> str:
    """The path as a Windows program names it. Wine shows the root as drive Z."""
    return "Z:" + str(path.resolve()).replace("/", "\\")


@contextmanager
def session(display: str | None = None) -> Iterator[dict[str, str]]:
    """Gives the environment in which to run `wine`, and ends all its programs afterwards.

    A new wine folder takes many seconds to make, so one that WINEPREFIX names is used and kept.
    No other program may be running in it.
    """
    with tempfile.TemporaryDirectory(prefix="starfray-wine-") as scratch:
        environment = {name: value for name, value in os.environ.items()
                       if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        environment.setdefault("WINEPREFIX", scratch)
        # Wine reads file names by the locale, and would offer to download Mono and Gecko.
        environment.update(LC_ALL="C.UTF-8", WINEDEBUG="-all",
                           WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        if display:
            environment["DISPLAY"] = display
        Path(environment["WINEPREFIX"]).mkdir(parents=True, exist_ok=True)

        def call(*command: str, check: bool = True) -> None:
            # Wine's services outlive the command, and would hold a pipe open.
            subprocess.run(command, env=environment, check=check, timeout=SECONDS_TO_START,
                           stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                           stderr=subprocess.DEVNULL)

        try:
            # A server that stays saves starting the services again for each program.
            call("wineserver", "--persistent", check=False)
            call("wine", "cmd", "/c", "exit")
            yield environment
        finally:
            call("wineserver", "--kill", check=False)
            call("wineserver", "--wait", check=False)

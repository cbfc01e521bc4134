#!/usr/bin/env python3
"""Plays the Windows build under wine, by mouse and keys.

Usage: windows.py FOLDER [TEST]...   FOLDER holds starfray.exe and starfray-sim.exe.
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import wine

Found = TypeVar("Found")

PATIENCE_SECONDS = 90
FOLDER_NAME = "Флот 艦隊"

# Every edition of Windows 10 has these.
SYSTEM_DLLS = {"advapi32", "bcrypt", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32",
               "setupapi", "shell32", "user32", "version", "winmm"}

# Places in a window of 1280x800.
MORE_LASERS = (329, 496)
OPEN = (864, 31)
SAVE = (956, 31)
SAVE_AS = (1048, 31)
SHIP_PICTURE = (745, 397)
END_TURN = (905, 719)
CONTINUE = (230, 170)

LEAVE_BRIEFING = "Return"

# The cadet closes in and fires each round, and the hulls outlast it.
LONG_BATTLE = """\
rules: {max_rounds: 1000}
attacker: {player: human, stacks: [{count: 50, design: {name: Rock, hull: huge}}]}
defender:
  player: cadet
  retreat: never
  stacks: [{count: 2, design: {name: Gnat, hull: huge, weapons: [laser]}}]
"""


def await_truth(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


def text_of(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except FileNotFoundError:
        return ""


@dataclass
class Desktop:
    """One test's folder, in which its programs start and keep their data."""

    programs: Path
    folder: Path
    environment: dict[str, str]

    @property
    def data(self) -> Path:
        return self.folder / "data"

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def run(self, *command: str | Path) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(command, env=self.environment, cwd=self.folder, capture_output=True,
                              stdin=subprocess.DEVNULL, timeout=PATIENCE_SECONDS, check=False)

    def run_game(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        return self.run("wine", self.programs / "starfray.exe", *arguments)

    def xdotool(self, *arguments: str | int) -> None:
        self.run("xdotool", *map(str, arguments)).check_returncode()

    def windows(self, title: str) -> set[str]:
        found = self.run("xdotool", "search", "--onlyvisible", "--name", f"^{title}$")
        return set(found.stdout.decode().split())

    @contextmanager
    def window(self, title: str, *command: str | Path) -> Iterator["Window"]:
        """Starts a program, and kills it afterwards if it is still running."""
        earlier = self.windows(title)
        with subprocess.Popen(["wine", *command], env=self.environment, cwd=self.folder,
                              stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
            try:
                number = await_truth("a window", lambda: self.windows(title) - earlier).pop()
                self.xdotool("windowfocus", "--sync", number)
                window = Window(self, process, number)
                try:
                    yield window
                finally:
                    window.send_signal(signal.SIGKILL)
            finally:
                process.kill()
        await_truth("the window to go", lambda: number not in self.windows(title))

    @contextmanager
    def game(self, *arguments: str, in_console: bool = False) -> Iterator["Window"]:
        shell = ["cmd", "/c"] if in_console else []
        with self.window("Starfray", *shell, wine.windows_path(self.programs / "starfray.exe"),
                         "--mute", "--speed", "instant", "--size", "1280x800",
                         *arguments) as window:
            await_truth("the first frame", lambda: len(set(window.pixels())) > 10)
            yield window


@dataclass
class Window:
    desktop: Desktop
    process: subprocess.Popen[bytes]
    number: str

    def send_signal(self, number: signal.Signals) -> None:
        """To the window's own process, which a shell may have started."""
        owner = self.desktop.run("xdotool", "getwindowpid", self.number).stdout
        if owner:
            with suppress(ProcessLookupError):
                os.kill(int(owner), number)

    def click(self, place: tuple[int, int]) -> None:
        self.desktop.xdotool("mousemove", "--window", self.number, *place, "click", 1)

    def press(self, *keys: str) -> None:
        self.desktop.xdotool("key", *keys)

    def enter(self, text: str) -> None:
        self.press("ctrl+a")
        self.desktop.xdotool("type", text)
        self.press("Return")

    def pixels(self, area: str = "200x200+0+0") -> bytes:
        return self.desktop.run("import", "-silent", "-window", self.number, "-crop", area,
                                "-depth", "8", "rgb:-").stdout

    def shows_green_ship(self) -> bool:
        return self.pixels("1x1+%d+%d" % SHIP_PICTURE) == bytes([0, 255, 0])


def design(lasers: int, more: str = "") -> str:
    weapons = f"[{{type: laser, count: {lasers}}}]"
    return f"designs: [{{name: Щука, hull: huge, weapons: {weapons}{more}}}]\n"


def svg(shapes: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">{shapes}</svg>'


GREEN_SQUARE = '<rect width="64" height="64" fill="#00ff00"/>'


def await_lasers(desktop: Desktop, path: Path, count: int) -> None:
    await_truth(f"{count} lasers in {path.name}",
                lambda: re.search(rf"count: {count}\b", text_of(path)))
    checked = desktop.run("wine", desktop.programs / "starfray-sim.exe", "check",
                          wine.windows_path(path))
    assert checked.returncode == 0, checked.stderr


def unfinished_battles(desktop: Desktop) -> list[Path]:
    return sorted(desktop.data.glob("replays/unfinished/*/*.fray"))


def end_turn(game: Window) -> Path:
    """Gives the file that the turn was saved in."""
    before = {path: text_of(path) for path in unfinished_battles(game.desktop)}
    game.click(END_TURN)
    return await_truth("the turn to be saved", lambda: [
        path for path in unfinished_battles(game.desktop)
        if len(text_of(path)) > len(before.get(path, ""))])[0]


def test_programs_need_only_windows(desktop: Desktop) -> None:
    for name, subsystem in ("starfray.exe", "GUI"), ("starfray-sim.exe", "CUI"):
        facts = desktop.run("objdump", "-p", desktop.programs / name).stdout.decode()
        dlls = set(re.findall(r"dll name: (\S+)\.dll", facts.lower()))
        assert "kernel32" in dlls and dlls <= SYSTEM_DLLS, dlls - SYSTEM_DLLS
        assert f"(Windows {subsystem})" in facts
        icon, version, manifest = 0xe, 0x10, 0x18
        kinds = {int(kind, 16) for kind in re.findall(r"^\w+ {3}Entry: ID: (\w+)", facts, re.M)}
        assert {icon, version, manifest} <= kinds, kinds


def test_help_and_outcome_reach_a_pipe(desktop: Desktop) -> None:
    helped = desktop.run_game("--help")
    assert helped.returncode == 0 and helped.stdout.startswith(b"Usage: starfray")
    desktop.write("fleets/long.yaml", LONG_BATTLE.replace("1000", "3"))
    fought = desktop.run_game(r".\fleets\long.yaml", "--watch", "--quit", "--speed", "instant",
                              "--mute", "--seed", "7")
    assert fought.returncode == 0 and json.loads(fought.stdout)["seed"] == 7, fought
    assert b"\r" not in helped.stdout + fought.stdout


def test_a_bot_plays_many_turns(desktop: Desktop) -> None:
    """The game asks for each turn on a new thread, which the command line does not."""
    desktop.run("x86_64-w64-mingw32-gcc-posix", Path(__file__).resolve().with_name("small_bot.c"),
                "-o", "bot.exe").check_returncode()
    battle = ["first-contact", "--watch", "--quit", "--speed", "instant", "--mute", "--seed", "1"]
    fought = desktop.run_game(*battle, "--attacker", "bot:bot.exe play ready", "--turn-time", "80")
    assert fought.stderr == b"bot: ready\n", fought.stderr
    assert json.loads(fought.stdout)["rounds"] > 1


def test_an_error_reaches_a_pipe(desktop: Desktop) -> None:
    path = desktop.write("сломан.yaml", "designs: [{hull: hgue}]\n")
    failed = desktop.run_game(wine.windows_path(path))
    assert failed.returncode == 1 and b"\r" not in failed.stderr
    assert f"{FOLDER_NAME}/сломан.yaml:1:" in failed.stderr.decode(), failed.stderr


def test_an_error_without_a_console_is_shown_in_a_box(desktop: Desktop) -> None:
    with desktop.window("Starfray error", "start", "/wait",
                        wine.windows_path(desktop.programs / "starfray.exe"), "none.yaml") as box:
        def dismiss() -> bool:
            box.press("Return")
            return box.process.poll() is not None

        await_truth("the box to close", dismiss)
        assert box.process.returncode == 1


def test_saving_twice_over_one_file_and_opening_it_again(desktop: Desktop) -> None:
    given = desktop.write("верфь/given.yaml", design(2))
    saved = given.with_name("saved.yaml")
    with desktop.game(wine.windows_path(given)) as game:
        game.click(SAVE_AS)
        game.enter("aux")
        game.enter("what?")
        game.enter("saved")
        await_lasers(desktop, saved, 2)
        for count in 3, 4:
            game.click(MORE_LASERS)
            game.click(SAVE)
            await_lasers(desktop, saved, count)
    assert sorted(given.parent.iterdir()) == [given, saved]
    other = desktop.write("верфь/inner/other.yaml", design(9))
    with desktop.game(wine.windows_path(other)) as game:
        game.click(OPEN)
        game.enter(r'"..\saved.yaml"')
        game.click(MORE_LASERS)
        game.click(SAVE_AS)
        game.enter("again")
        await_lasers(desktop, other.with_name("again.yaml"), 5)
    assert "Щука" in text_of(saved)


def test_a_picture_is_drawn_once_its_file_names_it(desktop: Desktop) -> None:
    desktop.write("вид/green.svg", svg(GREEN_SQUARE))
    with desktop.game(wine.windows_path(desktop.write("navy.yaml", design(2)))) as game:
        assert not game.shows_green_ship()
        desktop.write("navy.yaml", design(2, r", art: 'вид\green.svg'"))
        await_truth("the picture", game.shows_green_ship)


def test_a_picture_that_takes_too_long_is_given_up(desktop: Desktop) -> None:
    dashes = '<path d="M0 5H10000000" stroke="red" stroke-dasharray="0.01"/>'
    for name, shapes, drawn in ("quick", "", True), ("slow", dashes, False):
        desktop.write(f"{name}.svg", svg(shapes + GREEN_SQUARE))
        desktop.write("navy.yaml", design(2, f", art: {name}.svg"))
        taken = desktop.run_game("navy.yaml", "--screenshot", f"{name}.png")
        assert taken.returncode == 0 and not taken.stderr, taken.stderr
        pixel = desktop.run("convert", f"{name}.png", "-crop", "1x1+%d+%d" % SHIP_PICTURE,
                            "-depth", "8", "rgb:-").stdout
        assert len(pixel) == 3 and (pixel == bytes([0, 255, 0])) == drawn, pixel


def test_a_killed_battle_continues_but_not_in_two_windows(desktop: Desktop) -> None:
    desktop.write("long.yaml", LONG_BATTLE)
    with desktop.game("long.yaml") as game:
        game.press(LEAVE_BRIEFING)
        saved = end_turn(game)
        with desktop.game() as second:
            while_locked = second.pixels("1x1+%d+%d" % CONTINUE)
    kept = text_of(saved)
    with desktop.game() as game:
        assert game.pixels("1x1+%d+%d" % CONTINUE) != while_locked
        game.click(CONTINUE)
        assert end_turn(game) == saved
    assert text_of(saved).splitlines()[:3] == kept.splitlines()[:3]
    assert unfinished_battles(desktop) == [saved]


def test_ctrl_c_and_logging_off_save(desktop: Desktop) -> None:
    desktop.write("long.yaml", LONG_BATTLE)
    for name in "interrupted.fray", "logged-off.fray":
        interrupts = name == "interrupted.fray"
        with desktop.game("long.yaml", "--record", name, in_console=interrupts) as game:
            game.press(LEAVE_BRIEFING)
            end_turn(game)
            assert not (desktop.folder / name).exists()
            if interrupts:
                game.send_signal(signal.SIGINT)
            else:
                desktop.run("wine", "wineboot", "--end-session")
            game.process.wait(PATIENCE_SECONDS)
        checked = desktop.run("wine", desktop.programs / "starfray-sim.exe", "replay", name)
        assert checked.returncode == 0, checked.stderr


def test_the_window_follows_the_displays_scale(desktop: Desktop) -> None:
    def set_dots_an_inch(count: int) -> None:
        desktop.run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/f", "/v", "LogPixels",
                    "/t", "REG_DWORD", "/d", str(count)).check_returncode()

    set_dots_an_inch(144)
    try:
        with desktop.game("--size", "1024x640") as game:
            assert b"1536x960" in desktop.run("xdotool", "getwindowgeometry", game.number).stdout
    finally:
        set_dots_an_inch(96)


@contextmanager
def display() -> Iterator[str]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen",
                           "0", "1700x1100x24"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def usual_data_folder(environment: dict[str, str]) -> Path:
    """Wine sets APPDATA itself, whatever the environment says."""
    [roaming] = Path(environment["WINEPREFIX"]).glob("drive_c/users/*/AppData/Roaming")
    return roaming / "Starfray"


def passes(test: Callable[[Desktop], None], programs: Path, environment: dict[str, str]) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        # Wine's Direct3D would take most of the time.
        desktop = Desktop(programs, Path(scratch) / FOLDER_NAME, environment | {
            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"})
        desktop.data.mkdir(parents=True)
        link = usual_data_folder(environment)
        if link.exists() and not link.is_symlink():
            sys.exit(f"{link} holds a player's data. Name another WINEPREFIX.")
        link.unlink(missing_ok=True)
        link.symlink_to(desktop.data)
        try:
            test(desktop)
        except (AssertionError, OSError, ValueError, subprocess.SubprocessError):
            traceback.print_exc()
            return False
        finally:
            link.unlink()
    return True


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    tests = {name: test for name, test in globals().items() if name.startswith("test_")
             and any(word in name for word in sys.argv[2:] or [""])}
    failed = 0
    with display() as screen, wine.session(screen) as environment:
        for name, test in tests.items():
            passed = passes(test, Path(sys.argv[1]).resolve(), environment)
            print("ok    " if passed else "FAILED", name, flush=True)
            failed += not passed
    print(f"{len(tests) - failed} passed, {failed} failed")
    return 1 if failed or not tests else 0


if __name__ == "__main__":
    sys.exit(main())

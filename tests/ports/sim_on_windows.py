#!/usr/bin/env python3
"""Uses starfray-sim.exe under wine: paths, packs, saves, bots and the console.

Usage: sim_on_windows.py BUILD_FOLDER [TEST]...

It builds what it needs in BUILD_FOLDER, which must be configured for Windows with tests.
"""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

import wine
from meson_targets import build_programs
from wine import windows_path

PATIENCE_SECONDS = 120
EXAMPLE_PACK = Path(__file__).resolve().parents[2] / "examples/pack"
SHIPS = "designs: [{name: Ёж, hull: small, weapons: [laser], art: '..\\art\\manta.svg'}]\n"
SIDES = ("attacker: {stacks: [{design: Ёж, count: 3}]}\n"
         "defender: {stacks: [{design: Fighter, count: 3}]}\n")


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.05)


class Sim(unittest.TestCase):
    programs: ClassVar[dict[str, str]]
    environment: ClassVar[dict[str, str]]

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.scratch / "Флот 艦隊"
        shutil.copytree(EXAMPLE_PACK / "art", self.folder / "art")
        self.write("ships/a.yaml", SHIPS)
        self.battle = self.write("battle.yaml", "designs: ['ships\\a.yaml']\n" + SIDES)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def start(self, *command: str) -> subprocess.Popen[bytes]:
        process = self.enterContext(subprocess.Popen(
            ["wine", *command], cwd=self.folder, env=self.environment, bufsize=0,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        self.addCleanup(process.kill)
        return process

    def start_sim(self, *arguments: str) -> subprocess.Popen[bytes]:
        return self.start(self.programs["starfray-sim"], *arguments)

    def sim(self, *arguments: str, status: int = 0, given: bytes = b"") -> tuple[str, str]:
        """Gives the output and the errors, which must be UTF-8 with LF."""
        process = self.start_sim(*arguments)
        output, errors = process.communicate(given, timeout=PATIENCE_SECONDS)
        self.assertEqual(process.returncode, status, errors)
        self.assertNotIn(b"\r", output + errors)
        return output.decode(), errors.decode()

    def refusal(self, *arguments: str) -> str:
        return self.sim(*arguments, status=1)[1]

    def bot(self, manner: str) -> str:
        """Its quoted path has a space, and its note marks the process as this test's."""
        program = shutil.copy(self.programs["small-bot"], self.folder)
        return f'bot:"{windows_path(Path(program))}" {manner} "note {self.scratch.name}"'

    def bot_is_running(self) -> bool:
        for path in Path("/proc").glob("[0-9]*/cmdline"):
            try:
                if f"note {self.scratch.name}".encode() in path.read_bytes():
                    return True
            except OSError:
                continue
        return False

    def fight_bot(self, manner: str, seconds: int) -> tuple[Any, str]:
        output, errors = self.sim("run", "first-contact", "--seed", "1", "--json", "--attacker",
                                  self.bot(manner), "--turn-time", str(seconds))
        wait_until(lambda: not self.bot_is_running(), "the bot has ended")
        return json.loads(output), errors

    def test_help_and_errors_reach_their_streams(self) -> None:
        self.assertIn("Usage: starfray-sim COMMAND", self.sim("--help")[0])
        self.assertIn("unknown option --sede", self.sim("run", "--sede", status=2)[1])
        self.assertIn("--seed needs a value", self.sim("run", "x", "--seed", status=2)[1])
        self.assertIn("ships\\нет.yaml: cannot be read: No such file",
                      self.refusal("check", "ships\\нет.yaml"))
        self.assertIn("Is a directory", self.refusal("run", "ships"))

    def test_a_console_shows_any_script(self) -> None:
        for arguments, shown in (("design battle.yaml", "Ёж"), ("check нет.yaml", "нет.yaml")):
            command = f"wine {shlex.quote(self.programs['starfray-sim'])} {arguments}"
            console = subprocess.run(
                ["script", "--quiet", "--command", command, os.devnull], cwd=self.folder,
                env=self.environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                timeout=PATIENCE_SECONDS, check=False)
            self.assertIn(shown.encode(), console.stdout)

    def test_every_form_of_a_path_finds_the_includes_and_art(self) -> None:
        full = windows_path(self.battle)
        for path in (full, full.lower(), full.replace("\\", "/"), full[2:], "\\\\?\\" + full,
                     "Z:battle.yaml", "ships\\..\\BATTLE.YAML"):
            output, errors = self.sim("design", path)
            self.assertIn("Ёж", output)
            self.assertEqual(errors, "", path)

    def test_a_path_may_be_longer_than_260_characters(self) -> None:
        deep = self.write(f"{'d' * 150}/{'e' * 150}/x", "").with_name("b.fray")
        self.sim("run", "battle.yaml", "--record", windows_path(deep))
        self.assertIn("verified", self.sim("check", windows_path(deep))[0])

    def test_standard_input_is_binary(self) -> None:
        # In text mode the byte 1A of this name would end the input.
        text = "name: К\r\ndesigns: [ships/a.yaml]\r\n" + SIDES
        self.assertIn("Ёж", self.sim("run", "-", given=text.encode("utf-16"))[0])

    def test_a_file_that_includes_itself_is_known_in_any_case(self) -> None:
        self.write("ships/a.yaml", "designs: ['..\\SHIPS\\A.yaml']\n")
        self.assertIn("includes itself", self.refusal("check", "battle.yaml"))

    def test_a_second_save_replaces_the_first(self) -> None:
        saved = self.folder / "бой.fray"
        before = set(self.folder.iterdir())
        for seed in (1, 2):
            self.sim("run", "battle.yaml", "--seed", str(seed), "--record", windows_path(saved))
            self.assertEqual(json.loads(saved.read_bytes().split(b"\n")[0])["seed"], seed)
        self.assertNotIn(b"\r", saved.read_bytes())
        self.assertEqual(set(self.folder.iterdir()), before | {saved})
        self.assertIn("verified", self.sim("check", "бой.fray")[0])

    def test_a_saved_scenario_has_relative_paths_with_slashes(self) -> None:
        self.sim("counter", "battle.yaml", "--side", "defender", "--effort", "0.01", "-n", "2",
                 "-o", "ships\\out.yaml")
        text = (self.folder / "ships/out.yaml").read_text(encoding="utf-8")
        self.assertIn("../art/manta.svg", text)
        self.assertNotIn("\\", text)

    def test_an_output_replaces_no_input_under_any_name(self) -> None:
        os.link(self.battle, self.folder / "link.yaml")
        for name in ("BATTLE.yaml", windows_path(self.battle), "battle.yaml.", "link.yaml"):
            self.assertIn("is an input", self.refusal("counter", "battle.yaml", "-o", name))
        sim = windows_path(Path(self.programs["starfray-sim"]))
        shell = self.start("cmd", "/c", f"{sim} counter - -n 2 --effort 0.01 -o battle.yaml "
                           "< battle.yaml")
        self.assertIn(b"is an input", shell.communicate(timeout=PATIENCE_SECONDS)[1])

    def test_a_save_that_cannot_be_made_says_why(self) -> None:
        for name, cause in (("gone\\b.fray", "No such file"), ("ships", "Is a directory"),
                            ("what?.fray", "Windows does not allow this name")):
            self.assertIn(cause, self.refusal("run", "battle.yaml", "--record", name))
        self.sim("run", "battle.yaml", "--record", "NUL")

    def test_a_pack_is_found_from_its_folder_and_its_scenarios(self) -> None:
        pack = shutil.copytree(EXAMPLE_PACK, self.folder / "Пак")
        self.assertEqual(self.sim("check", windows_path(pack) + "\\")[1], "")
        self.assertIn("Manta", self.sim("run", "пак\\SCENARIOS\\first-hunt.yaml")[0])

    def test_a_pack_reads_nothing_outside_its_folder(self) -> None:
        outside = windows_path(self.folder / "ships/a.yaml")
        for path, cause in ((outside, "absolute"), (outside[2:], "absolute"),
                            ("Z:ships\\a.yaml", "absolute"), ("\\\\?\\" + outside, "absolute"),
                            ("..\\ships\\a.yaml", 'by ".."'), ("x/..\\..\\battle.yaml", 'by ".."'),
                            ("NUL", "is a device")):
            self.write("p/pack.yaml", f"designs: ['{path}']\n")
            self.assertIn(cause, self.refusal("check", "P\\Pack.YAML"), path)

    def test_a_file_names_nothing_on_a_network_share(self) -> None:
        for line in (r"designs: ['\\server\share\a.yaml']", "designs: [//server/share/a.yaml]",
                     r"designs: [{name: A, hull: small, art: '\\server\share\a.svg'}]"):
            self.write("remote.yaml", line + "\n")
            self.assertIn("network", self.refusal("check", "remote.yaml"), line)

    def test_a_bot_plays_a_whole_battle(self) -> None:
        outcome, errors = self.fight_bot("play", PATIENCE_SECONDS)
        self.assertNotEqual(outcome["ended"], "forfeit")
        self.assertEqual(errors, f"bot: note {self.scratch.name}\n")

    def test_bots_play_on_several_threads(self) -> None:
        output, errors = self.sim("odds", "first-contact", "-n", "3", "--threads", "3",
                                  "--attacker", self.bot("play"), "--turn-time", "100")
        self.assertEqual(errors.count("bot: note"), 3)
        self.assertNotIn("forfeit", output + errors)

    def test_a_bot_that_exits_forfeits_with_its_status(self) -> None:
        output, errors = self.sim("run", "first-contact", "--attacker", self.bot("fail"),
                                  "--turn-time", str(PATIENCE_SECONDS))
        self.assertIn("exited with status 3", output + errors)

    def test_a_bot_that_hangs_or_never_reads_forfeits_and_is_killed(self) -> None:
        for manner in ("hang", "flood"):
            self.assertEqual(self.fight_bot(manner, 1)[0]["ended"], "forfeit")

    def test_a_bot_dies_with_the_referee(self) -> None:
        process = self.start_sim("run", "first-contact", "--attacker", self.bot("hang"),
                                 "--turn-time", str(PATIENCE_SECONDS))
        assert process.stderr
        self.assertIn(b"bot: note", process.stderr.readline())
        process.kill()
        process.wait()
        wait_until(lambda: not self.bot_is_running(), "the bot has ended")

    def test_ctrl_c_reports_the_battles_so_far(self) -> None:
        process = self.start_sim("odds", "first-contact", "-n", "100000000", "--csv")
        assert process.stdout
        # The heading comes before the first battle, and so perhaps before Ctrl-C is caught.
        for _ in range(2):
            process.stdout.readline()
        process.send_signal(signal.SIGINT)
        self.assertIn(b"interrupted", process.communicate(timeout=PATIENCE_SECONDS)[1])

    def test_serve_saves_its_record_on_ctrl_c(self) -> None:
        process = self.start_sim("serve", "swarm", "--record", "b.fray")
        assert process.stdin and process.stdout
        process.stdin.write(b'{"cmd": "end"}\r\n')
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        # Wine cannot cancel a read of a Unix pipe, so requests must end each read instead.
        deadline = time.monotonic() + PATIENCE_SECONDS
        with suppress(BrokenPipeError):
            while process.stdin.write(b'{"cmd": "state"}\n') and process.stdout.readline():
                self.assertLess(time.monotonic(), deadline)
        process.wait(timeout=PATIENCE_SECONDS)
        self.assertIn("1 order, verified", self.sim("check", "b.fray")[0])


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    Sim.programs = build_programs(Path(sys.argv[1]), ["starfray-sim", "small-bot"])
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[2:]] or None
    with wine.session() as Sim.environment:
        result = unittest.TextTestRunner().run(loader.loadTestsFromTestCase(Sim))
    failed = len(result.failures) + len(result.errors)
    print(f"{result.testsRun - failed} passed, {failed} failed")
    return 1 if failed or not result.testsRun else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Tries the manual: its links lead somewhere, its files load, and its commands work.

Usage: examples.py [--slow] BUILD_FOLDER

Each page runs from the top in a folder of its own. A YAML block is saved under the name in its
first comment. In a block with `$ ` prompts, the lines below a command must be in its output.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# These build, install, train or measure, which CI and the benchmark do in their own way.
NEVER = re.compile(r"tools/(play|test|train|bench|screenshots)\.sh|\.ci/run|tools/frames"
                   r"|build/tests|\b(meson|ninja|sudo|cc|man|pkg-config|export)\b")
SLOW = re.compile(r"admiral .*-n \d{3}|counter (?!.*--effort)|answer\.yaml|odds ground|--stock -n")
# Draws one picture and exits, where the real program would wait for a player.
WINDOW = """#!/bin/sh
case "$*" in *--quit* | *--screenshot*) exec "{0}" "$@" ;; esac
exec "{0}" "$@" --screenshot window.png
"""


class Page:
    def __init__(self, folder: Path, build: Path, slow: bool) -> None:
        self.folder, self.slow = folder, slow
        for name in ("assets", "examples", "tools"):
            (folder / name).symlink_to(ROOT / name)
        (folder / "build/ui").mkdir(parents=True)
        (folder / "build/tools").symlink_to(build / "tools")
        self.has_window = (build / "ui/starfray").exists()
        window = folder / "build/ui/starfray"
        window.write_text(WINDOW.format(build / "ui/starfray"))
        window.chmod(0o755)

    def run(self, command: str, typed: str = "") -> subprocess.CompletedProcess[str]:
        path = f"{self.folder}/build/tools:{self.folder}/build/ui:{os.environ['PATH']}"
        settings = {"PATH": path, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
                    "XDG_DATA_HOME": str(self.folder)}
        return subprocess.run(["bash", "-ec", command], cwd=self.folder, input=typed, text=True,
                              env={**os.environ, **settings}, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, check=False)

    def wants(self, line: str) -> bool:
        return not (NEVER.search(line) or (SLOW.search(line) and not self.slow) or
                    (re.search(r"(^|/)starfray ", line) and not self.has_window))

    def try_script(self, script: str) -> list[str]:
        lines = script.replace("\\\n", "").splitlines()
        done = self.run("\n".join(filter(self.wants, lines)))
        return [f"{script}failed with:\n{done.stdout[-500:]}"] if done.returncode else []

    def try_file(self, text: str) -> list[str]:
        named = re.match(r"# (\S+\.yaml)\n", text)
        name = named[1] if named else "example.yaml"
        (self.folder / name).write_text(text)
        return self.try_script(f"starfray-sim check {name}\n")

    def try_transcript(self, text: str) -> list[str]:
        faults = []
        for exchange in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
            command, *lines = exchange.splitlines()
            typed = [line for line in lines if line.startswith('{"cmd"')]
            output = self.run(command, "".join(f"{line}\n" for line in typed)).stdout
            if not set(lines) <= {*output.splitlines(), *typed, "...", ""}:
                faults.append(f"$ {command}\nprints instead:\n{output[:1500]}")
        return faults

    def try_block(self, language: str, text: str) -> list[str]:
        if text.startswith("$ "):
            return self.try_transcript(text)
        if language == "yaml" and re.search(r"^\w", text, re.MULTILINE):
            return self.try_file(text)
        return self.try_script(text) if language == "sh" else []


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> list[str]:
    faults = []
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            faults.append(f"the link to {name}#{anchor} leads nowhere")
    return faults


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    failed = False
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        faults = broken_links(path)
        with tempfile.TemporaryDirectory() as folder:
            page = Page(Path(folder), Path(sys.argv[-1]).resolve(), "--slow" in sys.argv)
            for language, text in BLOCK.findall(path.read_text()):
                faults += page.try_block(language, text)
        for fault in faults:
            print(f"{path.relative_to(ROOT)}: {fault}")
        failed |= bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()

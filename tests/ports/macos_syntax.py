#!/usr/bin/env python3
"""Checks the source against Apple's C headers. It links and runs nothing.

Usage: macos_syntax.py ZIG BUILD_FOLDER

ZIG is the path of the zig program, which comes with those headers. Only they are used, and clang
does the checking. BUILD_FOLDER is a native build with the game, which says how each file compiles.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TREES = [ROOT / "engine", ROOT / "tools", ROOT / "ui"]
SYSTEM_HEADERS = Path("/usr/include")
LIBRARY_HEADERS = ["jansson.h", "jansson_config.h", "utf8proc.h", "yaml.h"]


def gather_library_headers(folder: Path) -> None:
    """Sets them apart from glibc's, and takes out of SDL's configuration what only Linux has."""
    for name in LIBRARY_HEADERS:
        (folder / name).symlink_to(SYSTEM_HEADERS / name)
    configuration = next(SYSTEM_HEADERS.glob("*/SDL2/_real_SDL_config.h"))
    (folder / "SDL2").mkdir()
    (folder / "SDL2" / configuration.name).write_text(
        re.sub(r"#define (HAVE_MALLOC_H|HAVE_IMMINTRIN_H|SDL_VIDEO_DRIVER_\w+) .*", "",
               configuration.read_text(encoding="utf-8")), encoding="utf-8")


def commands_in(build: Path) -> dict[Path, list[str]]:
    """For each source file, the options that choose its dialect, headers and warnings."""
    options: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = (build / entry["file"]).resolve()
        if any(source.is_relative_to(tree) for tree in TREES):
            words = shlex.split(entry["command"])
            options.setdefault(source, [
                word for word in words if re.match(r"-(I|isystem.|D|W|std=)", word)
                and word != f"-isystem{SYSTEM_HEADERS}"])
    return options


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    apple = Path(sys.argv[1]).resolve().parents[1] / "lib/zig/libc/include/any-macos-any"
    if not apple.is_dir():
        sys.exit(f"{apple} is missing: this is not zig 0.13 or later from conda-forge")
    build = Path(sys.argv[2]).resolve()
    commands = commands_in(build)
    if not all(any(source.is_relative_to(tree) for source in commands) for tree in TREES):
        sys.exit(f"{build} is not a build of this source with the game")
    with tempfile.TemporaryDirectory() as libraries, ThreadPoolExecutor(os.cpu_count()) as pool:
        gather_library_headers(Path(libraries))

        def passes(source: Path) -> bool:
            return subprocess.run(
                ["clang", "--target=arm64-apple-macos12", "-fsyntax-only", "-Werror",
                 "-nostdlibinc", "-isystem", apple, "-isystem", libraries, *commands[source],
                 source],
                cwd=build, check=False).returncode == 0

        results = list(pool.map(passes, commands))
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

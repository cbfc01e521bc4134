#!/usr/bin/env python3
"""Checks that a build for another system fights the same battles as the native one.

Usage: determinism.py NATIVE_SIM BUILD_FOLDER RUNNER...

RUNNER starts the other system's programs, as in `wine` or `qemu-aarch64 -L /usr/aarch64-linux-gnu`.
It builds what it needs in BUILD_FOLDER, which must be configured with tests.
"""

import json
import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import wine
from meson_targets import build_programs

SECONDS_FOR_A_PROGRAM = 900
HASH_SUITES = ["test-hashes", "test-armada-hashes", "test-attrition-hashes", "test-ground-hashes"]

# These print estimates too, which show a difference in rounding long before a battle does.
COMMANDS = [
    "odds fleet-action -n 60 --threads 3",
    "odds armada-raid -n 20 --threads 3",
    "odds attrition-outpost -n 20 --threads 3",
    "odds ground-four-squads -n 20 --threads 3",
    "run missile-boats --attacker admiral --defender commodore",
    "campaign",
]


def run(command: list[str], environment: dict[str, str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True,
                          timeout=SECONDS_FOR_A_PROGRAM, check=False)


def failure_of(result: subprocess.CompletedProcess[bytes]) -> str | None:
    said = (result.stdout + result.stderr).decode(errors="replace")[-2000:]
    return f"{result.args} exited with {result.returncode}:\n{said}" if result.returncode else None


def difference(native: bytes, ported: bytes) -> str | None:
    """Compares bytes, so that line ends and the digits of every number count."""
    if not json.loads(native):
        return "the native program printed an empty document"
    for number, (ours, theirs) in enumerate(zip(native.split(b"\n"), ported.split(b"\n")), 1):
        if ours != theirs:
            return f"line {number} is {theirs!r}, and natively {ours!r}"
    return None if native == ported else "the lengths differ"


def main() -> int:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    native_sim, build, runner = sys.argv[1], Path(sys.argv[2]).resolve(), sys.argv[3:]
    programs = build_programs(build, ["starfray-sim", *HASH_SUITES])
    faults: dict[str, str | None] = {}
    with wine.session() if runner[0] == "wine" else nullcontext(dict(os.environ)) as environment:
        environment["CK_FORK"] = "no"
        # With this set, a suite would store what it finds, and pass.
        environment.pop("STARFRAY_REWRITE", None)
        for suite in HASH_SUITES:
            faults[suite] = failure_of(run([*runner, programs[suite]], environment))
        for command in COMMANDS:
            arguments = [*command.split(), "--seed", "7", "--json"]
            native = run([native_sim, *arguments], environment)
            ported = run([*runner, programs["starfray-sim"], *arguments], environment)
            faults[command] = (failure_of(native) or failure_of(ported)
                               or difference(native.stdout, ported.stdout))
    failed = {name: fault for name, fault in faults.items() if fault}
    for name, fault in failed.items():
        print(f"FAILED {name}: {fault}")
    print(f"{len(faults) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

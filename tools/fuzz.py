#!/usr/bin/env python3
"""Fuzzes the readers with the libFuzzer targets of tests/fuzz, and fails if one finds a fault.

The build needs clang, -Dfuzz=true and -Db_sanitize=address,undefined; `.ci/run fuzz` makes one.
Each reader works in BUILD/fuzz/READER, where an input that fails is left as crash-*, leak-*,
oom-* or timeout-*. To try one again, run BUILD/tests/fuzz/fuzz-READER on it in that folder.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SEEDS = ROOT / "tests/fuzz/seeds"
# How many inputs a quick run tries: a few seconds' worth.
QUICK_RUNS = {"scenario": 1000, "design": 1500, "pack": 600, "replay": 400, "protocol": 1500,
              "import": 400, "campaign": 300, "run": 150}


def sim(build: Path, *arguments: str) -> str:
    program = build / "tools/starfray-sim"
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout


def read_all(folder: Path, pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(folder.rglob(pattern))]


def replay_seeds(build: Path, work: Path) -> list[bytes]:
    """Each battle as recorded, and as another engine's, whose lines are not held to a check."""
    seeds = read_all(ROOT / "tests/format-1", "*.fray")
    for battle in ("first-contact", "missile-boats", "bio-raid", "cloak-and-teleport", "relief",
                   "amoeba", "crystal"):
        path = work / "recorded.fray"
        sim(build, "run", battle, "--seed", "1", "--record", str(path))
        seeds.append(path.read_bytes())
        lines = [json.loads(line) for line in path.read_bytes().splitlines()]
        lines[0]["engine"] += 1
        seeds.append("\n".join(json.dumps(line) for line in lines).encode())
        del lines[0]["scenario"]["components"]
        for orders in (2, 12, len(lines) - 2):
            closing = {"orders": orders, "outcome": None}
            kept = lines if orders >= len(lines) - 2 else [*lines[: orders + 1], closing]
            seeds.append("\n".join(json.dumps(line) for line in kept).encode())
    return seeds


def seeds_of(reader: str, build: Path, work: Path) -> list[bytes]:
    if reader == "replay":
        return replay_seeds(build, work)
    if reader == "run":
        return read_all(ROOT / "tests/campaign", "*.json")
    own = read_all(SEEDS, f"{reader}*")
    if reader in ("import", "pack"):
        return own
    if reader == "protocol":
        battles = len(list((ROOT / "assets/scenarios").glob("*.yaml")))
        return [bytes([battle]) + requests for requests in own for battle in range(battles)]
    if reader == "scenario":
        own += read_all(ROOT / "assets/scenarios/challenges", "*.yaml")
    return own + read_all(ROOT / "assets" / f"{reader}s", "*.yaml")


def dictionary(reader: str, build: Path, seeds: list[bytes]) -> str:
    """The fixed tokens, and every word of the seeds and of the catalogue."""
    text = b"\n".join(re.sub(rb"description.*|#.*", b"", seed) for seed in seeds)
    if reader in ("scenario", "design", "pack"):
        text += sim(build, "catalogue", "--json").encode()
    words = sorted(set(re.findall(rb"\b[a-z][a-z0-9_-]{2,40}", text)))
    fixed = (ROOT / "tests/fuzz/tokens.dict").read_text(encoding="utf-8")
    return fixed + "".join(f'"{word.decode()}"\n' for word in words)


def lay_out_pack(work: Path) -> None:
    """The files that a fuzzed pack may name: some of its own, and one that it must not read."""
    shutil.rmtree(work / "pack", ignore_errors=True)
    (work / "pack/art").mkdir(parents=True)
    shutil.copy(SEEDS / "design.yaml", work / "pack/ships.yaml")
    shutil.copy(ROOT / "examples/pack/art/manta.svg", work / "pack/art/a.svg")
    (work / "beyond.yaml").write_text("components: [{id: outsider, like: laser}]\n")
    (work / "pack/link.yaml").symlink_to("../beyond.yaml")


def fuzz(reader: str, build: Path, seconds: int | None) -> bool:
    work = build / "fuzz" / reader
    shutil.rmtree(work / "seeds", ignore_errors=True)
    (work / "seeds").mkdir(parents=True)
    seeds = seeds_of(reader, build, work)
    for number, seed in enumerate(seeds):
        (work / "seeds" / str(number)).write_bytes(seed)
    (work / "words.dict").write_text(dictionary(reader, build, seeds), encoding="utf-8")
    shutil.copy(SEEDS / "design.yaml", work / "ships.yaml")
    if reader == "pack":
        lay_out_pack(work)
    options = ["-dict=words.dict", "-timeout=60", "-rss_limit_mb=1024", "-print_final_stats=1"]
    if seconds:
        # What a long run learns is kept for the next.
        (work / "corpus").mkdir(exist_ok=True)
        options += [f"-max_total_time={seconds}", "-entropic_scale_per_exec_time=1", "corpus"]
    else:
        # Traced comparisons would bring in addresses, which differ from run to run.
        options += [f"-runs={QUICK_RUNS[reader]}", "-seed=1", "-reload=0", "-use_cmp=0"]
    log = work / "log"
    with log.open("wb") as output:
        status = subprocess.run([build / "tests/fuzz" / f"fuzz-{reader}", *options, "seeds"],
                                cwd=work, stdout=output, stderr=output).returncode
    lines = log.read_text(encoding="utf-8", errors="replace").splitlines()
    shown = lines[-80:] if status else [line for line in lines if line.startswith("Done")]
    print(f"{reader}:", "\n".join(shown), flush=True)
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--reader", action="append", choices=QUICK_RUNS, help="default: all")
    parser.add_argument("--seconds", type=int, help="for each; default: a quick, seeded run")
    asked = parser.parse_args()
    passed = [fuzz(reader, asked.build.resolve(), asked.seconds)
              for reader in asked.reader or QUICK_RUNS]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())

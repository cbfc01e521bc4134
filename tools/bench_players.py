"""The computer players and the win chance, each figure beside its target. bench.py runs it."""

import json
import math
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

RELEASE = "1a3a969"
# No tuning has used a seed from here on.
FIRST_SEED = 2_000_000
EXPLOIT_BATTLES = 20_000
# The last two are never used in training.
SCRIPTED = ("charger", "skirmisher", "ambusher", "phalanx", "flanker")
CHANCE_BANDS = ("50-65%", "65-80%", "80-95%", "95-100%")


def verdict(name: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"{name:<50}{figure:>18}   {target}{'' if met else '   MISSED'}".rstrip(), flush=True)


def at_most(name: str, share: float, limit: float) -> None:
    verdict(name, f"{share:.1%}", f"at most {limit:.0%}", share <= limit)


def released_library(build: Path) -> Path:
    """Builds the last release from the repository's history, once."""
    source = build / "release"
    library = source / "build/engine/libstarfray.so.0.1.0"
    if library.exists():
        return library
    print(f"Building release {RELEASE}", file=sys.stderr)
    source.mkdir(exist_ok=True)
    repository = Path(__file__).resolve().parent.parent
    for command in (["git", "-C", str(repository), "archive", "-o", f"{source}/all.tar", RELEASE],
                    ["tar", "-xf", "all.tar"],
                    ["meson", "setup", "build", "-Dui=disabled", "-Dtests=disabled"],
                    ["ninja", "-C", "build", f"engine/{library.name}"]):
        if subprocess.run(command, cwd=source, stdout=subprocess.DEVNULL, check=False).returncode:
            sys.exit("The league needs a clone of the repository with its history.")
    return library


@dataclass
class League:
    build: Path
    battles: int

    def play(self, first: str, second: str, *options: object, share: float = 1) -> Any:
        battles = max(2 * round(self.battles * share / 2), 2)
        release = ["--release", released_library(self.build)] if "released" in second else []
        command = [self.build / "tools/players/league", first, second, "--battles", battles,
                   "--seed", FIRST_SEED, *release, *options]
        done = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, check=True)
        return json.loads(done.stdout)

    def with_margin(self, score: float) -> str:
        """The margin is at 95%."""
        return f"{score:.1%} ±{196 * math.sqrt(score * (1 - score) / self.battles):.1f}"

    def needs(self, first: str, second: str, least: float, name: str = "",
              *options: object) -> None:
        score = self.play(first, second, *options)["score"]
        verdict(name or f"Against the {second.replace('-', ' ')}", self.with_margin(score),
                f"at least {least:.0%}", score >= least)


def commodore_scores(league: League) -> None:
    league.needs("commodore", "released-captain", 0.85)
    league.needs("commodore", "released-admiral", 0.65)


def admiral_scores(league: League) -> None:
    league.needs("admiral", "released-admiral", 0.75)
    league.needs("admiral", "commodore", 0.70)
    for other in ("released-cadet", "released-captain", *SCRIPTED):
        league.needs("admiral", other, 0.85)


def effort(league: League) -> None:
    league.needs("admiral:4", "admiral", 0.58, "Four times the effort, against the default")


def exploit(league: League) -> None:
    score = league.play("commodore", "admiral", "--exploit", EXPLOIT_BATTLES)["score"]
    verdict(f"Weights tuned against it for {EXPLOIT_BATTLES:,} battles", league.with_margin(score),
            "under 35%", score < 0.35)


def worth_in_ships(league: League, player: str) -> float:
    """How many percent more ships the captain needs to score a half against a player."""
    step = 20
    extra, score = 0, 1.0
    while score > 0.5:
        before = score
        extra += step
        score = league.play(player, "captain", "--extra", extra, share=0.4)["score"]
    if extra == step:
        before = league.play(player, "captain", share=0.4)["score"]
    return float(extra - step * (0.5 - score) / (before - score))


def against_level_below(league: League, player: str, below: str) -> None:
    sieges = league.play(player, below, "--fleets", "siege")
    # The same sieges, with the lower level on both sides.
    even = league.play(below, below, "--fleets", "siege", share=0.5)
    attacking = (even["as_attacker"] + 1 - even["as_defender"]) / 2
    for role, own in (("attacker", attacking), ("defender", 1 - attacking)):
        score = sieges[f"as_{role}"]
        verdict(f"The {player} as {role} in sieges", f"{score:.1%}",
                f"at least the {below}'s {own:.1%}", score >= own)
    league.needs(player, below, 0.5, f"The {player} with unequal fleets", "--fleets", "unequal")
    league.needs(player, below, 0.5, f"The {player} with retreat allowed", "--retreat")
    verdict(f"The {player}'s worth against the captain",
            f"{worth_in_ships(league, player):.0f}% more ships")


def win_chance(seen: Any) -> None:
    for name, band in zip(CHANCE_BANDS, seen["bands"]):
        verdict(f"Favourites at {name} ({band['positions']:,} rounds)",
                f"{band['foretold']:.1%}, {band['scored']:.1%}",
                "shown and scored within 8 points", abs(band["foretold"] - band["scored"]) <= 0.08)
    verdict("Brier score at round 3", f"{seen['brier']:.3f}", "under 0.22", seen["brier"] < 0.22)


def watching(league: League) -> None:
    print("Between commodores")
    win_chance(league.play("commodore", "commodore", "--chance"))
    print("Between admirals")
    seen = league.play("admiral", "admiral", "--chance")
    win_chance(seen)
    verdict("Change in a turn that rolls no dice", f"{100 * seen['quiet_change']:.1f} points",
            "under 5", seen["quiet_change"] < 0.05)
    at_most("At the round limit", seen["limit"], 0.03)
    at_most("With five rounds' lull", seen["lull"], 0.10)
    verdict("With no damage in the first eight rounds", f"{seen['slow_start']:.1%}")
    at_most("With a stack that dithers", seen["dithering"], 0.05)
    fair = league.play("admiral", "admiral", "--fleets", "fair", "--retreat", share=0.4)
    at_most("With a flight in round 1 of `random --fair`", fair["early_flight"], 0.05)

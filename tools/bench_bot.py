"""The example bot's score in the arena, beside its target. bench.py runs it."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

from bench_players import FIRST_SEED, verdict

BOT = Path(__file__).resolve().parent / "example_bot.py"
TARGET = 0.65


def example_bot(build: Path, pairs: int = 100) -> None:
    """A pair takes some four seconds of one core."""
    command = [build / "tools/starfray-sim", "arena",
               f"bot:{shlex.join([sys.executable, str(BOT)])}", "captain",
               "--pairs", pairs, "--seed", FIRST_SEED, "--json"]
    done = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, check=True)
    arena = json.loads(done.stdout)
    score = arena["score"]
    verdict(f"The example bot against the captain ({arena['pairs']} pairs)",
            f"{score['mean']:.1%} ({score['low']:.0%}-{score['high']:.0%})",
            f"at least {TARGET:.0%}", score["mean"] >= TARGET)
    forfeits = arena["forfeits"][0]["battles"] if "forfeits" in arena else 0
    verdict("Battles that it forfeited", str(forfeits), "none", forfeits == 0)

"""The campaign's balance. bench.py runs it."""

from typing import Any, Callable, Sequence

from bench_players import verdict

# No tuning has used a seed from here on.
FIRST_SEED = 9_000_000
RUNS, RUNS_FOR_A_RACE = 200, 50
RACES = ("human", "alkari", "bulrathi", "darlok", "klackon", "meklar", "mrrshan", "psilon",
         "sakkra", "silicoid")

# Runs starfray-sim, and gives its output, its seconds and its CPU seconds.
Sim = Callable[[Sequence[object]], Any]


def play(sim: Sim, *flags: object, runs: int = RUNS, seed: int = FIRST_SEED) -> Any:
    return sim(["campaign", "--seed", seed, "-n", runs, "--json", *flags])


def between(name: str, share: float, low: float, high: float) -> None:
    verdict(name, f"{share:.1%}", f"{low:.0%} to {high:.0%}", low <= share <= high)


def wins(done: Any) -> float:
    return float(done.document()["won"]["p"])


def balance(sim: Sim) -> None:
    done = play(sim)
    normal = done.document()
    between("Adaptive wins on easy", wins(play(sim, "--difficulty", "easy")), 0.75, 1)
    between("Adaptive wins on normal", wins(done), 0.35, 0.65)
    between("Adaptive wins on hard", wins(play(sim, "--difficulty", "hard")), 0.05, 0.3)
    between("Blind wins on normal", wins(play(sim, "--policy", "blind")), 0, wins(done) - 0.15)
    between("Static wins on normal", wins(play(sim, "--policy", "static")), 0, 0.1)
    for race in RACES:
        between(f"Adaptive wins on normal as {race}",
                wins(play(sim, "--race", race, runs=RUNS_FOR_A_RACE, seed=FIRST_SEED + RUNS)),
                0.2, 0.8)
    won = max(RUNS - sum(normal["defeats"]), 1)
    for kind, count in normal["wins_by"].items():
        between(f"Wins whose last fleet is mostly {kind}", count / won, 0, 0.7)
    between("Battles that cost a tenth of the fleet", normal["costly_battles"], 0.5, 1)
    for number, count in enumerate(normal["defeats"], 1):
        between(f"Defeats in sector {number}", count / max(RUNS - won, 1), 0, 0.6)
    verdict("Rounds of the median battle", str(normal["median_rounds"]), "at most 12",
            normal["median_rounds"] <= 12)
    verdict("Battles of a run, on average", f"{normal['mean_battles']:.1f}", "12 to 15",
            12 <= normal["mean_battles"] <= 15)
    seconds = done.cpu_seconds / RUNS
    verdict("CPU seconds of a run, on average", f"{seconds:.2f}", "at most 3", seconds <= 3)

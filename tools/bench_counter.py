"""How well the answers of `counter` hold. bench.py runs it."""

import statistics
from pathlib import Path
from typing import Any, Callable, Sequence

from bench_players import verdict

# No tuning has used a seed from here on.
FIRST_SEED = 4_000_000
BATTLES = {"cadet": 400, "captain": 400, "commodore": 400, "admiral": 100}
SHORT_BUDGET = 0.7

# Runs starfray-sim, and gives its output, its seconds and its CPU seconds.
Sim = Callable[[Sequence[object]], Any]


def draw_defender(sim: Sim, scratch: Path, number: int) -> Path:
    """Every other one has a colony."""
    path = scratch / "defender.yaml"
    colony = ["--colony"] if number % 2 else []
    path.write_text(sim(["random", "--seed", FIRST_SEED + number, *colony]).output)
    return path


def worst_result(sim: Sim, answer: Path) -> tuple[float, str]:
    """Measured apart from the search's own report, on other seeds."""
    return min((sim(["odds", answer, "--attacker", "commodore", "--defender", enemy, "-n", battles,
                     "--seed", FIRST_SEED, "--json"]).document()["attacker_win"]["p"], enemy)
               for enemy, battles in BATTLES.items())


def at_equal_cost(sim: Sim, scratch: Path, defenders: int) -> None:
    answer = scratch / "answer.yaml"
    worst, runs = [], []
    for number in range(defenders):
        runs.append(sim(["counter", draw_defender(sim, scratch, number), "--seed", 1,
                         "--threads", 2, "-o", answer]))
        wins, enemy = worst_result(sim, answer)
        worst.append(wins)
        verdict(f"Seed {FIRST_SEED + number:,}, against the {enemy}", f"{wins:.1%}",
                f"{runs[-1].seconds:.1f} s, {runs[-1].cpu_seconds:.1f} s of CPU")
    mean, poor = statistics.fmean(worst), sum(wins < 0.7 for wins in worst)
    verdict("The mean of the worst results", f"{mean:.1%}", "at least 90%", mean >= 0.9)
    verdict("Answers under 70%", str(poor), "at most 2 of 40", poor <= defenders / 20)
    seconds = [run.seconds for run in runs]
    verdict("Seconds on two threads: mean, worst",
            f"{statistics.fmean(seconds):.1f}, {max(seconds):.1f}", "under 30", max(seconds) < 30)


def on_a_short_budget(sim: Sim, scratch: Path, defenders: int) -> None:
    answer = scratch / "answer.yaml"
    steady = 0
    for number in range(defenders):
        defender = draw_defender(sim, scratch, number)
        cost = sim(["counter", defender, "--effort", 0.001, "-n", 1, "--json"]).document()["budget"]
        results = []
        for seed in (1, 2, 3):
            sim(["counter", defender, "--seed", seed, "--budget", int(SHORT_BUDGET * cost),
                 "-o", answer])
            results.append(worst_result(sim, answer)[0])
        steady += max(results) - min(results) <= 0.15 + 1e-9
        verdict(f"Seed {FIRST_SEED + number:,}", ", ".join(f"{wins:.0%}" for wins in results))
    verdict("Three seeds within 15 points", f"{steady} of {defenders}", "nine in ten",
            steady >= 0.9 * defenders)

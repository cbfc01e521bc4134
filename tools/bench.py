"""Measures the speed and memory of Starfray. Run it through bench.sh, which builds first."""

import argparse
import json
import os
import re
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, NamedTuple, Sequence

import bench_armada
import bench_bot
import bench_campaign
import bench_counter
import bench_ground
import bench_players
import bench_stopping


class Baseline(NamedTuple):
    """A battle in 1oom 1.11.8, with its Classic AI on both sides, and our own budget."""

    rounds: float
    turns: int
    rate: int
    instructions: int
    budget: int


WORKLOADS = {
    "duel": Baseline(22.0, 43, 11_900, 810_000, 270_000),
    "line": Baseline(20.1, 104, 2_240, 3_315_000, 1_100_000),
    "siege": Baseline(9.6, 42, 10_400, 863_000, 290_000),
    "swarm": Baseline(6.0, 12, 1_680, 2_388_000, 240_000),
}
# Captains with retreat allowed: the budget for line.yaml, and release 0.1.0's figures on the random
# fleets of these seeds.
LINE_WITH_RETREAT = 1_200_000
RETREAT_SEEDS = range(500_001, 500_401)
RELEASED_INSTRUCTIONS_A_TURN = 28_860
RELEASED_COST_LOST = 4_893
REVIEW_SEED = 5_000_001
FAIR_SEEDS = range(600_001, 600_101)
# Attacking ships, the defence, and the exact chances that the attacker and the defender win.
ATTRITION = {
    "1 v 1": (1, "fleets: {ships: 1}", 1 / 3, 1 / 3),
    "2 v 1": (2, "fleets: {ships: 1}", 21 / 23, 2 / 23),
    "3 v 2": (3, "fleets: {ships: 2}", 77 / 93, 26 / 155),
    "10 v 10": (10, "fleets: {ships: 10}", 0.429219689, 0.429219689),
    "1 on 1": (1, "garrison: 1", 1 / 4, 3 / 8),
    "2 on 1": (2, "garrison: 1", 35 / 39, 4 / 39),
    "3 on 2": (3, "garrison: 2", 16493 / 22344, 22891 / 89376),
    "20 on 15": (20, "garrison: 15", 0.444079519, 0.555920479),
}
COUNTED_BATTLES = 500
# A run counts as undisturbed if each of its threads had this much of a core.
QUIET = 0.95


class Run(NamedTuple):
    output: str
    seconds: float
    cpu_seconds: float

    def document(self) -> Any:
        return json.loads(self.output)

    def cores(self) -> float:
        return self.cpu_seconds / self.seconds


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def workload(name: str) -> Path:
    return Path(__file__).parent / "workloads" / f"{name}.yaml"


def odds(scenario: Path, battles: int, threads: int = 1) -> list[object]:
    return ["odds", scenario, "-n", battles, "--threads", threads, "--json"]


def captains(scenario: Path, battles: int, threads: int = 1) -> list[object]:
    """Naming a player keeps `odds` from sampling other players too."""
    return [*odds(scenario, battles, threads), "--attacker", "captain"]


@dataclass
class Bench:
    build: Path
    scratch: Path
    repeats: int
    fleets: int
    peer: list[str]
    league: bench_players.League

    def run(self, arguments: Sequence[object], under: Sequence[object] = ()) -> Run:
        command = [str(word) for word in (*under, self.build / "tools/starfray-sim", *arguments)]
        started, cpu = time.monotonic(), cpu_of_children()
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
        return Run(done.stdout, time.monotonic() - started, cpu_of_children() - cpu)

    def count(self, arguments: Sequence[object], within: str = "") -> int:
        """Instructions of a whole run, or of its calls of the function `within`."""
        profile = self.scratch / "profile"
        self.run(arguments, ["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile}",
                             *([f"--toggle-collect={within}"] if within else [])])
        return int(re.findall(r"^totals: (\d+)", profile.read_text(), re.MULTILINE)[0])

    def instructions(self, scenario: Path) -> int:
        """For a battle. A run of one battle is subtracted, which takes out the start-up."""
        whole = self.count(odds(scenario, COUNTED_BATTLES + 1))
        return (whole - self.count(odds(scenario, 1))) // COUNTED_BATTLES

    def with_retreat(self, name: str) -> Path:
        """A copy of a workload in which both sides may retreat."""
        copy = self.scratch / f"{name}-with-retreat.yaml"
        copy.write_text(workload(name).read_text().replace("retreat: never", "retreat: allowed"))
        return copy

    def random(self, seed: int) -> Path:
        scenario = self.scratch / "random.yaml"
        scenario.write_text(self.run(["random", "--seed", seed]).output)
        return scenario

    def peak_kilobytes(self, arguments: Sequence[object]) -> int:
        report = self.scratch / "peak"
        self.run(arguments, ["/usr/bin/time", "--format=%M", f"--output={report}"])
        return int(report.read_text())


def row(*cells: object) -> None:
    texts = [f"{cell:,}" if isinstance(cell, int) else
             f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells]
    print(f"{texts[0]:<10}" + "".join(f"{text:>13}" for text in texts[1:]), flush=True)


def instructions(bench: Bench) -> None:
    """Instructions a battle on one thread, beside 1oom's"""
    row("", "Ours", "Budget", "1oom", "1oom / ours", "Rounds", "Stack turns")
    for name, peer in WORKLOADS.items():
        ours = bench.instructions(workload(name))
        fought = bench.run(odds(workload(name), COUNTED_BATTLES + 1)).document()
        row(name, ours, peer.budget, peer.instructions, peer.instructions / ours,
            f"{fought['mean_rounds']:.1f} ({peer.rounds})",
            f"{fought['mean_turns']:.0f} ({peer.turns})",
            *(["OVER BUDGET"] if ours > peer.budget else []))
    print("1oom's rounds and turns are in brackets. With retreat allowed:")
    for name, peer in WORKLOADS.items():
        ours = bench.instructions(bench.with_retreat(name))
        fought = bench.run(odds(bench.with_retreat(name), COUNTED_BATTLES + 1)).document()
        row(name, ours, "", "", peer.instructions / ours, fought["mean_rounds"],
            round(fought["mean_turns"]))


def speed(bench: Bench) -> None:
    """Battles a second of one core's time, at best"""
    row("", "No retreat", "With retreat", "1oom")
    for name, peer in WORKLOADS.items():
        battles = 2 * peer.rate
        best = [min(bench.run(captains(path, battles)).cpu_seconds for _ in range(bench.repeats))
                for path in (workload(name), bench.with_retreat(name))]
        row(name, round(battles / best[0]), round(battles / best[1]), peer.rate)
    print("1oom's figures were measured on an AMD EPYC, and not here.")


def retreat(bench: Bench) -> None:
    """Captains that may retreat: instructions on line.yaml and on random fleets, and BC lost"""
    def judge(name: str, ours: int, most: int, released: object = "") -> None:
        row(name, ours, most, released, *(["MISSED"] if ours > most else []))

    battles = 25
    row("", "Ours", "At most", "0.1.0")
    judge("line", bench.instructions(bench.with_retreat("line")), LINE_WITH_RETREAT)
    judge("no retreat", bench.instructions(workload("line")), WORKLOADS["line"].budget)
    counted, turns, losses = 0, 0.0, []
    for place, seed in enumerate(RETREAT_SEEDS):
        arguments = odds(bench.random(seed), battles)
        fought = bench.run(arguments).document()
        losses.append(sum(fought[side]["cost_lost"]["mean"] for side in ("attacker", "defender")))
        if place % 10 == 0:
            counted += bench.count(arguments, within="fray_battle_play")
            turns += fought["mean_turns"] * battles
    judge("a turn", round(counted / turns), RELEASED_INSTRUCTIONS_A_TURN // 2,
          RELEASED_INSTRUCTIONS_A_TURN)
    judge("BC lost", round(statistics.fmean(losses)), RELEASED_COST_LOST, RELEASED_COST_LOST)
    print(f"BC lost is for both sides in a battle, over {battles} battles of each of "
          f"{len(RETREAT_SEEDS)} random scenarios.\nInstructions a stack turn are for every tenth.")


def fair(bench: Bench) -> None:
    """random --fair: how many battles are within 25-75% between commodores, and its CPU time"""
    battles = 100
    scenario = bench.scratch / "fair.yaml"
    row("", "Close, %", "At least", "At limit, %", "Mean s", "Worst s", "At most")
    for flag in ("", "--colony", "--mirror"):
        close, at_limit, seconds = [], [], []
        for seed in FAIR_SEEDS:
            drawn = bench.run(["random", "--fair", "--seed", seed, *flag.split()])
            scenario.write_text(drawn.output)
            fought = bench.run([*odds(scenario, battles), "--attacker", "commodore",
                                "--defender", "commodore"]).document()
            close.append(100 * (0.25 <= fought["attacker_win"]["p"] <= 0.75))
            at_limit.append(100 * fought["turn_limit"])
            seconds.append(drawn.cpu_seconds)
        missed = statistics.fmean(close) < 80 or max(seconds) >= 0.2
        row(flag or "Open space", statistics.fmean(close), 80, statistics.fmean(at_limit),
            f"{statistics.fmean(seconds):.3f}", f"{max(seconds):.3f}", 0.2,
            *(["MISSED"] if missed else []))
    print(f"Each row is {len(FAIR_SEEDS)} scenarios, of {battles} battles each.")


def threads(bench: Bench) -> None:
    """Two threads against one on line.yaml, the best of interleaved runs"""
    battles = 5000
    runs = [bench.run(captains(workload("line"), battles, count))
            for count in [1, 2] * bench.repeats]
    one, two = (min(runs[first::2], key=lambda run: run.seconds) for first in (0, 1))
    row("Threads", "Battles/s", "Cores used")
    row("1", round(battles / one.seconds), f"{one.cores():.2f}")
    row("2", round(battles / two.seconds), f"{two.cores():.2f}")
    print(f"Two threads give {one.seconds / two.seconds:.2f} times one; the aim is 1.8.")
    if one.cores() < QUIET or two.cores() < 2 * QUIET:
        print(f"The runs never had their cores to themselves (load {os.getloadavg()[0]:.1f} on "
              f"{os.cpu_count()} cores), so that ratio may say more of the machine than of us.")


def ships(bench: Bench) -> None:
    """Ten times the ships and bases: instructions a battle, and peak kB"""
    row("", "Before", "Tenfold", "Ratio", "kB before", "kB tenfold")
    for name in WORKLOADS:
        tenfold = bench.scratch / "tenfold.yaml"
        tenfold.write_text(re.sub(r"(- count|bases): \d+", r"\g<0>0", workload(name).read_text()))
        few, many = (bench.instructions(path) for path in (workload(name), tenfold))
        row(name, few, many, many / few,
            *(bench.peak_kilobytes(captains(path, 1000)) for path in (workload(name), tenfold)))


def memory(bench: Bench) -> None:
    """Peak memory by the number of battles, for swarm.yaml on two threads"""
    row("Battles", "kB")
    for battles in (1000, 1_000_000):
        row(f"{battles:,}", bench.peak_kilobytes(captains(workload("swarm"), battles, 2)))


def counter(bench: Bench) -> None:
    """The worst result of counter's answer against the four players, at equal cost"""
    bench_counter.at_equal_cost(bench.run, bench.scratch, bench.fleets)


def steadiness(bench: Bench) -> None:
    """The same from three seeds, on 70% of the budget, for a quarter of the defenders"""
    bench_counter.on_a_short_budget(bench.run, bench.scratch, max(bench.fleets // 4, 1))


def campaign(bench: Bench) -> None:
    """The campaign's balance, over 200 runs of each policy and difficulty, and 50 of each race"""
    bench_campaign.balance(bench.run)


def bot(bench: Bench) -> None:
    """The example bot's score against the captain"""
    bench_bot.example_bot(bench.build)


def review(bench: Bench) -> None:
    """How often the review accuses good play and finds planted blunders, and its CPU time"""
    target = "tools/players/review_benchmark"
    subprocess.run(["ninja", "-C", str(bench.build), target], stdout=sys.stderr, check=True)
    subprocess.run([bench.build / target, str(REVIEW_SEED), "2"], check=True)


def commodore(bench: Bench) -> None:
    """The commodore's instructions a turn beside the captain's, and its scores"""
    battles = 100
    on_line: list[float] = []
    on_mirrors: list[float] = []
    for player in ("commodore", "captain"):
        line = [*odds(workload("line"), battles), "--attacker", player, "--defender", player]
        turns = bench.run(line).document()["mean_turns"] * battles
        on_line.append(bench.count(line, within="fray_battle_play") / turns)
        # The arena fights each of the league's battles twice.
        mirrors = ["arena", player, player, "-n", battles, "--seed", bench_players.FIRST_SEED]
        turns = bench_players.League(bench.build, battles).play(player, player)["turns"] * battles
        on_mirrors.append(bench.count(mirrors, within="fray_battle_play") / (2 * turns))
    for name, (ours, captains) in (("line.yaml", on_line), ("mirror fleets", on_mirrors)):
        bench_players.verdict(f"A turn of {name}: {ours:,.0f} and {captains:,.0f}",
                              f"{ours / captains:.2f} times", "at most 3", ours <= 3 * captains)
    bench_players.commodore_scores(bench.league)


def admiral(bench: Bench) -> None:
    """The admiral's thinking on line.yaml with retreat allowed, with an admiral on each side"""
    battles = 10
    run = bench.run([*odds(bench.with_retreat("line"), battles), "--attacker", "admiral",
                     "--defender", "admiral"])
    milliseconds = 1000 * run.cpu_seconds / (run.document()["mean_turns"] * battles)
    bench_players.verdict("CPU time a turn", f"{milliseconds:.1f} ms", "at most 25",
                          milliseconds <= 25)


def league(bench: Bench) -> None:
    """The admiral's score against each member of the league"""
    bench_players.admiral_scores(bench.league)


def effort(bench: Bench) -> None:
    """What the admiral gains by thinking longer"""
    bench_players.effort(bench.league)


def exploit(bench: Bench) -> None:
    """A commodore tuned against the admiral at a tenth of its effort, against it at the default"""
    bench_players.exploit(bench.league)


def roles(bench: Bench) -> None:
    """The commodore and the admiral against the level below, in other kinds of battle"""
    bench_players.against_level_below(bench.league, "commodore", "captain")
    bench_players.against_level_below(bench.league, "admiral", "commodore")


def watching(bench: Bench) -> None:
    """How well the win chance foretells a result, and whether battles are worth watching"""
    bench_players.watching(bench.league)


def measure(bench: Bench, command: Sequence[object], given: str) -> tuple[float, float]:
    """CPU seconds and peak resident MB of a whole process, whose output is thrown away."""
    report = bench.scratch / "peak"
    words = [str(word) for word in command]
    cpu = cpu_of_children()
    done = subprocess.run(["/usr/bin/time", "--format=%M", f"--output={report}", *words],
                          input=given, stdout=subprocess.DEVNULL, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{shlex.join(words)} failed")
    return cpu_of_children() - cpu, int(report.read_text()) * 1024 / 1e6


def armada(bench: Bench) -> None:
    """Armada battles on one thread, the best of runs interleaved with any --peer's"""
    row("", "us a battle", "Peak MB", "At most",
        *(["Peer's us", "Peer's MB", "Peer / ours", "At least"] if bench.peer else []))
    for name, load in bench_armada.WORKLOADS.items():
        path = workload(f"armada-{name}")
        commands = [[bench.build / "tools/starfray-sim", *odds(path, load.battles)]]
        given = ""
        if bench.peer:
            commands.append([*bench.peer, 1, load.battles])
            fought = bench.run(["run", path, "--json"]).document()
            given = bench_armada.peer_input(fought["report"]["opening"])
        runs = [[measure(bench, command, given) for command in commands]
                for _ in range(bench.repeats)]
        times = [1e6 * min(cpu for cpu, _ in engine) / load.battles for engine in zip(*runs)]
        peaks = [max(peak for _, peak in engine) for engine in zip(*runs)]
        cells: list[object] = [round(times[0]), peaks[0], load.megabytes or "-"]
        missed = load.megabytes is not None and peaks[0] > load.megabytes
        if bench.peer:
            cells += [round(times[1]), peaks[1], times[1] / times[0], load.times_the_peer]
            missed |= times[1] < load.times_the_peer * times[0]
        row(name, *cells, *(["MISSED"] if missed else []))


def attrition(bench: Bench) -> None:
    """Fleet battles (v) and assaults (on): battles a second, and the gap from exact odds"""
    battles = 1_000_000
    scenario = bench.scratch / "attrition.yaml"
    row("", "Battles/s", "Gap, points")
    gaps = []
    for name, (attackers, defence, wins, losses) in ATTRITION.items():
        scenario.write_text(f"model: attrition\nseed: 1\ndefender: {{{defence}}}\n"
                            f"attacker: {{fleets: {{ships: {attackers}}}}}\n")
        runs = [bench.run(odds(scenario, battles)) for _ in range(bench.repeats)]
        exact = {"attacker_win": wins, "defender_win": losses, "draw": 1 - wins - losses}
        gaps.append(100 * max(abs(runs[0].document()[key]["p"] - p) for key, p in exact.items()))
        row(name, round(battles / min(run.cpu_seconds for run in runs)), f"{gaps[-1]:.3f}")
    print(f"The largest gap is {max(gaps):.3f} percentage points; "
          f"one standard error is up to {50 / battles ** 0.5:.3f}.")


def ground(bench: Bench) -> None:
    """Steps of the ground model a second of one core's time, at best"""
    def best(arguments: Sequence[object]) -> Run:
        return min((bench.run(arguments) for _ in range(bench.repeats)),
                   key=lambda run: run.cpu_seconds)

    def field(text: str, steps: int) -> Path:
        path = bench.scratch / "field.yaml"
        path.write_text(f"{text}seed: 1\nrules: {{max_steps: {steps}}}\n")
        return path

    row("", "Steps timed", "Steps/s", "Aim")
    battles = 1000
    army = bench.run(["scenarios", "ground-grand-army"]).output
    for name, size in (("192 v 30", ""), ("on 1024", "size: [1024, 1024]\n")):
        run = best(odds(field(army + size, 2000), battles))
        steps = round(run.document()["mean_rounds"] * battles)
        row(name, steps, round(steps / run.cpu_seconds), 20_000)
    # A scatter soon gathers into squads, so its first step is also timed by itself. A run of one
    # step is subtracted, which takes out the loading.
    for layout in (bench_ground.squads, bench_ground.scatter):
        text = layout()
        start = best(odds(field(text, 1), 1)).cpu_seconds
        for steps, battles in ((1, 51), (100, 1)):
            run = best(odds(field(text, steps), battles))
            timed = round(run.document()["mean_rounds"] * run.document()["battles"]) - 1
            row(layout.__name__, "The first" if steps == 1 else f"2 to {timed + 1}",
                round(timed / (run.cpu_seconds - start)), 30)


def frames(bench: Bench) -> None:
    """The window's time for a frame"""
    ninja, target = ["ninja", "-C", str(bench.build)], "tools/window/frame_benchmark"
    if subprocess.run([*ninja, "-t", "query", target], capture_output=True, check=False).returncode:
        print("This build has no window.")
        return
    subprocess.run([*ninja, target], stdout=sys.stderr, check=True)
    subprocess.run([bench.build / target], check=True)


def stopping(bench: Bench) -> None:
    """Seconds from a signal to the exit, at worst, in the middle of the slowest legal inputs"""
    game = ["ninja", "-C", str(bench.build), "ui/starfray"]
    has_window = subprocess.run(game, capture_output=True, check=False).returncode == 0
    bench_stopping.write_inputs(bench.build, bench.scratch)
    worst = 0.0
    for command in bench_stopping.SIM + (bench_stopping.GAME if has_window else []):
        seconds = max(bench_stopping.time_to_stop(bench.build, bench.scratch, command, delay)
                      for delay in bench_stopping.DELAYS[:bench.repeats])
        print(f"{seconds:6.2f}  {command}", flush=True)
        worst = max(worst, seconds)
    print(f"The worst is {worst:.2f} s; the aim is under 1.")


# The sections that the name `players` stands for. Only the last three run by default, as the rest
# take most of an hour.
PLAYERS = (commodore, league, effort, exploit, roles, watching, admiral, fair, retreat)
# These are slow too, and the name `lab` stands for them.
LAB = (counter, steadiness, bot, review)
USUAL = (instructions, speed, retreat, fair, threads, ships, memory, admiral, armada,
         attrition, ground, frames, stopping)
GROUPS: dict[str, Sequence[Callable[[Bench], None]]] = {"players": PLAYERS, "lab": LAB}
SECTIONS: dict[str, Callable[[Bench], None]] = {
    section.__name__: section for section in USUAL + PLAYERS + LAB + (campaign,)
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="bench.sh", formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="sections:\n" + "\n".join(f"  {name:<14}{section.__doc__}"
                                         for name, section in SECTIONS.items()))
    parser.add_argument("sections", nargs="*", metavar="SECTION",
                        help="`players` and `lab` stand for all that measure the computer players "
                             "and the lab's advice; by default, all but the slow ones among those")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--repeats", type=int, default=5, metavar="N",
                        help="runs of each timing, of which the best counts (5)")
    parser.add_argument("--fleets", type=int, default=40, metavar="N",
                        help="random fleets to counter (40)")
    parser.add_argument("--battles", type=int, default=1000, metavar="N",
                        help="battles for a score in the league (1000)")
    parser.add_argument("--peer", type=shlex.split, default=[], metavar="COMMAND",
                        help="an engine to time beside the armada model")
    asked = parser.parse_intermixed_args()
    names: list[str] = []
    for name in asked.sections or [section.__name__ for section in USUAL]:
        if name not in (*SECTIONS, *GROUPS):
            parser.error(f"no section '{name}'; choose from {', '.join((*SECTIONS, *GROUPS))}")
        names += [section.__name__ for section in GROUPS[name]] if name in GROUPS else [name]
    if min(asked.repeats, asked.fleets, asked.battles) < 1:
        parser.error("--repeats, --fleets and --battles must be at least 1")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(asked.build, Path(scratch), asked.repeats, asked.fleets, asked.peer,
                      bench_players.League(asked.build.resolve(), asked.battles))
        for name in names:
            print(f"\n== {name}: {SECTIONS[name].__doc__}", flush=True)
            SECTIONS[name](bench)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)

"""The slowest legal inputs, and the time that each program takes to answer a signal in them."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

# Seconds into a run, which differ so that the signal finds it at different work.
DELAYS = [1.3, 0.4, 5.1, 2.2, 0.8]
GIVE_UP = 20

SIM = [f"tools/starfray-sim {arguments}" for arguments in (
    "odds volleys.yaml",
    "odds volleys.yaml --threads 256",
    "odds wide-dice.yaml",
    "odds crowd.json --attacker admiral --defender admiral",
    "odds ground.yaml",
    "odds armada.yaml",
    "odds attrition.yaml",
    "counter volleys.yaml",
    "counter crowd.json --effort 1000",
    "tournament designs.yaml --budget 1e8",
    "arena admiral admiral crowd.json --effort 1000",
    "serve volleys.yaml --attacker captain --defender captain --record served.fray",
    "serve crowd.json --attacker admiral --defender admiral --record served.fray",
    "run volleys.yaml",
    "replay long.fray",
)]
GAME = [f"ui/starfray {arguments} --mute --watch --speed instant" for arguments in (
    "volleys.yaml",
    "wide-dice.yaml",
    "crowd.json --attacker admiral --defender admiral",
    "ground.yaml",
    "armada.yaml",
    "attrition.yaml",
    "most-orders.json",
    "long.fray",
)]


def crowd() -> str:
    """Six stacks of 30,000 a side, for which the admiral looks ahead once they have thinned."""
    designs = ["Fighter", "Destroyer", "Bomber", "Fighter", "Destroyer", "Fighter"]
    side = {"retreat": "never", "stacks": [{"design": name, "count": 30000} for name in designs]}
    return json.dumps({"seed": 1, "attacker": side, "defender": side})


def most_orders() -> str:
    """A battle of some 60,000 orders, all of which a quit has to store."""
    weapons = ["laser", "heavy-laser", "gatling-laser", "ion-cannon"]
    stack = {"count": 1000, "design": {"name": "Tank", "hull": "tank", "weapons": weapons}}
    side = {"retreat": "never", "stacks": [stack] * 6}
    return json.dumps({"seed": 1, "rules": {"max_rounds": 1000}, "attacker": side, "defender": side,
                       "components": [{"id": "tank", "like": "huge", "hit_points": 1000000}]})


def ground() -> str:
    """Nearly the most droids and jedi that may all be in range of each other."""
    droids = [[0, 400 + 2 * row, 1000, 1] for row in range(99)]
    return ("model: ground\nseed: 1\nsize: [1024, 1024]\nrules: {k2: 1500, fire: 100}\n"
            f"attacker: {{jedi: [[0, 0, 100, 100]]}}\ndefender: {{droids: {droids}}}\n")


def write_inputs(build: Path, folder: Path) -> None:
    volleys = (Path(__file__).parent / "workloads/heaviest-volleys.yaml").read_text()
    armada = "{fleets: [{units: {light-fighter: 100000000}}]}"
    attrition = json.dumps({"fleets": [{"ships": 1000000}] * 30})
    design = "{{name: D{0}, hull: huge, weapons: [{{type: laser, count: {0}}}]}}"
    inputs = {
        "volleys.yaml": volleys,
        "wide-dice.yaml": volleys.replace(
            "components: [", "components: [{id: laser, max_damage: 32767}, "
            "{id: titanium, hit_multiplier: 5}, "),
        "short.yaml": volleys.replace("max_rounds: 1000", "max_rounds: 30"),
        "crowd.json": crowd(),
        "most-orders.json": most_orders(),
        "ground.yaml": ground(),
        "armada.yaml": f"model: armada\nseed: 1\nattacker: {armada}\ndefender: {armada}\n",
        "attrition.yaml": f"model: attrition\nattacker: {attrition}\ndefender: {attrition}\n",
        "designs.yaml": f"designs: [{', '.join(design.format(n) for n in range(1, 201))}]\n",
    }
    for name, text in inputs.items():
        (folder / name).write_text(text)
    subprocess.run([build.resolve() / "tools/starfray-sim", "run", "short.yaml", "--record",
                    "long.fray"], cwd=folder, stdout=subprocess.DEVNULL, check=True)


def time_to_stop(build: Path, folder: Path, command: str, delay: float) -> float:
    program, *arguments = shlex.split(command)
    settings = {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(folder.resolve())}
    with open(folder / "errors", "w+", encoding="utf-8") as errors, subprocess.Popen(
            [str(build.resolve() / program), *arguments], cwd=folder, env=os.environ | settings,
            stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors,
            # A shell has its background jobs ignore Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as running:
        time.sleep(delay)
        if running.poll():
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read()}")
        sent = time.monotonic()
        running.send_signal(signal.SIGINT)
        try:
            running.wait(GIVE_UP)
        except subprocess.TimeoutExpired:
            running.kill()
        return time.monotonic() - sent

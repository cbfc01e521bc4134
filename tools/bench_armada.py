"""The armada model's workloads, and the text that gives one to a peer engine."""

import csv
from pathlib import Path
from typing import Any, NamedTuple, Optional

TABLES = Path(__file__).parent.parent / "assets" / "armada"


class Workload(NamedTuple):
    battles: int  # in one timed run
    times_the_peer: int
    megabytes: Optional[int]


WORKLOADS = {
    "small": Workload(10_000, 2, None),
    "large": Workload(10, 3, 16),
    "huge": Workload(1, 5, 64),
}


def table(name: str) -> list[dict[str, str]]:
    with open(TABLES / f"{name}.tsv", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def peer_input(opening: Any) -> str:
    """The stock units, and the fleets in the opening of a report. docs/performance.md has the
    layout."""
    units, rapid_fire = table("units"), table("rapid-fire")
    number = {unit["id"]: index for index, unit in enumerate(units)}
    lines = [f"{len(units)}"]
    for unit in units:
        pairs = [pair for pair in rapid_fire if pair["shooter"] == unit["id"]]
        structure = int(unit["metal"]) + int(unit["crystal"])
        lines.append(f"{unit['attack']} {unit['shield']} {structure} {len(pairs)}")
        lines += [f"{number[pair['target']]} {pair['shots']}" for pair in pairs]
    attackers, defenders = (opening[side]["fleets"] for side in ("attacker", "defender"))
    lines.append(f"{len(attackers)} {len(defenders)}")
    for fleet in attackers + defenders:
        tech = fleet["tech"]
        lines.append(f"{tech['weapons']} {tech['shielding']} {tech['armor']} {len(fleet['units'])}")
        lines += [f"{number[name]} {group['count']}" for name, group in fleet["units"].items()]
    return "\n".join(lines) + "\n"

#!/usr/bin/env python3
"""A bot that tries a few plans for each turn in branches, and plays the one that turns out best.

    starfray-sim arena bot:tools/example_bot.py captain -n 20
    tools/example_bot.py starfray-sim serve first-contact --defender captain

With no arguments it talks on its standard streams. With some, it starts them as its server.
"""

import json
import subprocess
import sys
from typing import IO, Any

Json = dict[str, Any]
Plan = list[Json]  # requests that make up the rest of a turn

SQUARES_TRIED = 2
ROUNDS_AHEAD = 2
# Every plan meets the same dice, so that luck cancels out of the comparison.
SEEDS = (1, 2)
# So few play-outs are noisy, so another plan must beat the first by this much.
MARGIN = 0.03
END = {"cmd": "end"}
AUTO = {"cmd": "auto", "ai": "commodore"}


class Battle:
    """The conversation with the server."""

    def __init__(self, requests: IO[str], answers: IO[str]) -> None:
        self.requests, self.answers = requests, answers
        self.costs: list[float] = self.ask(cmd="scenario")["costs"]

    def ask_all(self, requests: list[Json]) -> list[Json]:
        """Sends them together, which saves waiting for each answer."""
        print("\n".join(map(json.dumps, requests)), file=self.requests, flush=True)
        lines = [self.answers.readline() for _ in requests]
        if not all(lines):
            sys.exit("the server has stopped")
        return [json.loads(line) for line in lines]

    def ask(self, **request: Any) -> Json:
        return self.ask_all([request])[0]


def standing(battle: Battle, state: Json, side: str) -> float:
    """From -1 for a defeat to 1 for a victory, by the cost of what each side has left."""
    if state["over"]:
        return {side: 1, "draw": 0}.get(state["result"]["winner"], -1)
    ours = theirs = 0.0
    for stack, cost in zip(state["stacks"], battle.costs):
        if stack["count"] > 0:
            worth = cost * (stack["count"] - 1 + stack["hull"] / stack["max_hull"])
            ours += worth * (stack["side"] == side)
            theirs += worth * (stack["side"] != side)
    return (ours - theirs) / (ours + theirs or 1)


def ends_turn(answer: Json) -> bool:
    """A stack can die in its own turn, and then the rest of its plan must be dropped."""
    return any(event["type"] in ("turn", "end") for event in answer.get("events", []))


def follow(battle: Battle, plan: Plan) -> None:
    for request in plan:
        if ends_turn(battle.ask(**request)):
            return


def try_plan(battle: Battle, state: Json, plan: Plan) -> float:
    """Plays it in branches, lets the commodore play on for both sides, and judges the result."""
    side = state["stacks"][state["acting"]]["side"]
    total = 0.0
    for seed in SEEDS:
        battle.ask(cmd="branch", seed=seed)
        follow(battle, plan)
        turns = [AUTO] * (ROUNDS_AHEAD * len(state["next_order"]))
        *_, after, _ = battle.ask_all([*turns, {"cmd": "state"}, {"cmd": "return"}])
        total += standing(battle, after, side)
    return total / len(SEEDS)


def attack_from(battle: Battle, state: Json, square: list[int]) -> tuple[float, Plan]:
    """Going to a square and firing each bank at its best target, with the cost it would destroy."""
    me = state["stacks"][state["acting"]]
    plan: Plan = [] if square == me["at"] else [{"cmd": "move", "to": square}]
    total = 0.0
    for bank in me["banks"]:
        shots: list[tuple[float, Json]] = []
        for enemy in state["stacks"]:
            if (bank["ready"] and enemy["side"] != me["side"] and enemy["count"] > 0 and
                    max(abs(a - b) for a, b in zip(square, enemy["at"])) <= bank["range"]):
                aim = {"bank": bank["id"], "target": enemy["id"]}
                odds = battle.ask(cmd="forecast", **aim, **{"from": square})
                if odds["ok"] and odds["lands"] and odds["damage"] > 0:
                    worth = odds["damage"] / enemy["max_hull"] * battle.costs[enemy["id"]]
                    shots.append((worth, {"cmd": "fire", **aim}))
        if shots:
            worth, order = max(shots, key=lambda shot: shot[0])
            total += worth
            plan.append(order)
    return total, [*plan, END]


def choose(battle: Battle, state: Json) -> Plan:
    """The best of: the commodore's own turn, holding position, and the strongest attacks."""
    here = state["stacks"][state["acting"]]["at"]
    squares = [order["to"] for order in battle.ask(cmd="legal")["orders"] if order["cmd"] == "move"]
    attacks = sorted((attack_from(battle, state, square) for square in squares),
                     key=lambda attack: -attack[0])
    plans = [[AUTO], attack_from(battle, state, here)[1],
             *(plan for worth, plan in attacks[:SQUARES_TRIED] if worth > 0)]
    return max(plans, key=lambda plan: try_plan(battle, state, plan) + MARGIN * (plan == [AUTO]))


def play(battle: Battle) -> Json:
    while not (state := battle.ask(cmd="state"))["over"]:
        follow(battle, choose(battle, state))
    result: Json = state["result"]
    return result


def main() -> None:
    if len(sys.argv) > 1:
        with subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              encoding="utf-8") as server:
            assert server.stdin and server.stdout
            result = play(Battle(server.stdin, server.stdout))
        print(json.dumps(result, indent=2))
    elif sys.stdin.isatty():
        sys.exit(__doc__)
    else:
        play(Battle(sys.stdout, sys.stdin))


if __name__ == "__main__":
    main()

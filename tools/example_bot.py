#!/usr/bin/env python3
"""A small bot for `starfray-sim serve`: it closes in, and fires the bank that does most damage.

    tools/example_bot.py build/tools/starfray-sim serve first-contact --defender captain
"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


class Battle:
    """The conversation with the server."""

    def __init__(self, server: "subprocess.Popen[str]") -> None:
        assert server.stdin and server.stdout
        self.requests, self.answers = server.stdin, server.stdout

    def ask(self, **request: Any) -> Json:
        print(json.dumps(request), file=self.requests, flush=True)
        line = self.answers.readline()
        if not line:
            sys.exit("the server has stopped")
        answer: Json = json.loads(line)
        if not answer["ok"]:
            sys.exit(f"{request} was refused: {answer['error']}")
        return answer


def distance(one: list[int], other: list[int]) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def choose(battle: Battle, state: Json) -> Json:
    """The next order for the acting stack."""
    me = state["stacks"][state["acting"]]
    enemies = [stack["at"] for stack in state["stacks"]
               if stack["side"] != me["side"] and stack["count"] > 0]
    orders: list[Json] = battle.ask(cmd="legal")["orders"]

    def gap(square: list[int]) -> int:
        return min((distance(square, enemy) for enemy in enemies), default=0)

    def damage(shot: Json) -> float:
        forecast = battle.ask(cmd="forecast", bank=shot["bank"], target=shot["target"])
        return float(forecast["damage"]) if forecast["lands"] else 0

    closer = [order for order in orders
              if order["cmd"] == "move" and gap(order["to"]) < gap(me["at"])]
    if closer:
        return min(closer, key=lambda move: gap(move["to"]))
    shots = [order for order in orders if order["cmd"] == "fire"]
    return max(shots, key=damage) if shots else {"cmd": "end"}


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as server:
        battle = Battle(server)
        while not (state := battle.ask(cmd="state"))["over"]:
            battle.ask(**choose(battle, state))
    print(json.dumps(state["result"], indent=2))


if __name__ == "__main__":
    main()

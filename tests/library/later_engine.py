#!/usr/bin/env python3
"""Copies engine/json/tactical.c with a key added to every event, as a later release might.

Usage: later_engine.py SOURCE COPY
"""

import sys
from pathlib import Path

PROPERTY = 'PLAIN_PROPERTY("later", fray_event, round, 0, FRAY_MAX_ROUNDS)'
CHANGES = {
    " TYPE, ROUND,": " TYPE, LATER, ROUND,",
    "[ROUND] = ": f"[LATER] = {PROPERTY}, [ROUND] = ",
    "EVERY_EVENT = ": "EVERY_EVENT = HAS(LATER) | ",
}


def main() -> None:
    text = Path(sys.argv[1]).read_text(encoding="utf-8")
    for old, new in CHANGES.items():
        if text.count(old) != 1:
            sys.exit(f"{sys.argv[1]} no longer has {old!r} once")
        text = text.replace(old, new)
    Path(sys.argv[2]).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

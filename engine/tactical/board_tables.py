#!/usr/bin/env python3
"""Writes the tables of distances and neighbourhoods that board.h declares.

Usage: board_tables.py OUTPUT.c
"""

import sys
from pathlib import Path

COLUMNS = 10
ROWS = 8
SQUARES = range(COLUMNS * ROWS)


def distance(a: int, b: int) -> int:
    return max(abs(a // ROWS - b // ROWS), abs(a % ROWS - b % ROWS))


def within(centre: int, reach: int) -> str:
    bits = sum(1 << place for place in SQUARES if distance(centre, place) <= reach)
    return f"(square_set){bits >> 64:#x} << 64 | {bits % 2**64:#x}u"


def table(declaration: str, rows: list[list[str]]) -> str:
    lines = "".join("    {" + ", ".join(row) + "},\n" for row in rows)
    return f"const {declaration} = {{\n{lines}}};\n"


def main() -> None:
    distances = [[str(distance(a, b)) for b in SQUARES] for a in SQUARES]
    neighbourhoods = [[within(centre, reach) for centre in SQUARES] for reach in range(COLUMNS)]
    Path(sys.argv[1]).write_text(
        '#include "tactical/board.h"\n'
        + table(f"uint8_t distance_table[][{len(SQUARES)}]", distances)
        + table(f"square_set neighbourhood_table[][{len(SQUARES)}]", neighbourhoods)
    )


if __name__ == "__main__":
    main()

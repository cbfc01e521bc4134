#!/usr/bin/env python3
"""Copies the catalogue's tables as a later release might have them, with the laser renamed.

Usage: make_tables.py FOLDER TABLE...
"""

import sys
from pathlib import Path

OLD_ROW = "\nlaser\tLaser\t"
NEW_ROW = "\nlight-laser\tRuby Beam\t"
OLD_NAME = "\tBattle Computer Mark II\t"
NEW_NAME = "\tTargeter\t"
ALIASES = "laser\tlight-laser\tfirst-id\nBattle Computer Mark II\tbattle-computer-2\tfirst-name\n"


def main() -> None:
    folder, *paths = map(Path, sys.argv[1:])
    for path in paths:
        text = path.read_text().replace(OLD_ROW, NEW_ROW).replace(OLD_NAME, NEW_NAME)
        (folder / path.name).write_text(text + (ALIASES if path.stem == "aliases" else ""))


if __name__ == "__main__":
    main()

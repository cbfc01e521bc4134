#!/usr/bin/env python3
"""Fails if an include runs against the order of the layers. Usage: check_includes.py [ROOT]"""

import re
import sys
from pathlib import Path

# For each tree, its folders from the top layer down. A file may include from its own folder and
# from any lower line, but not from another folder on its own line.
LAYERS = {
    "engine": [
        "replay import campaign",
        "formats",
        "yaml lab",
        "json scenario",
        "ai ai/review",
        "ai/admiral ai/reasons",
        "ai/commodore",
        "ai/value",
        "ai/captain",
        "tactical armada attrition ground",
        "design os",
        "platform/*",
        "platform",
        "core",
        "include/starfray",
    ],
    "ui": [
        ".",
        "window",
        "app",
        "screens/models/*",
        "screens/*",
        "screens/battle/panels",
        "screens/battle/orders",
        "screens/battle/playback",
        "shared/editor shared/analysis shared/board shared/reference",
        "shared",
        "shared/storage",
        "kit/widgets kit/effects kit/sound",
        "kit/draw",
        "kit kit/os",
        "platform/*",
        "platform",
        "kit/text",
    ],
}


def layer_of(tree: str, folder: Path) -> int | None:
    """The number of the folder's line, or None if no line has it."""
    for number, line in enumerate(LAYERS[tree]):
        if {str(folder), f"{folder.parent}/*"} & set(line.split()):
            return number
    return None


def fault(tree: str, source: Path, target: Path) -> str | None:
    """Why a file in the folder `source` may not include from the folder `target`."""
    upper, lower = layer_of(tree, source), layer_of(tree, target)
    if upper is None or lower is None:
        return f"{source if upper is None else target}/ is not among the layers"
    if source.parts[:1] == target.parts[:1] == ("screens",) and source.parts[1] != target.parts[1]:
        return "one screen includes another"
    if source != target and lower <= upper:
        return f"{target}/ is not below {source}/"
    return None


def folder_of(include: str, source: Path) -> Path:
    """A bare file name is found beside the file that includes it."""
    return Path(include).parent if "/" in include else source


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    faults = 0
    for tree in LAYERS:
        for path in sorted((root / tree).rglob("*.[ch]")):
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                found = re.match(r'\s*#\s*include\s*"(.*)"', line)
                source = path.parent.relative_to(root / tree)
                cause = found and fault(tree, source, folder_of(found[1], source))
                if cause:
                    print(f"{path.relative_to(root)}:{number}: {cause}")
                    faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

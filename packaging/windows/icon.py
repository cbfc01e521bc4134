#!/usr/bin/env python3
"""Draws an SVG as a Windows icon. Usage: icon.py RSVG-CONVERT IN.svg OUT.ico"""

import struct
import subprocess
import sys
from pathlib import Path

# What Explorer and the taskbar ask for, at scales from 100% to 200%.
EDGES = [16, 20, 24, 32, 40, 48, 64, 256]
HEADER = struct.Struct("<HHH")
ENTRY = struct.Struct("<BBBBHHII")


def main() -> None:
    converter, source, target = sys.argv[1:]
    pictures = [subprocess.check_output([converter, "-w", str(edge), "-h", str(edge), source])
                for edge in EDGES]
    directory = HEADER.pack(0, 1, len(EDGES))
    offset = HEADER.size + len(EDGES) * ENTRY.size
    for edge, png in zip(EDGES, pictures):
        directory += ENTRY.pack(edge % 256, edge % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    Path(target).write_bytes(directory + b"".join(pictures))


if __name__ == "__main__":
    main()

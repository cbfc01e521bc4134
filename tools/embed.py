#!/usr/bin/env python3
"""Compiles files into a C table, so that a program needs nothing beside it to run.

Usage: embed.py [--stems] OUTPUT.c HEADER SYMBOL FILE...

HEADER declares `embedded_file` as {name, bytes, size}. The table ends with a null name, each name
is the file's own without its folder (with --stems, also without its extension), and a zero byte
follows each file's content.
"""

import sys
from pathlib import Path

BYTES_A_LINE = 32


def array(name: str, content: bytes) -> str:
    data = content + b"\0"
    lines = (
        ",".join(map(str, data[start:start + BYTES_A_LINE]))
        for start in range(0, len(data), BYTES_A_LINE)
    )
    return f"static const unsigned char {name}[] = {{\n" + ",\n".join(lines) + "};\n"


def table(header: str, symbol: str, paths: list[Path], stems: bool) -> str:
    arrays = [array(f"file_{index}", path.read_bytes()) for index, path in enumerate(paths)]
    names = [path.stem if stems else path.name for path in paths]
    rows = [
        f'    {{"{name}", file_{index}, sizeof file_{index} - 1}},\n'
        for index, name in enumerate(names)
    ]
    return (
        f'#include "{header}"\n'
        + "".join(arrays)
        + f"const embedded_file {symbol}[] = {{\n"
        + "".join(rows)
        + "    {0, 0, 0},\n};\n"
    )


def main() -> None:
    stems = sys.argv[1:2] == ["--stems"]
    arguments = sys.argv[2 if stems else 1:]
    if len(arguments) < 4:
        sys.exit(__doc__)
    output, header, symbol, *files = arguments
    Path(output).write_text(table(header, symbol, [Path(name) for name in files], stems))


if __name__ == "__main__":
    main()

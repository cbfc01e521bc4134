#!/usr/bin/env python3
"""Writes a table of trained weights as a C struct that holds nothing but floats.

Usage: embed_weights.py TABLE.tsv OUTPUT.c HEADER TYPE NAME
"""

import sys
from pathlib import Path


def main() -> None:
    table, output, header, kind, name = sys.argv[1:]
    lines = Path(table).read_text(encoding="utf-8").splitlines()
    numbers = [f"{float(cell)!r}F" for line in lines if not line.startswith("#")
               for cell in line.split("\t")[1:]]
    separator = ",\n"
    Path(output).write_text(
        f'#include "{header}"\n\n'
        '#pragma GCC diagnostic ignored "-Wmissing-braces"\n'
        f"const {kind} {name} = {{{separator.join(numbers)}}};\n"
        f"_Static_assert(sizeof {name} == {len(numbers)} * sizeof(float),\n"
        f'               "{Path(table).name} does not fit: run tools/train.sh");\n',
        encoding="utf-8")


if __name__ == "__main__":
    main()

"""Fails unless a man page has the commands and flags of its program's --help, and no others.

Usage: test_man_page.py PROGRAM PAGE
"""

import re
import subprocess
import sys
from pathlib import Path

FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")


def help_of(*command: str) -> str:
    return subprocess.run([*command, "--help"], check=True, capture_output=True, text=True).stdout


def first_column(text: str) -> list[str]:
    return re.findall(r"^  (\S.*?)  ", text, re.MULTILINE)


def flags_in_help(*command: str) -> set[str]:
    return set(FLAG.findall(" ".join(first_column(help_of(*command)))))


def flags_in_page(text: str) -> set[str]:
    """Those in bold, and not those of an example."""
    return set(FLAG.findall(" ".join(re.findall(r"^\.B.*", text, re.MULTILINE))))


def sections(text: str, macro: str) -> dict[str, str]:
    parts = re.split(rf"^\.{macro} (.*)\n", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2]))


def compare(place: str, wanted: set[str], found: set[str]) -> list[str]:
    return ([f"{place} lacks {name}" for name in sorted(wanted - found)]
            + [f"{place} has {name}, which the program lacks" for name in sorted(found - wanted)])


def check_commands(program: str, page: dict[str, str]) -> list[str]:
    commands = sections(page["COMMANDS"], "SS")
    faults = compare("COMMANDS", set(first_column(help_of(program))), set(commands))
    common = flags_in_page(page["OPTIONS OF EVERY COMMAND"])
    shared: set[str] = set()
    for usage, text in commands.items():
        flags = flags_in_help(program, usage.split()[0])
        faults += compare(usage, flags, flags_in_page(text) | common)
        shared |= flags_in_page(text.partition("Also takes")[2])
    several = "OPTIONS OF SEVERAL COMMANDS"
    return faults + compare(several, shared, flags_in_page(page[several]))


def main() -> None:
    program, path = sys.argv[1:]
    page = sections(Path(path).read_text(encoding="utf-8").replace("\\-", "-"), "SH")
    faults = (check_commands(program, page) if "COMMANDS" in page
              else compare("OPTIONS", flags_in_help(program), flags_in_page(page["OPTIONS"])))
    if faults:
        sys.exit("\n".join(f"{path}: {fault}" for fault in faults))


if __name__ == "__main__":
    main()

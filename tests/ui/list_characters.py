"""Prints each character of the game's strings and stock files: its code in hex, and a file."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Comments and character constants are matched too, so that a quote in one starts no string.
C_TOKEN = re.compile(r"""/\*.*?\*/|'(?:\\.|[^'\\])*'|"((?:\\.|[^"\\])*)\"""", re.DOTALL)
ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\U([0-9a-fA-F]{8})")


def text_of(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix in (".c", ".h"):
        text = "".join(C_TOKEN.findall(text))
    return ESCAPE.sub(lambda escape: chr(int(escape[1] or escape[2], 16)), text)


def main() -> None:
    patterns = ("ui/**/*.[ch]", "engine/**/*.[ch]", "assets/**/*.yaml", "assets/**/*.tsv")
    found = {character: path.relative_to(ROOT) for pattern in patterns
             for path in sorted(ROOT.glob(pattern)) for character in text_of(path)}
    for character, path in sorted(found.items()):
        if character >= " ":
            print(f"{ord(character):x} {path}")


if __name__ == "__main__":
    main()

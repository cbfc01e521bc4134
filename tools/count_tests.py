#!/usr/bin/env python3
"""Prints "N passed, N failed" for the last `meson test`, and fails if one failed or none passed.

Usage: count_tests.py BUILD_FOLDER

Meson counts programs. This counts the tests inside them, from the line that Check ends with. A
program without that line, such as a script, is one test.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

CLOSING_LINE = re.compile(r"^\d+%: Checks: (\d+), Failures: (\d+), Errors: (\d+)$", re.MULTILINE)


def count_program(result: str, output: str) -> Counter[str]:
    if result == "SKIP":
        return Counter(skipped=1)
    counts: Counter[str] = Counter()
    closing_lines = CLOSING_LINE.findall(output)
    for checks, failures, errors in closing_lines:
        failed = int(failures) + int(errors)
        counts.update(passed=int(checks) - failed, failed=failed)
    if result != "OK":
        # It may have crashed, hung or leaked outside any one test.
        counts["failed"] = max(counts["failed"], 1)
    elif not closing_lines:
        counts["passed"] = 1
    return counts


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    total: Counter[str] = Counter()
    for log in Path(sys.argv[1], "meson-logs").glob("testlog*.json"):
        for line in log.read_text(encoding="utf-8").splitlines():
            program = json.loads(line)
            total += count_program(program["result"], program.get("stdout") or "")
    if not total["passed"] and not total["failed"]:
        print("No test ran.", file=sys.stderr)
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    sys.exit(0 if total["passed"] and not total["failed"] else 1)


if __name__ == "__main__":
    main()

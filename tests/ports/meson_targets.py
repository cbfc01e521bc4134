"""Builds single programs of a Meson build folder."""

import json
import os
import subprocess
from pathlib import Path


def build_programs(build: Path, names: list[str]) -> dict[str, str]:
    """Gives the path of each, whose extension depends on the system."""
    # The list of targets is brought up to date first.
    subprocess.run(["ninja", "-C", build, "build.ninja"], check=True, stdout=subprocess.DEVNULL)
    targets = json.loads((build / "meson-info/intro-targets.json").read_text(encoding="utf-8"))
    paths = {each["name"]: each["filename"][0] for each in targets if each["name"] in names}
    subprocess.run(["ninja", "--quiet", "-C", build,
                    *(os.path.relpath(paths[name], build.resolve()) for name in names)], check=True)
    return paths

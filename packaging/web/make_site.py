#!/usr/bin/env python3
"""Lays out the static site. Usage: make_site.py SITE PAGE SERVICE_WORKER GAME_JS FILE...

All but the page and the service worker go in a folder that is named for their content, so that no
cache can mix the files of two releases."""

import hashlib
import shutil
import sys
from pathlib import Path


def main() -> None:
    site, page, service_worker, game, *others = map(Path, sys.argv[1:])
    compiled = [game, game.with_suffix(".worker.js"), game.with_suffix(".wasm")]
    contents = {path.name: path.read_bytes() for path in compiled + others}
    digest = hashlib.sha256(b"".join(contents[name] for name in sorted(contents)))
    release = site / f"release-{digest.hexdigest()[:12]}"

    shutil.rmtree(site, ignore_errors=True)
    release.mkdir(parents=True)
    for name, content in contents.items():
        (release / name).write_bytes(content)
    shutil.copy(service_worker, site)
    loaded = sum(len(contents[path.name]) for path in compiled)
    text = page.read_text(encoding="utf-8")
    text = text.replace("@RELEASE@", release.name).replace("@BYTES@", str(loaded))
    (site / page.name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

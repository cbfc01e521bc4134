#!/usr/bin/env bash
# Installs what is missing, builds Starfray and measures it. Name sections to run only those, as
# in: tools/bench.sh instructions threads. --help lists them.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

need_game_packages
need valgrind time git
configure_game
compile tools/starfray-sim tools/players/league
exec python3 "$root/tools/bench.py" --build "$build" "$@"

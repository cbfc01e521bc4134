#!/usr/bin/env bash
# Trains the commodore's weights and the learned value from nothing, and writes them to
# assets/players/. The same source gives the same tables on any machine. The next build uses them.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

need_game_packages
configure_game
compile tools/players/train
exec "$build/tools/players/train" "$root/assets/players" "$@"

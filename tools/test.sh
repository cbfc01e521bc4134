#!/usr/bin/env bash
# Installs what is missing, builds Starfray and runs every test without a display.
# Arguments go to `meson test`, as in: tools/test.sh design
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

need_test_packages
configure_game
compile all
run_tests "$@"

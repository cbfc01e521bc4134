#!/usr/bin/env bash
# Draws the pictures in docs/images. Needs no display.
# The moments are picked by eye: after a change to the rules, the captain, the scenario or the
# timing of an animation, look at the pictures again.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

images=$root/docs/images
mkdir -p "$images"
"$root/tools/play.sh" fleet-action --watch --seed 29 --at 27.22 --screenshot "$images/battle.png"
say "Drew $images/battle.png"

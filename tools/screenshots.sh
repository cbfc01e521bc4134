#!/usr/bin/env bash
# Draws the pictures in docs/images. Needs no display.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

images=$root/docs/images
need_game_packages
configure_game
compile tools/window/best_screenshot
moment=$("$build/tools/window/best_screenshot" fleet-action "$images/battle.png")
say "Drew $images/battle.png ($moment)"

compile tools/window/custom_battle_screenshot
"$build/tools/window/custom_battle_screenshot" siege "$images/custom-battle.png"
say "Drew $images/custom-battle.png"

compile ui/starfray
"$build/ui/starfray" --screenshot "$images/menu.png"
say "Drew $images/menu.png"

"$build/ui/starfray" "$root/assets/designs/middle.yaml" --screenshot "$images/shipyard.png"
say "Drew $images/shipyard.png"

"$build/ui/starfray" armada-alliance --watch --seed 1 --screenshot "$images/armada.png" --at 3.2
say "Drew $images/armada.png"

"$build/ui/starfray" attrition-relief --watch --seed 2 --screenshot "$images/attrition.png" --at 13.62
say "Drew $images/attrition.png"

"$build/ui/starfray" ground-arena --watch --seed 3 --screenshot "$images/ground.png" --at 0.82
say "Drew $images/ground.png"

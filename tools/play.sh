#!/usr/bin/env bash
# Installs what is missing, builds Starfray and opens it. Arguments go to the game.
# `--web [PORT]` builds the browser version instead, and serves it on localhost.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

has_display() {
    [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} || $(uname) == Darwin ]]
}

needs_display() {
    local argument
    for argument in "$@"; do
        case $argument in
        --screenshot | --screenshot=* | --help | -h | --version) return 1 ;;
        esac
    done
}

# Fights the battle that the game's arguments ask for, less those that only concern a window.
fight_in_terminal() {
    local battle=first-contact arguments=(run)
    while [[ $# != 0 ]]; do
        case $1 in
        --watch | --mute | --speed=* | --size=* | --at=*) ;;
        --speed | --size | --at) [[ $# == 1 ]] || shift ;;
        --quit) arguments+=(--json) ;;
        --seed | --attacker | --defender | --mod | --rules | --retreat | --record)
            [[ $# != 1 ]] || die "$1 needs a value."
            arguments+=("$1" "$2")
            shift
            ;;
        -?*) arguments+=("$1") ;;
        *) battle=$1 ;;
        esac
        shift
    done
    say "There is no display to open a window on, so the computer plays both sides in the terminal."
    exec "$build/tools/starfray-sim" "${arguments[@]}" "$battle"
}

serve_site() {
    local port=${1:-8000} site=$root/build-site
    if [[ $# -gt 1 || ! $port =~ ^[0-9]{1,5}$ ]] || ((10#$port > 65535)); then
        die "Usage: tools/play.sh --web [PORT]"
    fi
    rm -rf "$site"
    "$root/tools/dist.sh" web "$site" >&2
    exec python3 "$root/tools/serve_site.py" "$site" "$port"
}

if [[ ${1:-} == --web ]]; then
    shift
    serve_site "$@"
fi
need_game_packages
configure_game
compile ui/starfray tools/starfray-sim
if needs_display "$@" && ! has_display; then
    fight_in_terminal "$@"
fi
exec "$build/ui/starfray" "$@"

#!/usr/bin/env bash
# Unpacks the Linux download and plays it. Usage: linux.sh TARBALL
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/setup.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar -xf "$1" -C "$scratch" --strip-components=1
cd "$scratch"
export XDG_DATA_HOME=$scratch/data

for program in starfray starfray-sim; do
    others=$(objdump -p $program | awk '$1 == "NEEDED" && $2 !~ /^(libc|libm|ld-linux.*)\.so/')
    [[ -z $others ]] || die "$program needs more than glibc: $others"
    newest=$(objdump -T $program | grep -o 'GLIBC_[0-9.]*' | cat - <(echo GLIBC_2.34) | sort -V | tail -n 1)
    [[ $newest == GLIBC_2.34 ]] || die "$program needs $newest, and the manual says 2.34."
done

for name in freetype jansson libsdl2 libsdl2-image libsdl2-ttf libyaml utf8proc; do
    grep -q "^======== $name ========" licences.txt || die "The licence of $name is missing."
done

quietly ./starfray-sim check example-pack
quietly ./starfray example-pack/scenarios/first-hunt.yaml --screenshot battle.png
[[ -s battle.png ]] || die "The game drew nothing."
# In a real window, since its SDL must find X11 by itself.
SDL_VIDEODRIVER=x11 quietly xvfb-run -a ./starfray first-contact --watch --mute --quit \
    --speed instant --record battle.fray
quietly ./starfray-sim replay battle.fray
say "The Linux download plays."

#!/usr/bin/env bash
# Builds Starfray for players, after installing what that needs. It needs Debian 12.
#
#   tools/dist.sh web FOLDER       a static site, with its index.html in FOLDER
#   tools/dist.sh windows FOLDER   FOLDER/starfray-VERSION-windows-x64.zip
#   tools/dist.sh linux FOLDER     FOLDER/starfray-VERSION-linux-PROCESSOR.tar.gz
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
# shellcheck source=tools/ports/build.sh
source "$root/tools/ports/build.sh"

# licence TITLE FILE
licence() {
    printf '\n======== %s ========\n\n' "$1"
    cat "$2"
}

# write_licences PACKAGE...: those of all that is linked in, with the toolchain's from these packages.
write_licences() {
    local package
    echo "The licences of Starfray, and of what is built into it."
    echo "Portions of this software are copyright © The FreeType Project (www.freetype.org)."
    licence Starfray "$root/LICENSE"
    licence "The Play typeface" "$root/assets/fonts/Play-LICENSE.txt"
    for package in "${source_packages[@]}"; do
        [[ $package == check ]] || licence "$package" "$ports/sources/$package/debian/copyright"
    done
    for package in "$@"; do
        licence "$package, for its runtime library" "/usr/share/doc/$package/copyright"
    done
}

# gather NAME STRIP PROGRAM...: fills the folder NAME with the programs, a guide and the example pack.
gather() {
    local name=$1 strip=$2 program
    shift 2
    compile "$@"
    rm -rf "${build:?}/$name"
    mkdir "$build/$name"
    for program in "$@"; do
        "$strip" -o "$build/$name/${program##*/}" "$build/$program"
    done
    cp "$root/packaging/README.txt" "$build/$name"
    cp -r "$root/examples/pack" "$build/$name/example-pack"
    mkdir "$build/$name/manual"
    cp "$root"/docs/*.md "$build/$name/manual"
}

version() {
    sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build"
}

dist_web() {
    compile web-site
    cp -r "$build"/packaging/web/site/. "$1"
    write_licences emscripten >"$1/licences.txt"
    echo "$1/index.html"
}

dist_windows() {
    local name
    name=starfray-$(version)-windows-x64
    gather "$name" x86_64-w64-mingw32-strip ui/starfray.exe tools/starfray-sim.exe
    write_licences mingw-w64-common >"$build/$name/licences.txt"
    rm -f "$1/$name.zip"
    (cd "$build" && zip -q -r -9 "$1/$name.zip" "$name")
    echo "$1/$name.zip"
}

dist_linux() {
    local name
    name=starfray-$(version)-linux-$(uname -m)
    gather "$name" strip ui/starfray tools/starfray-sim
    write_licences >"$build/$name/licences.txt"
    tar -C "$build" --owner=0 --group=0 -czf "$1/$name.tar.gz" "$name"
    echo "$1/$name.tar.gz"
}

[[ $# == 2 && -n $2 ]] || die "Usage: tools/dist.sh web|windows|linux FOLDER"
declare -F "dist_$1" >/dev/null || die "No target '$1'. Choose from: web windows linux"
mkdir -p -- "$2"
folder=$(cd -- "$2" && pwd)
configure_port "$1"
"dist_$1" "$folder"

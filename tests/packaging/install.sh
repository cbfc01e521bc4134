#!/usr/bin/env bash
# Installs Starfray as a stranger would, from a clone and from a tarball, and uses what arrives.
# `.ci/run install` brings the packages. The builds are unoptimised, for speed.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/setup.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data

# Of the files as they are now, committed or not.
clone_checkout() {
    local git=(git -C "$root" --git-dir="$scratch/origin" --work-tree="$root")
    quietly git init --bare origin
    quietly "${git[@]}" add --all
    quietly "${git[@]}" -c user.name=CI -c user.email=ci@localhost -c commit.gpgsign=false \
        commit --message=Snapshot
    quietly git clone origin clone
}

# install_from SOURCE OPTION...: into SOURCE-prefix, by way of SOURCE/build.
install_from() {
    quietly meson setup "$1/build" "$1" --prefix="$scratch/$1-prefix" --libdir=lib \
        --buildtype=plain -Dtests=disabled -Dwerror=true "${@:2}"
    quietly meson install -C "$1/build"
}

# uproot SOURCE: deletes it, and moves what it installed to $prefix.
uproot() {
    prefix=$scratch/moved/$1
    mkdir -p moved
    mv "$1-prefix" "$prefix"
    rm -rf "$1"
}

install_clone_without_sdl() {
    mkdir no-sdl
    local package
    for package in yaml-0.1 jansson libutf8proc; do
        cp "$(pkg-config --variable=pcfiledir "$package")/$package.pc" no-sdl
    done
    local -x PKG_CONFIG_LIBDIR=$scratch/no-sdl PKG_CONFIG_PATH=
    ! pkg-config --exists sdl2 || die "SDL could not be hidden."
    install_from clone -Dui=disabled
    # Meson has other ways to find it, and its headers are still there to be included.
    { meson introspect --dependencies clone/build && ninja -C clone/build -t deps; } >used.txt
    ! grep -q SDL2 used.txt || die "A build without the game used SDL."
}

unpack_tarball() {
    quietly meson dist -C clone/build --no-tests --formats gztar
    mkdir tarball
    tar -xf clone/build/meson-dist/starfray-*.tar.gz -C tarball --strip-components=1
}

expect_files() {
    local file
    for file in "$@"; do
        [[ -s $prefix/$file ]] || die "Not installed: $file"
    done
}

check_sim() {
    local sim=$prefix/bin/starfray-sim data=$prefix/share/starfray
    quietly "$sim" run siege --seed 1 --record siege.fray
    quietly "$sim" replay siege.fray
    quietly "$sim" check "$data"/designs/*.yaml "$data"/scenarios/{,*/}*.yaml
    expect_files share/man/man6/starfray-sim.6 share/starfray/catalogue/beams.tsv \
        share/starfray/schemas/{scenario,designs,mod,pack,campaign}.schema.json
}

check_game() {
    quietly "$prefix/bin/starfray" --screenshot menu.png
    [[ -s menu.png ]] || die "The game drew nothing."
    SDL_VIDEODRIVER=dummy quietly "$prefix/bin/starfray" first-contact --watch --mute --quit \
        --speed instant
    desktop-file-validate "$prefix/share/applications/starfray.desktop"
    expect_files share/icons/hicolor/scalable/apps/starfray.svg share/man/man6/starfray.6
}

check_manual() {
    mandoc -T lint -W warning "$prefix"/share/man/man6/*
    local page link
    for page in "$prefix"/share/doc/starfray/{README.md,docs/*.md}; do
        while read -r link; do
            [[ -e ${page%/*}/$link ]] || die "${page##*/} links to $link, which is not installed."
        done < <(grep -oP '\]\((?!\w+:)\K[^)#]+' "$page")
    done
}

check_headers() {
    local header strict=(-Wall -Wextra -Wpedantic -Werror -fsyntax-only -I"$prefix/include")
    for header in "$root"/engine/include/starfray/*.h; do
        echo "#include <starfray/${header##*/}>" >alone.c
        cc -std=c11 "${strict[@]}" alone.c
        c++ -std=c++11 "${strict[@]}" -x c++ alone.c
    done
}

# Each library has the functions that the headers declare, and nothing else.
check_symbols() {
    cc -E -P -I"$prefix/include" "$prefix/include/starfray/starfray.h" | tr '\n' ' ' |
        grep -oP 'visibility\("default"\)\)\)[^;(]*\b\Kfray_\w+(?=\()' | sort >declared.txt
    nm -j --defined-only --dynamic "$prefix/lib/libstarfray.so" | sort | diff declared.txt -
    nm -j --defined-only --extern-only "$prefix/lib/libstarfray.a" | sort | diff declared.txt -
}

check_linking() {
    local shared static example=$prefix/share/doc/starfray/examples/campaign.c
    local -x PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    read -r -a shared < <(pkg-config --cflags --libs starfray)
    read -r -a static < <(pkg-config --cflags --libs --static starfray)
    cc -o campaign-shared "$example" "${shared[@]}"
    cc -o campaign-static -static "$example" "${static[@]}"
    [[ $(readelf --dynamic campaign-shared) == *'[libstarfray.so.'* ]] ||
        die "The example does not ask for the shared library by its soname."
    LD_LIBRARY_PATH=$prefix/lib ./campaign-shared >shared.txt
    ./campaign-static | diff shared.txt -
    grep -q '^Battle 3' shared.txt || die "The example did not fight three battles."
    "$prefix/bin/starfray-sim" check "${example%/*}/pack" >/dev/null 2>pack.txt
    [[ ! -s pack.txt ]] || die "The installed example pack is not whole: $(<pack.txt)"

    printf '#include <starfray/starfray.h>\nint main() { return !fray_version(); }\n' >version.cpp
    c++ -o version version.cpp "${shared[@]}"
}

say "From a clone, without SDL"
clone_checkout
install_clone_without_sdl
unpack_tarball
uproot clone
check_sim
check_linking

say "From a tarball"
install_from tarball
uproot tarball
check_sim
check_game
check_manual
check_headers
check_symbols
check_linking

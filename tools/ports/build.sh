# shellcheck shell=bash
# Building for a target with static libraries: web, windows, linux or arm64. Source it after setup.sh.
#
# Everything is made in build-ports/, or in the folder that STARFRAY_PORTS names.

ports=${STARFRAY_PORTS:-${root:?}/build-ports}
source_packages=(check freetype jansson libsdl2 libsdl2-image libsdl2-ttf libyaml utf8proc)
port_tools="build-essential dpkg-dev meson ninja-build pkg-config python3"
declare -A port_packages=(
    [web]="$port_tools emscripten"
    [windows]="$port_tools gcc-mingw-w64-x86-64-posix librsvg2-bin zip"
    [linux]="$port_tools cmake libsdl2-dev"
    [arm64]="$port_tools gcc-aarch64-linux-gnu libc6-dev-arm64-cross"
)

# Debian's emscripten looks for its JavaScript libraries here, which only Debian's own Node knows.
export NODE_PATH=/usr/share/nodejs

# trim_sdl HEADERS
trim_sdl() {
    cat "$root/tools/ports/libraries/game/sdl_config.txt" >>"$1/SDL_config.h"
    # Under MinGW, SDL.h would bring in every x86 intrinsic, which is most of the time to compile a file.
    sed -i '/__MINGW64_VERSION_MAJOR/{n;s/<intrin.h>/<pmmintrin.h>/}' "$1/SDL_cpuinfo.h"
}

# Unpacks the distribution's source packages. Their lists are kept here, apart from the system's.
fetch_sources() {
    [[ ! -d $ports/sources ]] || return 0
    say "Fetching the libraries' sources"
    local package apt=$ports/apt
    rm -rf "$apt"
    mkdir -p "$apt"/{lists/partial,cache,downloads,sources}
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' |
        grep -E " $(. /etc/os-release && echo "$VERSION_CODENAME")(-\w+)? " | sort -u >"$apt/sources.list"
    local get=(apt-get -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache")
    quietly "${get[@]}" update
    (cd "$apt/downloads" && quietly "${get[@]}" source --download-only "${source_packages[@]}")
    for package in "${source_packages[@]}"; do
        quietly dpkg-source --extract "$apt/downloads/${package}"_*.dsc "$apt/sources/$package"
    done
    trim_sdl "$apt/sources/libsdl2/include"
    mv "$apt/sources" "$ports/sources"
    rm -rf "$apt"
}

# This SDL opens X11, Wayland and the sound servers when it runs, and so needs none of them to start.
build_sdl_for_linux() {
    local feature options=()
    for feature in SHARED TEST HAPTIC HIDAPI JOYSTICK SENSOR KMSDRM SNDIO VULKAN; do
        options+=("-DSDL_$feature=OFF")
    done
    quietly cmake -S "$ports/sources/libsdl2" -B "$ports/linux/sdl" -G Ninja "${options[@]}" \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="-O1 -DSDL_HAVE_BLIT_AUTO=0 -DSDL_HAVE_YUV=0" \
        -DCMAKE_INSTALL_PREFIX="$ports/linux/libraries" -DCMAKE_INSTALL_LIBDIR=lib
    quietly ninja -C "$ports/linux/sdl" install
}

# Starting emcc takes as long as compiling a file, so compiling goes straight to its clang.
write_web_compiler() {
    cat >"$ports/web/libraries/emcc" <<END
#!/bin/sh
case " \$* " in
*" -c "*) exec clang-$(em-config CLANG_ADD_VERSION) $(emcc --cflags) "\$@" ;;
*) exec emcc "\$@" ;;
esac
END
    chmod +x "$ports/web/libraries/emcc"
}

# build_libraries TARGET, which sets `machine` to Meson's option for it.
build_libraries() {
    local folder=$ports/$1 game=true
    machine=--cross-file=$folder/machine.ini
    [[ $1 != linux ]] || machine=--native-file=$folder/machine.ini
    [[ $1 != arm64 ]] || game=false
    [[ ! -f $folder/libraries/finished ]] || return 0
    fetch_sources
    say "Building the libraries for $1"
    rm -rf "$folder"
    mkdir -p "$folder/libraries"
    printf "[constants]\nlibraries = '%s'\n\n" "$folder/libraries" |
        cat - "$root/tools/ports/$1.ini" >"$folder/machine.ini"
    [[ $1 != linux ]] || build_sdl_for_linux
    [[ $1 != web ]] || write_web_compiler
    quietly meson setup "$folder/objects" "$root/tools/ports/libraries" "$machine" \
        --prefix="$folder/libraries" -Dsources="$ports/sources" -Dgame="$game"
    quietly ninja -C "$folder/objects" install
    touch "$folder/libraries/finished"
}

# configure_port TARGET: sets up $build, which it moves to that target's folder.
configure_port() {
    local packages machine ui=enabled
    read -r -a packages <<<"${port_packages[$1]}"
    need "${packages[@]}"
    build_libraries "$1"
    # shellcheck disable=SC2034 # setup.sh reads it.
    build=$ports/$1/build
    [[ $1 != arm64 ]] || ui=disabled
    configure "$machine" -Dui="$ui" -Dtests=enabled -Ddebug=false
}

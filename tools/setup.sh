# shellcheck shell=bash
# What the scripts here and .ci/run share: installing packages, building and running tests.
# Progress goes to standard error, which leaves standard output to the program that is run.
#
# STARFRAY_BUILD names another build folder, and STARFRAY_OPTIONS adds options for `meson setup`.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=${STARFRAY_BUILD:-$root/build}
game_packages=(build-essential meson ninja-build pkg-config python3 libyaml-dev libjansson-dev
    libutf8proc-dev libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev)
test_packages=("${game_packages[@]}" check xvfb xauth xdotool python3-jsonschema python3-yaml)

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$@"
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) || die "$log"$'\n'"Failed: $*"
}

# Asks for the thing itself, so that a copy from pip, Homebrew or source counts too.
is_present() {
    case $1 in
    build-essential) echo '#include <stdio.h>' | ${CC:-cc} -E - ;;
    ninja-build) command -v ninja ;;
    time) [[ -x /usr/bin/time ]] ;;
    xvfb) command -v Xvfb ;;
    check) pkg-config --exists check ;;
    libyaml-dev) pkg-config --exists yaml-0.1 ;;
    libjansson-dev) pkg-config --exists jansson ;;
    libutf8proc-dev) pkg-config --exists libutf8proc ;;
    libsdl2-dev) pkg-config --exists sdl2 ;;
    libsdl2-image-dev) pkg-config --exists SDL2_image ;;
    libsdl2-ttf-dev) pkg-config --exists SDL2_ttf ;;
    python3-*) "$(command -v /usr/bin/python3 || echo python3)" -c "import ${1#python3-}" ;;
    dpkg-dev) command -v dpkg-source ;;
    emscripten) command -v emcc ;;
    gcc-mingw-w64-x86-64-posix) command -v x86_64-w64-mingw32-gcc-posix ;;
    gcc-aarch64-linux-gnu) command -v aarch64-linux-gnu-gcc ;;
    libc6-dev-arm64-cross) [[ -f /usr/aarch64-linux-gnu/include/stdio.h ]] ;;
    imagemagick) command -v import ;;
    librsvg2-bin) command -v rsvg-convert ;;
    qemu-user) command -v qemu-aarch64 ;;
    wine64) [[ -x /usr/lib/wine/wine64 ]] ;;
    desktop-file-utils) command -v desktop-file-validate ;;
    libclang-rt-dev) echo 'int main(void) {}' | clang -fsanitize=address -x c -o /dev/null - ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    if [[ $(id -u) != 0 ]]; then
        command -v sudo >/dev/null ||
            die "Some packages are missing. As root, run: apt-get update && apt-get install $*"
        apt=(sudo "${apt[@]}")
    fi
    say "Installing the missing packages: $*"
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update >&2 || say "The package lists could not all be updated; trying anyway."
    "${apt[@]}" install -y --no-install-recommends "$@" >&2 || die "Could not install: $*"
}

# need PACKAGE...: installs those that are missing. The names are Debian's.
need() {
    local package missing=()
    for package in "$@"; do
        is_present "$package" || missing+=("$package")
    done
    [[ ${#missing[@]} != 0 ]] || return 0
    command -v apt-get >/dev/null ||
        die "Install your system's equivalent of these Debian packages, then run this again:" \
            "${missing[*]}"
    install_packages "${missing[@]}"
}

need_game_packages() {
    need "${game_packages[@]}"
}

need_test_packages() {
    need "${test_packages[@]}"
}

# configure OPTION...: sets up the build folder, unless it was last set up in just this way.
configure() {
    local extra log stamp=$build/starfray-options
    read -r -a extra <<<"${STARFRAY_OPTIONS:-}"
    local setup=(meson setup "$build" "$root" "$@" ${extra[@]+"${extra[@]}"})
    [[ -f $build/build.ninja && -f $stamp && $(<"$stamp") == "${setup[*]}" ]] && return
    say "Setting up $build"
    if [[ -f $build/meson-private/coredata.dat ]]; then
        # Wiping is for a folder that another version of Meson or of a compiler left behind.
        log=$("${setup[@]}" --reconfigure 2>&1) || log=$("${setup[@]}" --wipe 2>&1) || die "$log"
    else
        log=$("${setup[@]}" 2>&1) || die "$log"
    fi
    printf '%s\n' "${setup[*]}" >"$stamp"
}

# The same options for playing and testing, so that going from one to the other costs nothing.
configure_game() {
    local tests=auto
    is_present check && tests=enabled
    configure -Dui=enabled -Dtests="$tests"
}

# compile TARGET...
compile() {
    ninja -C "$build" "$@" >&2
}

# run_tests ARGUMENT...: `meson test`, then the count of tests. Fails if one failed or none ran.
run_tests() {
    local status=0
    rm -f "$build"/meson-logs/testlog*.json
    meson test -C "$build" --print-errorlogs "$@" || status=$?
    python3 "$root/tools/count_tests.py" "$build" || status=$?
    return "$status"
}

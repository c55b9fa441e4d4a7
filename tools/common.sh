# shellcheck shell=sh
# Functions for the scripts in tools/: installing packages, building, and running a suite.

root=$(cd "$(dirname "$0")/.." && pwd)
build=${PICKET_BUILD:-$root/build}

say() {
    echo "picket: $*" >&2
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# A need is TEST:DEBIAN_PACKAGE:HOMEBREW_FORMULA. The test is a program, or a pkg-config module if
# it ends in .pc.
GAME_NEEDS="cc:build-essential:gcc make:make:make cmake:cmake:cmake pkg-config:pkg-config:pkgconf
    sdl2.pc:libsdl2-dev:sdl2 lua5.4.pc:liblua5.4-dev:lua@5.4 libcjson.pc:libcjson-dev:cjson
    physfs.pc:libphysfs-dev:physfs libpng.pc:libpng-dev:libpng libutf8proc.pc:libutf8proc-dev:utf8proc
    zlib.pc:zlib1g-dev:zlib"
HARNESS_NEEDS="$GAME_NEEDS cmocka.pc:libcmocka-dev:cmocka"
TEST_NEEDS="$HARNESS_NEEDS zip:zip:zip"
if [ "$(uname)" = Linux ]; then
    TEST_NEEDS="$TEST_NEEDS Xvfb:xvfb:xorg-server xdotool:xdotool:xdotool xprop:x11-utils:xprop"
fi
# shellcheck disable=SC2034 # for the scripts that read this file
LINT_NEEDS="$HARNESS_NEEDS adplug.pc:libadplug-dev:adplug clang-format:clang-format:clang-format
    clang-tidy:clang-tidy:llvm luacheck:lua-check:luacheck shellcheck:shellcheck:shellcheck
    lua:lua5.4:lua"

is_met() {
    case $1 in
    lua5.4.pc) pkg-config --exists lua5.4 || pkg-config --exists lua-5.4 || pkg-config --exists lua54 ||
        pkg-config --exists 'lua >= 5.4' 'lua < 5.5' ;;
    *.pc) pkg-config --exists "${1%.pc}" ;;
    *) have "$1" ;;
    esac 2>/dev/null
}

# Prints one column of the needs that are not met.
missing() {
    for need in $2; do
        is_met "${need%%:*}" || printf ' %s' "$(echo "$need" | cut -d: -f"$1")"
    done
}

# shellcheck disable=SC2086 # the package lists are meant to be split into words
install_missing() {
    if have brew; then
        PKG_CONFIG_PATH=$(brew --prefix)/opt/lua@5.4/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
        export PKG_CONFIG_PATH
    fi
    packages=$(missing 2 "$1")
    [ -n "$packages" ] || return 0

    if have apt-get; then
        as_root=
        [ "$(id -u)" = 0 ] || as_root=sudo
        if [ -n "$as_root" ] && ! have sudo; then
            say "there is no sudo here, so as root please run: apt-get install$packages"
            exit 1
        fi
        say "installing with ${as_root:+sudo }apt-get:$packages"
        # One unreachable source makes the update fail, even if the packages are available.
        $as_root apt-get update -qq >&2 || true
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $packages >&2
    elif have brew; then
        formulae=$(missing 3 "$1")
        say "installing with Homebrew:$formulae"
        brew install $formulae >&2
    else
        say "please install your system's equivalent of these Debian packages:$packages"
        exit 1
    fi
}

# Puts a program that Debian lacks on the PATH. Takes NAME or NAME=VERSION, and its folder in the package.
install_from_conda() {
    program=${1%%=*}
    PATH=$PATH:$build/conda/$program/$2
    ! have "$program" || return 0
    if ! have micromamba; then
        say "please install $program, or micromamba so that this can fetch it"
        exit 1
    fi
    say "installing $program from conda-forge into $build/conda"
    micromamba create --quiet --yes --prefix "$build/conda/$program" --channel conda-forge "$1"
}

# What fetch_sources and a cross build need, besides the compiler.
# shellcheck disable=SC2034 # for the scripts that read this file
PORT_NEEDS="make:make:make cmake:cmake:cmake dpkg-source:dpkg-dev:dpkg"
sources=$build/sources

# Unpacks Debian's sources of the libraries that the ports compile, each into $sources/NAME. It uses
# a private copy of apt's settings and lists, and so changes nothing in the system.
fetch_sources() (
    libraries="cjson libphysfs libpng1.6 libsdl2 lua5.4 utf8proc zlib"
    [ "$(cat "$sources/fetched" 2>/dev/null)" != "$libraries" ] || exit 0
    if ! have apt-get; then
        say "the ports take their libraries' sources from apt, so build them on Debian or Ubuntu"
        exit 1
    fi
    say "fetching the sources of $libraries"
    rm -rf "$sources"
    mkdir -p "$sources/apt/parts" "$sources/apt/lists/partial"
    cd "$sources/apt" || exit
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
        [ ! -f "$file" ] || sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"parts/${file##*/}"
    done
    set -- -qq -o Dir::Etc::SourceParts="$PWD/parts" -o Dir::Etc::SourceList=/dev/null \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD"
    apt-get "$@" update >log 2>&1 || true # as in install_missing
    # shellcheck disable=SC2086 # the list is meant to be split into words
    apt-get "$@" source $libraries >>log 2>&1 || { cat log >&2 && exit 1; }
    for library in $libraries; do
        mv "$library"-*/ "../$library"
    done
    rm -rf "$sources/apt"
    echo "$libraries" >"$sources/fetched"
)

# Builds a target in a folder, with any further arguments as CMake's settings. The tools' output is
# shown only if they fail, so `tools/play sim --json` can be piped.
build_in() {
    folder=$1
    target=$2
    shift 2
    [ -d "$folder" ] || say "building in $folder"
    mkdir -p "$folder"
    if ! { cmake -S "$root" -B "$folder" "$@" &&
        cmake --build "$folder" --target "$target" --parallel "$(cores)"; } >"$folder/log" 2>&1; then
        cat "$folder/log" >&2
        exit 1
    fi
}

build_target() {
    build_in "$build" "$@"
}

# Runs clang-tidy on the C files that standard input lists. Takes their build folder, and more options.
tidy() {
    folder=$1
    shift
    xargs -P "$(cores)" -n 4 clang-tidy --quiet -p "$folder" "$@" >"$folder/tidy" 2>&1 && return
    grep -v 'warnings\? generated' "$folder/tidy" # those count what it hid in system headers
    return 1
}

# Builds the game, and runs one Lua suite at full length. Takes the suite's path under tests/.
run_full_suite() {
    install_missing "$HARNESS_NEEDS"
    build_target soak_programs
    (cd "$root" && PICKET=$build/picket PICKET_FULL=1 SCRATCH=$build/full LUA_PATH='tests/?.lua' \
        "$build/tests/run_lua" "tests/$1.lua")
}

# The number of cores to use. PICKET_CORES overrides it.
cores() {
    echo "${PICKET_CORES:-$(getconf _NPROCESSORS_ONLN)}"
}

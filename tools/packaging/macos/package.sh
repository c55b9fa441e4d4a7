# shellcheck shell=sh
# Making Picket.app, for tools/package. Read common.sh first.

# Leaves it in $build/package. Takes nothing, or --sign and an identity for codesign.
package_macos() (
    case $#:${1:-} in
    0: | 2:--sign) ;;
    *) say "usage: tools/package [--sign IDENTITY]" && exit 2 ;;
    esac
    install_missing "$GAME_NEEDS"
    build=$build/package
    build_target installable -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXE_LINKER_FLAGS=-Wl,-dead_strip \
        -DPICKET_SIGNING_IDENTITY="${2:--}"
    rm -rf "$build/Picket.app"
    cmake --install "$build" --prefix "$build" >"$build/log"
    say "made $build/Picket.app"
)

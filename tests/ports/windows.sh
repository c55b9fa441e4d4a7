# shellcheck shell=sh disable=SC2154 # tools/common.sh sets the variables
# `tools/test-ports windows`: makes the Windows packages, and tests them under Wine.
. "$root/tools/packaging/windows/package.sh"

install_missing "$WINDOWS_NEEDS wine:wine:wine wineserver:wine64:wine unzip:unzip:unzip script:bsdutils:util-linux"
package_windows
status=0
find engine tools/packaging/windows -name '*_windows.c' -o -name causeway.c |
    tidy "$build/windows" --extra-arg=--target=x86_64-w64-mingw32 || status=1

# Wine gets a C: drive of its own, with no .NET, no browser and no entries in this desktop's menu.
export WINEPREFIX="$build/windows/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver -k || true; wineserver -w; rm -rf "$WINEPREFIX"' EXIT
rm -rf "$WINEPREFIX"
mkdir -p "$WINEPREFIX"
wineserver --persistent
wineboot --init >/dev/null 2>&1

PICKET_PACKAGE=$(echo "$build"/package/picket-*-windows-x86_64.zip)
export PICKET_PACKAGE LUA_PATH='tests/?.lua' SCRATCH="$build/windows/scratch"
unzip -q "$PICKET_PACKAGE" -d "$WINEPREFIX/drive_c/picket"

run_suite() {
    say "$2"
    PICKET=$1 "$build/tests/run_lua" "tests/$2.lua" </dev/null || status=1
}

run_suite "$build/picket" ports/windows/test_commands
if [ -n "${PICKET_FULL:-}" ]; then
    for suite in engine/test_sandbox engine/test_sandbox_library engine/test_sandbox_limits; do
        run_suite "$root/tests/ports/support/picket_in_wine" $suite
    done
fi
run_suite "$build/picket" ports/windows/test_installed
exit $status

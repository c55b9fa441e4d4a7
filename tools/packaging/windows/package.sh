# shellcheck shell=sh disable=SC2154 # tools/common.sh sets the variables
# `tools/package windows`: cross-builds the zip and the installer.

WINDOWS_NEEDS="$PORT_NEEDS x86_64-w64-mingw32-gcc-win32:gcc-mingw-w64-x86-64-win32:mingw-w64
    icotool:icoutils:icoutils makensis:nsis:makensis zip:zip:zip"

# Prints the uninstaller's commands for the current folder's content. RMDir spares a folder that is not empty.
removal_commands() {
    # shellcheck disable=SC2016 # the variable is NSIS's
    find . -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
        tr / '\134'
}

package_windows() (
    install_missing "$WINDOWS_NEEDS"
    fetch_sources
    here=$root/tools/packaging/windows
    packages=$build/package
    cross=$build/windows
    build_in "$cross" all -DCMAKE_TOOLCHAIN_FILE="$here/toolchain.cmake" -DPICKET_SOURCES="$sources"

    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$cross/CMakeCache.txt")
    name=$packages/picket-$version-windows-x86_64
    rm -rf "$cross/installed" "$packages"/picket-*-windows-*
    mkdir -p "$packages"
    cmake --install "$cross" --prefix "$cross/installed" --strip >/dev/null
    cd "$cross/installed" || exit
    zip -q -r -9 -X "$name.zip" .
    removal_commands >"$cross/removal.nsh"
    makensis -V2 -WX -DVERSION="$version" -DBUILD="$cross" -DOUTPUT="$name-setup.exe" "$here/installer.nsi"
    for package in "$name.zip" "$name-setup.exe"; do
        say "made $package, of $(wc -c <"$package") bytes"
    done
)

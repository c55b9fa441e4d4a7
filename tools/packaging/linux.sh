# shellcheck shell=sh
# Making the .deb and the tarball, for tools/package. Read common.sh first.

SIZE_LIMIT=1300000

# CPack cannot tune xz. These settings suit machine code and text, and any xz can unpack the result.
compress() {
    xz --x86 --lzma2=preset=6e,lc=4,pb=0
}

recompress() {
    xz -d <"$1" | compress >recompressed
    mv recompressed "$1"
}

# The list of checksums is left out, because dpkg makes it when it installs a package that has none.
shrink_deb() {
    ar x "$1" control.tar.gz data.tar.xz
    gzip -d <control.tar.gz | tar --delete ./md5sums | gzip -9n >recompressed
    mv recompressed control.tar.gz
    recompress data.tar.xz
    ar rD "$1" control.tar.gz data.tar.xz
    rm control.tar.gz data.tar.xz
}

# Leaves the packages in $build/package. Arguments go to cpack.
package_linux() (
    needs="$GAME_NEEDS xz:xz-utils:xz lua:lua5.4:lua"
    if have dpkg; then
        needs="$needs dpkg-shlibdeps:dpkg-dev:dpkg file:file:file"
    else
        set -- -G TXZ "$@"
    fi
    install_missing "$needs"

    # Use a separate build, so that no -march or Debug setting ends up in a package. These flags remove
    # only unused code and data.
    build=$build/package
    umask 022
    build_target installable -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS="-fno-asynchronous-unwind-tables -fno-plt -ffunction-sections -fdata-sections" \
        -DCMAKE_EXE_LINKER_FLAGS="-Wl,--gc-sections,-z,now"

    cd "$build" || exit
    rm -f picket_*.deb picket-*-linux-*
    cpack "$@" >/dev/null
    for package in "$PWD"/picket_*.deb "$PWD"/picket-*-linux-*; do
        [ -f "$package" ] || continue
        case $package in
        *.deb) shrink_deb "$package" ;;
        *.xz) recompress "$package" ;;
        esac
        size=$(wc -c <"$package")
        say "made $package, of $size bytes"
        if [ "$size" -ge $SIZE_LIMIT ]; then
            say "a package must be under $SIZE_LIMIT bytes"
            exit 1
        fi
    done
)

# shellcheck shell=sh disable=SC2154 # tools/common.sh sets the variables
# Building the pages, for the scripts in tools/. Read common.sh first.

web_tools=$root/tools/packaging/web
pages=$build/package

install_node_modules() {
    install_missing "node:nodejs:node npm:npm:node"
    installed=$web_tools/node_modules/.installed-lock.json
    if ! cmp -s "$web_tools/package-lock.json" "$installed"; then
        say "installing with npm, into $web_tools/node_modules"
        (cd "$web_tools" && npm ci --silent --ignore-scripts --no-audit --no-fund >&2)
        cp "$web_tools/package-lock.json" "$installed"
    fi
}

# Leaves picket.html and workshop.html in $pages.
package_web() {
    install_missing "$PORT_NEEDS emcc:emscripten:emscripten libdeflate-gzip:libdeflate-tools:libdeflate lua:lua5.4:lua"
    install_node_modules
    fetch_sources
    # Emscripten's scripts need Debian's modules, which a Node from elsewhere does not search.
    export NODE_PATH=/usr/share/nodejs
    build_in "$build/web" picket -DPICKET_SOURCES="$sources" \
        -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
    mkdir -p "$pages"
    node "$web_tools/build.mjs" "$build/web" "$pages"
}

# Checks the layout and style of the JavaScript, CSS and HTML. With --fix, formats them first.
lint_web() (
    install_node_modules
    cd "$root" || exit
    PATH=$web_tools/node_modules/.bin:$PATH
    files="{engine,tests,tools}/**/*.{js,mjs,css,html}"
    [ "${1:-}" != --fix ] || prettier --log-level warn --write "$files"
    prettier --log-level warn --check "$files"
    eslint --config "$web_tools/eslint.config.mjs" engine tests tools
)

# shellcheck shell=sh disable=SC2154 # tools/common.sh sets the variables
# Building the pages and running browsers, for the scripts in tools/. Read common.sh first.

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
    install_missing "$PORT_NEEDS emcc:emscripten:emscripten xz:xz-utils:xz lua:lua5.4:lua"
    install_node_modules
    fetch_sources
    # Emscripten's scripts need Debian's modules, which a Node from elsewhere does not search.
    export NODE_PATH=/usr/share/nodejs
    build_in "$build/web" picket -DPICKET_SOURCES="$sources" \
        -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
    mkdir -p "$pages"
    node "$web_tools/build.mjs" "$build/web" "$pages"
}

# Installs a browser and its WebDriver, and runs a command that uses tests/ports/support/browser.mjs.
with_browser() (
    name=$1
    shift
    case $name in
    chromium) install_missing "chromium:chromium:chromium chromedriver:chromium-driver:chromedriver" ;;
    firefox)
        install_missing "firefox-esr:firefox-esr:firefox pulseaudio:pulseaudio:pulseaudio"
        install_from_conda geckodriver bin
        # Firefox makes no sound without a device, so it gets one that plays nothing.
        sound=$(mktemp -d)
        export PULSE_SERVER="unix:$sound/socket"
        HOME=$sound XDG_RUNTIME_DIR=$sound pulseaudio -n --exit-idle-time=-1 -L module-null-sink \
            -L "module-native-protocol-unix auth-anonymous=1 socket=$sound/socket" 2>/dev/null &
        trap 'kill $!; wait; rm -rf "$sound"' EXIT
        ;;
    webkit)
        install_missing "WebKitWebDriver:webkit2gtk-driver:webkitgtk xvfb-run:xvfb:xorg-server xauth:xauth:xauth"
        set -- xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" "$@"
        ;;
    *) say "there is no browser called '$name'; choose chromium, firefox or webkit" && exit 2 ;;
    esac
    cd "$root" && PICKET_BROWSER=$name PICKET_BUILD=$build PICKET_PAGES=$pages "$@"
)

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

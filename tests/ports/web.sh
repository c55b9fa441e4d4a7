# shellcheck shell=sh disable=SC2154 # tools/test-ports reads this file, and sets the variables
# Builds the pages, and runs their suites in each browser. PICKET_BROWSER picks one browser.
. tools/packaging/web/package.sh

browsers=chromium
[ -z "${PICKET_FULL:-}" ] || browsers="chromium firefox webkit"

package_web
status=0
for browser in ${PICKET_BROWSER:-$browsers}; do
    display=
    case $browser in
    chromium) install_missing "chromium:chromium:chromium chromedriver:chromium-driver:chromedriver" ;;
    firefox)
        install_missing firefox-esr:firefox-esr:firefox
        install_from_conda geckodriver bin
        ;;
    webkit)
        install_missing "WebKitWebDriver:webkit2gtk-driver:webkitgtk xvfb-run:xvfb:xorg-server xauth:xauth:xauth"
        display="xvfb-run --auto-servernum --server-args=-screen\\ 0\\ 1400x1000x24"
        ;;
    esac
    say "testing the pages in $browser"
    PICKET_BROWSER=$browser PICKET_BUILD=$build PICKET_PAGES=$pages \
        sh -c "$display node --test --test-reporter=spec tests/ports/test_*.mjs" || status=1
done
exit $status

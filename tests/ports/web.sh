# shellcheck shell=sh disable=SC2154 # tools/test-ports reads this file, and sets the variables
# Builds the pages, and runs their suites in each browser. PICKET_BROWSER picks one browser.
. tools/packaging/web/package.sh

browsers=chromium
[ -z "${PICKET_FULL:-}" ] || browsers="chromium firefox webkit"

package_web
status=0
find engine -name '*_web.c' | tidy "$build/web" --extra-arg=--target=wasm32-emscripten \
    --extra-arg=--sysroot="$(em-config CACHE)/sysroot" || status=1
for browser in ${PICKET_BROWSER:-$browsers}; do
    say "testing the pages in $browser"
    with_browser "$browser" node --test --test-reporter=spec tests/ports/test_*.mjs || status=1
done
exit $status

// Uses the browser's decoder. The C library's tables would add 100 KB to the page.
#include "os/code_page.h"

// Defined in platform/web/wasm_imports.js.
bool page_decode(int page, const char *text, char *decoded, size_t size);

bool code_page_decode(CodePage page, const char *text, char *decoded, size_t size) {
    return page_decode((int)page, text, decoded, size);
}

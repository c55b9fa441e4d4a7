#include "os/code_page.h"

#include <stdlib.h>
#include <windows.h>

bool code_page_decode(CodePage page, const char *text, char *decoded, size_t size) {
    wchar_t *wide = calloc(size, sizeof *wide);
    bool ok = wide && MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, text, -1, wide, (int)size) &&
              WideCharToMultiByte(CP_UTF8, 0, wide, -1, decoded, (int)size, NULL, NULL);
    free(wide);
    return ok;
}

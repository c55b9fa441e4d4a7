#include "os/code_page.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>

bool code_page_decode(CodePage page, const char *text, char *decoded, size_t size) {
    static iconv_t converters[2]; // kept open, since a zip can have a great many names
    bool is_japanese = page == CODE_PAGE_JAPANESE;
    iconv_t *converter = &converters[is_japanese];
    if (!*converter) {
        *converter = iconv_open("UTF-8", is_japanese ? "CP932" : "CP850");
    }
    size_t left = strlen(text) + 1;
    char *from = (char *)text;
    return (intptr_t)*converter != -1 &&
           iconv(*converter, &from, &left, &decoded, &size) != (size_t)-1;
}

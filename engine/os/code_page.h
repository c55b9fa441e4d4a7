// Windows stores a zip's names in its own code page, and does not record which that is.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Each value is the page's number. 850 has all of 437's accented letters in the same places.
typedef enum CodePage { CODE_PAGE_WESTERN = 850, CODE_PAGE_JAPANESE = 932 } CodePage;

// Converts to UTF-8. Fails if the text is not valid in that code page, or if it does not fit.
bool code_page_decode(CodePage page, const char *text, char *decoded, size_t size);

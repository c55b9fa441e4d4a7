#include "base/unicode.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/text.h"

enum { FIRST_MARK_LEAD_BYTE = 0xcc }; // of U+0300; nothing before that composes with a letter
static const utf8proc_option_t NFC = UTF8PROC_STABLE | UTF8PROC_COMPOSE;

uint32_t unicode_next_composed(const char **cursor) {
    uint32_t character = text_next(cursor);
    while ((unsigned char)**cursor >= FIRST_MARK_LEAD_BYTE) {
        const char *after = *cursor;
        utf8proc_int32_t pair[] = {(utf8proc_int32_t)character,
                                   (utf8proc_int32_t)text_next(&after)};
        if (utf8proc_normalize_utf32(pair, 2, NFC) != 1) {
            break;
        }
        character = (uint32_t)pair[0];
        *cursor = after;
    }
    return character;
}

static const char *map(Arena *arena, const char *text, utf8proc_option_t options) {
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, UTF8PROC_NULLTERM | options);
    const char *result = arena_format(arena, "%s", mapped ? (const char *)mapped : text);
    free(mapped);
    return result;
}

const char *unicode_compose(Arena *arena, const char *text) {
    return map(arena, text, NFC);
}

const char *unicode_fold_case(Arena *arena, const char *text) {
    return map(arena, text, NFC | UTF8PROC_CASEFOLD);
}

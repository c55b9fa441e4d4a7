#include "base/file_name_encoding.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/text.h"

enum { MAX_GROWTH = 3 }; // bytes of UTF-8 per byte in a code page

bool file_name_is_ignored(const char *path) {
    const char *slash = strchr(path, '/');
    return *path == '.' || text_equal(path, "__MACOSX") || text_starts_with(path, "__MACOSX/") ||
           (slash && file_name_is_ignored(slash + 1));
}

const char *file_name_problem(const char *name) {
    if (!text_is_utf8(name)) {
        return "this name is not UTF-8; rename it";
    }
    // PhysicsFS refuses both, as Windows does.
    return strpbrk(name, ":\\") ? "a name in a mod cannot have ':' or '\\' in it; rename it" : NULL;
}

// Returns NULL if the name is not valid in that code page.
static const char *convert(Arena *arena, const char *name, CodePage page) {
    size_t size = MAX_GROWTH * strlen(name) + 1;
    char *converted = arena_alloc(arena, size);
    return code_page_decode(page, name, converted, size) ? converted : NULL;
}

static bool is_kana_or_kanji(uint32_t character) {
    return (character >= U'ぁ' && character <= U'ー') ||
           (character >= U'一' && character <= U'鿿');
}

static bool is_latin_letter(uint32_t character) {
    return character < 0x80 && isalpha((int)character);
}

// A Western accented letter and the next byte often decode as a kanji. Such a kanji is alone in the
// middle of a Latin word, so it does not count.
static bool has_japanese_word(const char *text) {
    uint32_t before = 0, character = text_next(&text);
    while (character) {
        uint32_t after = text_next(&text);
        if (is_kana_or_kanji(character) &&
            (is_kana_or_kanji(after) || (!is_latin_letter(before) && !is_latin_letter(after)))) {
            return true;
        }
        before = character;
        character = after;
    }
    return false;
}

int file_name_japanese_score(const char *name) {
    Arena scratch = {0};
    const char *japanese = convert(&scratch, name, CODE_PAGE_JAPANESE);
    // Where '/' separates the folders, a backslash can only be half of a character.
    int score =
        japanese ? has_japanese_word(japanese) || (strchr(name, '/') && strchr(name, '\\')) : -1;
    arena_free(&scratch);
    return score;
}

const char *file_name_decode(Arena *arena, const char *name, CodePage page) {
    if (text_is_utf8(name)) {
        return name;
    }
    const char *decoded = convert(arena, name, page);
    if (decoded) {
        return decoded;
    }
    char *replaced = arena_alloc(arena, strlen(name) + 1);
    text_copy(replaced, strlen(name) + 1, name);
    return replaced;
}

// The name in Unicode's normal form C, with any further options applied.
static const char *normalize(Arena *arena, const char *name, utf8proc_option_t options) {
    bool is_japanese = !text_is_utf8(name) && file_name_japanese_score(name) > 0;
    name = file_name_decode(arena, name, is_japanese ? CODE_PAGE_JAPANESE : CODE_PAGE_WESTERN);
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | options);
    const char *result = arena_format(arena, "%s", mapped ? (const char *)mapped : name);
    free(mapped);
    return result;
}

const char *file_name_normalize(Arena *arena, const char *name) {
    return normalize(arena, name, 0);
}

bool file_name_equal_ignoring_case(const char *name, const char *other) {
    Arena scratch = {0};
    bool equal = text_equal(normalize(&scratch, name, UTF8PROC_CASEFOLD),
                            normalize(&scratch, other, UTF8PROC_CASEFOLD));
    arena_free(&scratch);
    return equal;
}

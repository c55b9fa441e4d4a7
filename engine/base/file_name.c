#include "base/file_name.h"

#include <ctype.h>
#include <iconv.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"

enum { MAX_GROWTH = 3 }; // bytes of UTF-8 per byte in a code page

bool file_name_is_ignored(const char *name) {
    static const char MAC_FOLDER[] = "__MACOSX";
    size_t length = strcspn(name, "/");
    return *name == '.' || (length == strlen(MAC_FOLDER) && memcmp(name, MAC_FOLDER, length) == 0);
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
    // 850 has all of 437's accented letters in the same places, and more.
    static const char *const NAMES[] = {"CP850", "CP932"};
    static iconv_t converters[2]; // kept open, since a zip can have a great many names
    if (!converters[page]) {
        converters[page] = iconv_open("UTF-8", NAMES[page]);
    }
    size_t left = strlen(name), room = MAX_GROWTH * left;
    char *converted = arena_alloc(arena, room + 1), *from = (char *)name, *to = converted;
    bool ok = (intptr_t)converters[page] != -1 &&
              iconv(converters[page], &from, &left, &to, &room) != (size_t)-1;
    return ok ? converted : NULL;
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

const char *file_name_normalize(Arena *arena, const char *name) {
    bool is_japanese = !text_is_utf8(name) && file_name_japanese_score(name) > 0;
    return unicode_compose(
        arena, file_name_decode(arena, name, is_japanese ? CODE_PAGE_JAPANESE : CODE_PAGE_WESTERN));
}

bool file_name_equal_ignoring_case(const char *name, const char *other) {
    Arena scratch = {0};
    bool equal = text_equal(unicode_fold_case(&scratch, file_name_normalize(&scratch, name)),
                            unicode_fold_case(&scratch, file_name_normalize(&scratch, other)));
    arena_free(&scratch);
    return equal;
}

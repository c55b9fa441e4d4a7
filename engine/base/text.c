#include "base/text.h"

#include <ctype.h>
#include <physfs.h>
#include <string.h>
#include <utf8proc.h>

#include "base/maths.h"

enum { MAX_CHARACTER_BYTES = 4, MAX_WORD = 40 };
enum { FIRST_MARK_LEAD_BYTE = 0xcc }; // of U+0300; nothing before that composes with a letter

uint32_t text_next(const char **cursor) {
    unsigned char first = (unsigned char)**cursor;
    if (first < 0x80) {
        *cursor += first != 0;
        return first;
    }
    char bytes[MAX_CHARACTER_BYTES + 1] = {0};
    int length = 0;
    do {
        bytes[length++] = *(*cursor)++;
    } while (length < MAX_CHARACTER_BYTES && (**cursor & 0xc0) == 0x80);

    PHYSFS_uint32 decoded[3] = {0};
    PHYSFS_utf8ToUcs4(bytes, decoded, sizeof decoded);
    return decoded[0] == '?' || decoded[1] != 0 ? TEXT_INVALID : decoded[0];
}

uint32_t text_next_composed(const char **cursor) {
    uint32_t character = text_next(cursor);
    while ((unsigned char)**cursor >= FIRST_MARK_LEAD_BYTE) {
        const char *after = *cursor;
        utf8proc_int32_t pair[] = {(utf8proc_int32_t)character,
                                   (utf8proc_int32_t)text_next(&after)};
        if (utf8proc_normalize_utf32(pair, 2, UTF8PROC_STABLE | UTF8PROC_COMPOSE) != 1) {
            break;
        }
        character = (uint32_t)pair[0];
        *cursor = after;
    }
    return character;
}

bool text_is_ascii(const char *text) {
    while ((signed char)*text > 0) {
        text++;
    }
    return !*text;
}

bool text_is_utf8(const char *text) {
    while (*text) {
        if (text_next(&text) == TEXT_INVALID) {
            return false;
        }
    }
    return true;
}

bool text_is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

static bool is_printable(uint32_t character) {
    bool is_layout = character == '\t' || character == '\n' || character == '\r';
    return character != TEXT_INVALID && (!text_is_control(character) || is_layout);
}

size_t text_printable_length(const char *text) {
    const char *end = text;
    for (const char *cursor = text; is_printable(text_next(&cursor));) {
        end = cursor;
    }
    return (size_t)(end - text);
}

void text_make_printable(char *text) {
    for (text += text_printable_length(text); *text; text += text_printable_length(text)) {
        *text = '?';
    }
}

size_t text_bom_length(const char *text) {
    static const char MARK[] = "\xef\xbb\xbf";
    return text_starts_with(text, MARK) ? strlen(MARK) : 0;
}

void text_copy(char *to, size_t size, const char *from) {
    const char *last = to + size - 1;
    while (*from) {
        const char *start = from;
        bool valid = text_next(&from) != TEXT_INVALID;
        ptrdiff_t length = valid ? from - start : 1;
        if (length > last - to) {
            break;
        }
        memcpy(to, valid ? start : "?", (size_t)length);
        to += length;
    }
    *to = '\0';
}

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    return length >= strlen(ending) && text_equal(text + length - strlen(ending), ending);
}

int text_line_of(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++) {
        line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
    }
    return line;
}

int text_find(const char *word, const char *const *list) {
    for (int i = 0; list[i]; i++) {
        if (text_equal(word, list[i])) {
            return i;
        }
    }
    return -1;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Insertions, deletions, replacements and swaps of neighbours each count one; case is free.
static int edit_distance(const char *a, const char *b) {
    int rows = mini((int)strlen(a), MAX_WORD);
    int columns = mini((int)strlen(b), MAX_WORD);
    int cost[MAX_WORD + 1][MAX_WORD + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = mini(mini(cost[i - 1][j], cost[i][j - 1]) + 1,
                              cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = mini(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

const char *text_closest_match(const char *word, const char *const *list) {
    const char *nearest = NULL;
    int too_far = 1 + clampi((int)strlen(word) / 3, 1, 3);
    for (; *list; list++) {
        int distance = edit_distance(word, *list);
        if (distance < too_far) {
            too_far = distance;
            nearest = *list;
        }
    }
    return nearest;
}

#include "gfx/kana.h"

#include "base/text.h"
#include "base/unicode.h"

enum {
    COMBINING_DAKUTEN = 0x3099,
    COMBINING_HANDAKUTEN = 0x309a,
    DAKUTEN = U'゛',
    HANDAKUTEN = U'゜',
    MARK_FIRST_BYTE = 0xe3, // of all four marks, in UTF-8
};

static const uint32_t VOICED[] = U"ガギグゲゴザジズゼゾダヂヅデドバビブベボヴヷヺ";
static const uint32_t UNVOICED[] = U"カキクケコサシスセソタチツテトハヒフヘホウワヲ";
static const uint32_t HALF_VOICED[] = U"パピプペポ";
static const uint32_t HALF_UNVOICED[] = U"ハヒフヘホ";
static const uint32_t NEVER_FIRST[] = U"ァィゥェォッャュョヮー・。、」゛゜！？";

static int find(uint32_t character, const uint32_t *list) {
    for (int i = 0; list[i]; i++) {
        if (list[i] == character) {
            return i;
        }
    }
    return -1;
}

Grapheme kana_split(uint32_t character) {
    if (character < COMBINING_DAKUTEN) {
        return (Grapheme){character, 0};
    }
    if (character <= COMBINING_HANDAKUTEN) {
        return (Grapheme){character == COMBINING_DAKUTEN ? DAKUTEN : HANDAKUTEN, 0};
    }
    int i = find(character, VOICED);
    if (i >= 0) {
        return (Grapheme){UNVOICED[i], DAKUTEN};
    }
    i = find(character, HALF_VOICED);
    return i >= 0 ? (Grapheme){HALF_UNVOICED[i], HANDAKUTEN} : (Grapheme){character, 0};
}

Grapheme kana_next(const char **cursor) {
    Grapheme grapheme = kana_split(unicode_next_composed(cursor));
    if ((unsigned char)**cursor == MARK_FIRST_BYTE && !grapheme.mark) {
        const char *after = *cursor;
        uint32_t mark = text_next(&after);
        if (mark >= COMBINING_DAKUTEN && mark <= HANDAKUTEN) {
            grapheme.mark = kana_split(mark).base;
            *cursor = after;
        }
    }
    return grapheme;
}

bool kana_can_break(uint32_t before, uint32_t after) {
    bool is_japanese = before > KANA_SPACE && before <= U'ー';
    if (is_japanese && find(after, U"!?.,:)…") >= 0) {
        return false;
    }
    return before != U'「' && (after < KANA_SPACE || find(after, NEVER_FIRST) < 0);
}

bool kana_ends_phrase(uint32_t character) {
    return character == U'。' || character == U'、' || character == U'！' || character == U'？';
}

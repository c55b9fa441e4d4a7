#include "gfx/font.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/text.h"

enum { MAX_GLYPH_WIDTH = 8, GAP = 1, MISSING_CHARACTER = 0xfffd };

// Japanese text rules. A voiced katakana has no glyph: it is drawn as a base and a mark.
enum { KANA_SPACE = 0x3000 }; // the ideographic space

// A character, and the ゛ or ゜ that is drawn after it, or 0. A line never breaks between the two.
typedef struct Grapheme {
    uint32_t base, mark;
} Grapheme;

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

static int index_in(uint32_t character, const uint32_t *list) {
    for (int i = 0; list[i]; i++) {
        if (list[i] == character) {
            return i;
        }
    }
    return -1;
}

// Splits ガ into カ and ゛. A combining mark becomes its spacing form. Any other character is its
// own base.
static Grapheme kana_split(uint32_t character) {
    if (character < COMBINING_DAKUTEN) {
        return (Grapheme){character, 0};
    }
    if (character <= COMBINING_HANDAKUTEN) {
        return (Grapheme){character == COMBINING_DAKUTEN ? DAKUTEN : HANDAKUTEN, 0};
    }
    int i = index_in(character, VOICED);
    if (i >= 0) {
        return (Grapheme){UNVOICED[i], DAKUTEN};
    }
    i = index_in(character, HALF_VOICED);
    return i >= 0 ? (Grapheme){HALF_UNVOICED[i], HANDAKUTEN} : (Grapheme){character, 0};
}

// Like text_next_composed, but composed and decomposed voicing give the same grapheme.
static Grapheme kana_next(const char **cursor) {
    Grapheme grapheme = kana_split(text_next_composed(cursor));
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

// Whether a line may break between two characters: not before ー, 。 or a small kana, nor after 「.
static bool kana_can_break(uint32_t before, uint32_t after) {
    bool is_japanese = before > KANA_SPACE && before <= U'ー';
    if (is_japanese && index_in(after, U"!?.,:)…") >= 0) {
        return false;
    }
    return before != U'「' && (after < KANA_SPACE || index_in(after, NEVER_FIRST) < 0);
}

// Whether a line may break after this punctuation as if a space followed.
static bool kana_ends_phrase(uint32_t character) {
    return character == U'。' || character == U'、' || character == U'！' || character == U'？';
}

static Glyph read_glyph(Json json, int height) {
    const char *key = json.node->string;
    const char *rows = json_text(json, "");
    Glyph glyph = {.character = text_next(&key), .width = (int)strspn(rows, ".#")};
    if (*key || glyph.width < 1 || glyph.width > MAX_GLYPH_WIDTH ||
        (int)strlen(rows) != (glyph.width + 1) * height - 1) {
        json_fail(json, "expected one character, drawn as %d equal rows of '.' and '#'", height);
        return glyph;
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < glyph.width; x++) {
            glyph.rows[y] |= (rows[y * (glyph.width + 1) + x] == '#') << x;
        }
    }
    return glyph;
}

static int compare_glyphs(const void *a, const void *b) {
    return (int)((const Glyph *)a)->character - (int)((const Glyph *)b)->character;
}

static const Glyph *find_glyph(const Font *font, uint32_t character) {
    // Fast path: most fonts start with the whole of printable ASCII.
    uint32_t index = character - ' ';
    if (index < (uint32_t)font->glyph_count && font->glyphs[index].character == character) {
        return &font->glyphs[index];
    }
    return bsearch(&(Glyph){.character = character}, font->glyphs, (size_t)font->glyph_count,
                   sizeof(Glyph), compare_glyphs);
}

bool font_read(Font *font, Arena *arena, const char *path, Error *error) {
    TextFile file;
    if (!files_read(arena, path, &file, error)) {
        return false;
    }
    JsonDocument document;
    Json root = json_open(&document, file, error);
    JSON_KEYS(root, "height", "glyphs");
    int height = json_integer(json_require(root, "height"), 1, FONT_MAX_HEIGHT, 1);
    Json table = json_require(root, "glyphs");
    json_require(table, "\ufffd");

    Glyph *glyphs = ARENA_NEW(arena, Glyph, cJSON_GetArraySize(table.node));
    int count = 0;
    for (Json glyph = json_first_member(table); glyph.node; json_next(&glyph)) {
        glyphs[count++] = read_glyph(glyph, height);
    }
    qsort(glyphs, (size_t)count, sizeof *glyphs, compare_glyphs);
    *font = (Font){glyphs, count, height};
    return json_close(&document);
}

const Glyph *font_glyph(const Font *font, uint32_t character) {
    const Glyph *glyph = find_glyph(font, character < ' ' ? ' ' : character);
    if (!glyph && character >= 'a' && character <= 'z') {
        glyph = find_glyph(font, character - 'a' + 'A');
    }
    return glyph ? glyph : find_glyph(font, MISSING_CHARACTER);
}

bool font_lacks(const Font *font, uint32_t character) {
    Grapheme grapheme = kana_split(character);
    return font_glyph(font, grapheme.base)->character == MISSING_CHARACTER ||
           (grapheme.mark && !find_glyph(font, grapheme.mark));
}

// Includes the gap after the grapheme.
static int grapheme_width(const Font *font, Grapheme grapheme) {
    int width = font_glyph(font, grapheme.base)->width + GAP;
    return grapheme.mark ? width + font_glyph(font, grapheme.mark)->width + GAP : width;
}

int font_width(const Font *font, const char *text) {
    int width = 0;
    while (*text) {
        width += grapheme_width(font, kana_next(&text));
    }
    return maxi(0, width - GAP);
}

// A `spread` of 1 grows each pixel on every side, for an outline.
static int draw_glyph(Canvas *canvas, const Font *font, int x, int y, uint32_t character,
                      Pixel color, int spread) {
    const Glyph *glyph = font_glyph(font, character);
    for (int row = -spread; row < font->height + spread; row++) {
        unsigned bits = 0;
        for (int near = maxi(row - spread, 0); near <= mini(row + spread, font->height - 1);
             near++) {
            bits |= glyph->rows[near];
        }
        for (bits |= bits << spread | bits << 2 * spread; bits; bits &= bits - 1) {
            canvas_dot(canvas, x - spread + __builtin_ctz(bits), y + row, color);
        }
    }
    return x + glyph->width + GAP;
}

static int draw_run(Canvas *canvas, const Font *font, int x, int y, const char *text, Pixel color,
                    int spread) {
    while (*text) {
        Grapheme grapheme = kana_next(&text);
        x = draw_glyph(canvas, font, x, y, grapheme.base, color, spread);
        if (grapheme.mark) {
            x = draw_glyph(canvas, font, x, y, grapheme.mark, color, spread);
        }
    }
    return x;
}

int font_draw(Canvas *canvas, TextStyle style, int x, int y, const char *text) {
    if (style.align != ALIGN_LEFT) {
        x -= font_width(style.font, text) / (style.align == ALIGN_CENTRE ? 2 : 1);
    }
    if (style.outlined) {
        draw_run(canvas, style.font, x, y, text, EGA_BLACK, 1);
    }
    return draw_run(canvas, style.font, x, y, text, style.color, 0);
}

// Returns the end of the longest prefix that fits. It has at least one grapheme, and stops at '\n'.
static const char *end_of_fit(const Font *font, const char *text, int width) {
    const char *end = text;
    for (const char *cursor = text; *cursor && *cursor != '\n'; end = cursor) {
        width -= grapheme_width(font, kana_next(&cursor));
        if ((width < -GAP && end > text) || cursor - text >= FONT_LINE_SIZE - 1) {
            break;
        }
    }
    return end;
}

static bool is_space(uint32_t character) {
    return character == ' ' || character == KANA_SPACE;
}

static const char *skip_spaces(const char *text) {
    for (const char *cursor = text; is_space(text_next(&cursor));) {
        text = cursor;
    }
    return text;
}

// Where to break a line that is full at `limit`: after its last whole word, or else as late as the
// rules of Japanese allow.
static const char *best_break(const char *start, const char *limit) {
    const char *between_words = NULL, *within_word = limit;
    const char *cursor = start;
    uint32_t before = kana_next(&cursor).base;
    for (const char *at = cursor; at <= limit; at = cursor) {
        uint32_t after = kana_next(&cursor).base;
        if (is_space(after) || (kana_ends_phrase(before) && kana_can_break(before, after))) {
            between_words = at;
        } else if (!between_words && kana_can_break(before, after)) {
            within_word = at;
        }
        before = after;
    }
    return between_words ? between_words : within_word;
}

bool font_wrap(const Font *font, const char **text, int width, char line[FONT_LINE_SIZE]) {
    const char *start = *text;
    const char *end = end_of_fit(font, start, width);
    if (*end && *end != '\n') {
        end = best_break(start, end);
    }
    text_copy(line, (size_t)(end - start) + 1, start);
    *text = *end == '\n' ? end + 1 : skip_spaces(end);
    return *start != '\0';
}

void font_draw_truncated(Canvas *canvas, TextStyle style, int x, int y, int width,
                         const char *text) {
    char line[FONT_LINE_SIZE];
    const char *end = end_of_fit(style.font, text, width);
    if (*end) {
        end = end_of_fit(style.font, text, width - font_width(style.font, ".") - GAP);
    }
    size_t length = (size_t)(end - text);
    memcpy(line, text, length);
    text_copy(line + length, sizeof line - length, *end ? "." : "");
    font_draw(canvas, style, x, y, line);
}

int font_count_lines(const Font *font, const char *text, int width) {
    char row[FONT_LINE_SIZE];
    int rows = 0;
    while (font_wrap(font, &text, width, row)) {
        rows++;
    }
    return rows;
}

// Proportional bitmap fonts, read from assets/fonts/.
#pragma once

#include "base/files.h"
#include "gfx/canvas.h"

enum { FONT_MAX_HEIGHT = 8 };

typedef struct Glyph {
    uint32_t character;
    int width;
    uint8_t rows[FONT_MAX_HEIGHT]; // bit 0 is the leftmost pixel
} Glyph;

typedef struct Font {
    const Glyph *glyphs; // sorted by character
    int glyph_count;
    int height;
} Font;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    const Font *font;
    Pixel color;
    Align align;
    bool outlined; // in black, for legibility on any background
} TextStyle;

bool font_read(Font *font, Arena *arena, const char *path, Error *error);

// A missing character gets the font's U+FFFD glyph. A font with no lower case uses capitals.
const Glyph *font_glyph(const Font *font, uint32_t character);

// A voiced kana has no glyph of its own, but counts as present if the font has its base and mark.
bool font_lacks(const Font *font, uint32_t character);

int font_width(const Font *font, const char *text);

// `y` is the top of the line. Returns the x just past the text.
int font_draw(Canvas *canvas, TextStyle style, int x, int y, const char *text);

// Copies into `line` as much of *text as fits the width, breaking between words where it can and
// at '\n', and steps *text past it. Returns false when there is no text left.
enum { FONT_LINE_SIZE = 512 };
bool font_wrap(const Font *font, const char **text, int width, char line[FONT_LINE_SIZE]);

// Draws as much as fits the width, with a full stop if it had to be cut.
void font_draw_truncated(Canvas *canvas, TextStyle style, int x, int y, int width,
                         const char *text);

// The number of lines that font_wrap gives.
int font_count_lines(const Font *font, const char *text, int width);

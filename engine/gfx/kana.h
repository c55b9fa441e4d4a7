// What Japanese asks of a font. A voiced katakana has no glyph: it is its base and then a mark.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { KANA_SPACE = 0x3000 }; // the ideographic one

// What is never parted: a character, and the ゛ or ゜ drawn after it, or 0.
typedef struct Grapheme {
    uint32_t base, mark;
} Grapheme;

// ガ is カ and ゛, and a combining mark is the spacing one. Anything else is its own base.
Grapheme kana_split(uint32_t character);

// Like unicode_next_composed, but gives the same letter however its voicing is stored.
Grapheme kana_next(const char **cursor);

// Whether a row may end between these two. It may not before ー, 。 or a small kana, nor after 「.
bool kana_can_break(uint32_t before, uint32_t after);

// Japanese needs no space after these.
bool kana_ends_phrase(uint32_t character);

// Japanese text rules for fonts. A voiced katakana has no glyph: it is drawn as a base and a mark.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { KANA_SPACE = 0x3000 }; // the ideographic space

// A character, and the ゛ or ゜ that is drawn after it, or 0. A line never breaks between the two.
typedef struct Grapheme {
    uint32_t base, mark;
} Grapheme;

// Splits ガ into カ and ゛. A combining mark becomes its spacing form. Any other character is its
// own base.
Grapheme kana_split(uint32_t character);

// Like unicode_next_composed, but composed and decomposed voicing give the same grapheme.
Grapheme kana_next(const char **cursor);

// Whether a line may break between two characters: not before ー, 。 or a small kana, nor after 「.
bool kana_can_break(uint32_t before, uint32_t after);

// Whether a line may break after this punctuation as if a space followed.
bool kana_ends_phrase(uint32_t character);

// Finds places for a frame's blocks of text, clear of each other and of areas that must stay
// visible. A block moves as soon as it is in the way, but is slow to move back, so it never
// flickers.
#pragma once

#include "gfx/canvas.h"

enum { LAYOUT_MAX_BLOCKS = 16, LAYOUT_MAX_RESERVED = 4, LAYOUT_PARTS = 2, LAYOUT_NO_PLACE = -1 };

// One place that a block could take. A part that it does not need is left empty.
typedef struct TextPlace {
    Rect parts[LAYOUT_PARTS];
} TextPlace;

typedef struct TextBlock {
    int id;                  // below LAYOUT_MAX_BLOCKS, and the same in every frame
    const TextPlace *places; // best first
    int place_count;
    bool never_returns; // to a better place, for as long as it is shown
} TextBlock;

typedef struct BlockMemory {
    bool is_shown, was_shown; // in this frame, and the one before
    int place;
    int blocked_tick; // when it last moved, or had no better place
} BlockMemory;

// Zeroed, it remembers nothing. It also forgets whenever the tick jumps.
typedef struct TextLayout {
    int tick;
    BlockMemory blocks[LAYOUT_MAX_BLOCKS];
    Rect reserved[LAYOUT_MAX_RESERVED], taken[LAYOUT_MAX_BLOCKS * LAYOUT_PARTS];
    int reserved_count, taken_count;
} TextLayout;

// Starts a frame. Reserve areas next, and then place the blocks, the most important first.
void text_layout_begin(TextLayout *layout, int tick);
void text_layout_reserve(TextLayout *layout, Rect area);

// Returns the index of the block's place, or LAYOUT_NO_PLACE if none is free.
int text_layout_place(TextLayout *layout, TextBlock block);

#include "gfx/text_layout.h"

#include <assert.h>

enum {
    RETURN_TICKS = 45, // for which a better place must stay free
    MAX_FRAME_TICKS = 30,
    ROOM = 6, // pixels from a reserved area that a new place should have
};

void text_layout_begin(TextLayout *layout, int tick) {
    bool has_jumped = tick < layout->tick || tick > layout->tick + MAX_FRAME_TICKS;
    for (BlockMemory *block = layout->blocks; block < layout->blocks + LAYOUT_MAX_BLOCKS; block++) {
        block->was_shown = block->is_shown && !has_jumped;
        block->is_shown = false;
    }
    layout->tick = tick;
    layout->reserved_count = layout->taken_count = 0;
}

void text_layout_reserve(TextLayout *layout, Rect area) {
    assert(layout->reserved_count < LAYOUT_MAX_RESERVED);
    layout->reserved[layout->reserved_count++] = area;
}

static bool is_free(const TextLayout *layout, const TextPlace *place, int room) {
    for (const Rect *part = place->parts; part < place->parts + LAYOUT_PARTS; part++) {
        for (int i = 0; i < layout->reserved_count; i++) {
            if (rects_overlap(*part, rect_grown(layout->reserved[i], room, room))) {
                return false;
            }
        }
        for (int i = 0; i < layout->taken_count; i++) {
            if (rects_overlap(*part, layout->taken[i])) {
                return false;
            }
        }
    }
    return true;
}

// Returns `place_count` if there is none.
static int first_free(const TextLayout *layout, TextBlock block, int room) {
    int place = 0;
    while (place < block.place_count && !is_free(layout, &block.places[place], room)) {
        place++;
    }
    return place;
}

int text_layout_place(TextLayout *layout, TextBlock block) {
    BlockMemory *memory = &layout->blocks[block.id];
    assert(block.id < LAYOUT_MAX_BLOCKS && !memory->is_shown);
    int best = first_free(layout, block, ROOM);
    best = best < block.place_count ? best : first_free(layout, block, 0);
    bool has_place = memory->place < block.place_count;
    bool must_move =
        !memory->was_shown ||
        (has_place ? !is_free(layout, &block.places[memory->place], 0) : block.never_returns);
    if (must_move || best >= memory->place || block.never_returns) {
        memory->blocked_tick = layout->tick;
    }
    if (must_move || layout->tick >= memory->blocked_tick + RETURN_TICKS) {
        memory->place = best;
        memory->blocked_tick = layout->tick;
    }
    memory->is_shown = true;
    if (memory->place >= block.place_count) {
        return LAYOUT_NO_PLACE;
    }
    for (int i = 0; i < LAYOUT_PARTS; i++) {
        layout->taken[layout->taken_count++] = block.places[memory->place].parts[i];
    }
    return memory->place;
}

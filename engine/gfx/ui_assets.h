// The fonts and display options that every screen is drawn with.
#pragma once

#include "gfx/font.h"

// Effects that the player has switched off.
typedef struct ComfortOptions {
    bool no_shake;
    bool no_flashes; // nothing flashes, blinks or flickers
} ComfortOptions;

typedef struct UiAssets {
    ComfortOptions comfort;
    Arena arena;
    Font text_font, label_font;
} UiAssets;

// Free the assets whether or not this succeeds.
static inline bool ui_assets_read(UiAssets *assets, Error *error) {
    return font_read(&assets->text_font, &assets->arena, "assets/fonts/text.json", error) &&
           font_read(&assets->label_font, &assets->arena, "assets/fonts/label.json", error);
}

static inline void ui_assets_free(UiAssets *assets) {
    arena_free(&assets->arena);
}

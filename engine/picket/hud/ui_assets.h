// What the cockpit and the screens are fitted out with: fonts, plates and faces.
#pragma once

#include "gfx/font.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/portraits.h"

// Copies text, putting the name of the key in place of each {key:ACTION}.
typedef void KeyExpander(char *to, size_t size, const char *text);

// What the player has switched off.
typedef struct ComfortOptions {
    bool no_shake;   // the view never shakes
    bool no_flashes; // nothing flashes, blinks or flickers
} ComfortOptions;

// Start with the first two fields set.
typedef struct UiAssets {
    KeyExpander *expand_keys;
    ComfortOptions comfort;

    Arena arena;
    Font text_font, label_font;
    CockpitPlates plates;
    Portraits portraits;
} UiAssets;

// Enough for a title, or for an error.
bool ui_assets_read_fonts(UiAssets *assets, Error *error);

// Reads them all afresh. If one cannot be read, all stay as they were.
bool ui_assets_read(UiAssets *assets, Error *error);
void ui_assets_free(UiAssets *assets);

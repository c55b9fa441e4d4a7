// What the cockpit and the screens are fitted out with: fonts, plates and faces.
#pragma once

#include "gfx/font.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/portraits.h"

// Copies text, putting the name of the key in place of each {key:ACTION}.
typedef void KeySpeller(char *to, size_t size, const char *text);

// What the player has switched off.
typedef struct Comfort {
    bool still;  // the view never shakes
    bool steady; // nothing flashes, blinks or flickers
} Comfort;

// Start with the first two fields set.
typedef struct Fittings {
    KeySpeller *spell_keys;
    Comfort comfort;

    Arena arena;
    Font text_font, label_font;
    Plates plates;
    Portraits portraits;
} Fittings;

// Enough for a title, or for an error.
bool fittings_read_fonts(Fittings *fittings, Error *error);

// Reads them all afresh. If one cannot be read, all stay as they were.
bool fittings_read(Fittings *fittings, Error *error);
void fittings_free(Fittings *fittings);

// The fonts, cockpit plates and portraits that a flight is drawn with.
#pragma once

#include "gfx/ui_assets.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/portraits.h"

typedef struct HudAssets {
    UiAssets ui; // its arena holds the rest too, so ui_assets_free frees everything
    Cockpits cockpits;
    Portraits portraits;
} HudAssets;

// Reads every file again, and keeps the comfort options. On failure nothing changes.
bool hud_assets_read(HudAssets *assets, Error *error);

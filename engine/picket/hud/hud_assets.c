#include "picket/hud/hud_assets.h"

bool hud_assets_read(HudAssets *assets, Error *error) {
    HudAssets fresh = {.ui.comfort = assets->ui.comfort};
    bool ok = ui_assets_read(&fresh.ui, error) &&
              cockpits_read(&fresh.cockpits, &fresh.ui.arena, error) &&
              portraits_read(&fresh.portraits, &fresh.ui.arena, error);
    ui_assets_free(ok ? &assets->ui : &fresh.ui);
    *assets = ok ? fresh : *assets;
    return ok;
}

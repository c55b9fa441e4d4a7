#include "picket/hud/ui_assets.h"

bool ui_assets_read_fonts(UiAssets *assets, Error *error) {
    return font_read(&assets->text_font, &assets->arena, "assets/fonts/text.json", error) &&
           font_read(&assets->label_font, &assets->arena, "assets/fonts/label.json", error);
}

bool ui_assets_read(UiAssets *assets, Error *error) {
    UiAssets fresh = {.expand_keys = assets->expand_keys, .comfort = assets->comfort};
    bool ok = ui_assets_read_fonts(&fresh, error) &&
              plates_read(&fresh.plates, &fresh.arena, error) &&
              portraits_read(&fresh.portraits, &fresh.arena, error);
    ui_assets_free(ok ? assets : &fresh);
    *assets = ok ? fresh : *assets;
    return ok;
}

void ui_assets_free(UiAssets *assets) {
    arena_free(&assets->arena);
}

#include "picket/hud/ui_assets.h"

bool fittings_read_fonts(Fittings *fittings, Error *error) {
    return font_read(&fittings->text_font, &fittings->arena, "assets/fonts/text.json", error) &&
           font_read(&fittings->label_font, &fittings->arena, "assets/fonts/label.json", error);
}

bool fittings_read(Fittings *fittings, Error *error) {
    Fittings fresh = {.spell_keys = fittings->spell_keys, .comfort = fittings->comfort};
    bool ok = fittings_read_fonts(&fresh, error) &&
              plates_read(&fresh.plates, &fresh.arena, error) &&
              portraits_read(&fresh.portraits, &fresh.arena, error);
    fittings_free(ok ? fittings : &fresh);
    *fittings = ok ? fresh : *fittings;
    return ok;
}

void fittings_free(Fittings *fittings) {
    arena_free(&fittings->arena);
}

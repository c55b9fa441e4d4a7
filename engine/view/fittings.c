#include "view/fittings.h"

bool fittings_read(Fittings *fittings, Error *error) {
    Fittings fresh = {.spell_keys = fittings->spell_keys, .comfort = fittings->comfort};
    Arena *arena = &fresh.arena;
    bool ok = font_read(&fresh.text_font, arena, "assets/fonts/text.json", error) &&
              font_read(&fresh.label_font, arena, "assets/fonts/label.json", error) &&
              plates_read(&fresh.plates, arena, error) &&
              portraits_read(&fresh.portraits, arena, error);
    fittings_free(ok ? fittings : &fresh);
    *fittings = ok ? fresh : *fittings;
    return ok;
}

void fittings_free(Fittings *fittings) {
    arena_free(&fittings->arena);
}

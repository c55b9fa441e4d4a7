#include "picket/sound/sound_assets.h"

const BankFolders KIT_FOLDERS = {
    .patches = "assets/sounds/patches",
    .effects = "assets/sounds/effects",
    .tunes = "assets/music",
};

static bool require_effect(const Bank *bank, const char *name, const Effect **effect,
                           Error *error) {
    *effect = bank_effect(bank, name);
    return *effect ||
           error_set(error, "%s/%s.json: the file is missing", KIT_FOLDERS.effects, name);
}

Kit *kit_read(Error *error) {
    Arena arena = {0};
    Kit *kit = ARENA_NEW(&arena, Kit, 1);
    kit->arena = arena;
    bool ok = bank_read(&kit->bank, &kit->arena, KIT_FOLDERS, error);
    for (int i = 0; ok && i < CUE_COUNT; i++) {
        ok = require_effect(&kit->bank, CUE_RULES[i].effect, &kit->cues[i], error);
    }
    for (int i = 0; ok && i < HUM_COUNT; i++) {
        ok = require_effect(&kit->bank, HUM_EFFECTS[i], &kit->hums[i], error);
    }
    if (!ok) {
        kit_free(kit);
        return NULL;
    }
    return kit;
}

void kit_free(Kit *kit) {
    if (kit) {
        Arena arena = kit->arena;
        arena_free(&arena);
    }
}

#include "picket/sound/sound_assets.h"

const SoundBankFolders SOUND_FOLDERS = {
    .patches = "assets/sounds/patches",
    .effects = "assets/sounds/effects",
    .tunes = "assets/music",
};

static bool require_effect(const SoundBank *bank, const char *name, const SoundEffect **effect,
                           Error *error) {
    *effect = sound_bank_effect(bank, name);
    return *effect ||
           error_set(error, "%s/%s.json: the file is missing", SOUND_FOLDERS.effects, name);
}

SoundAssets *sound_assets_read(Error *error) {
    Arena arena = {0};
    SoundAssets *kit = ARENA_NEW(&arena, SoundAssets, 1);
    kit->arena = arena;
    bool ok = sound_bank_read(&kit->bank, &kit->arena, SOUND_FOLDERS, error);
    for (int i = 0; ok && i < CUE_COUNT; i++) {
        ok = require_effect(&kit->bank, CUE_RULES[i].effect, &kit->cues[i], error);
    }
    for (int i = 0; ok && i < LOOP_COUNT; i++) {
        ok = require_effect(&kit->bank, LOOP_EFFECTS[i], &kit->hums[i], error);
    }
    if (!ok) {
        sound_assets_free(kit);
        return NULL;
    }
    return kit;
}

void sound_assets_free(SoundAssets *kit) {
    if (kit) {
        Arena arena = kit->arena;
        arena_free(&arena);
    }
}

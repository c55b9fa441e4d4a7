#include "synth/sound_bank.h"

#include "base/text.h"

typedef struct FolderFiles {
    const char **names;
    TextFile *files;
    int count;
} FolderFiles;

static bool read_folder(FolderFiles *folder, Arena *arena, const char *path, const char *extension,
                        Error *error) {
    *folder = (FolderFiles){.names = files_list(arena, path, extension)};
    for (const char **name = folder->names; *name; name++) {
        TextFile file;
        if (!files_read(arena, arena_format(arena, "%s/%s%s", path, *name, extension), &file,
                        error)) {
            return false;
        }
        ARENA_PUSH(arena, folder->files, folder->count, file);
    }
    return true;
}

static bool read_sounds(SoundBank *bank, Error *error) {
    Arena *arena = &bank->arena;
    FolderFiles patches, effects, tunes;
    if (!read_folder(&patches, arena, SOUND_PATCH_FOLDER, ".json", error) ||
        !read_folder(&effects, arena, "assets/sounds/effects", ".json", error) ||
        !read_folder(&tunes, arena, "assets/music", ".tune", error)) {
        return false;
    }
    bank->patches = (PatchSet){patches.names, ARENA_NEW(arena, Patch, patches.count)};
    bank->effect_names = effects.names;
    bank->effects = ARENA_NEW(arena, SoundEffect, effects.count);
    bank->tune_names = tunes.names;
    bank->tunes = ARENA_NEW(arena, Tune, tunes.count);
    bank->tune_count = tunes.count;
    bool ok = true;
    for (int i = 0; ok && i < patches.count; i++) {
        ok = patch_read(patches.files[i], &bank->patches.patches[i], error);
    }
    for (int i = 0; ok && i < effects.count; i++) {
        ok = effect_read(arena, effects.files[i], &bank->patches, &bank->effects[i], error);
    }
    for (int i = 0; ok && i < tunes.count; i++) {
        ok = tune_read(arena, tunes.files[i], &bank->patches, &bank->tunes[i], error);
    }
    return ok;
}

SoundBank *sound_bank_read(Error *error) {
    Arena arena = {0};
    SoundBank *bank = ARENA_NEW(&arena, SoundBank, 1);
    bank->arena = arena;
    if (!read_sounds(bank, error)) {
        sound_bank_free(bank);
        return NULL;
    }
    return bank;
}

void sound_bank_free(SoundBank *bank) {
    if (bank) {
        arena_free(&bank->arena);
    }
}

const SoundEffect *sound_bank_effect(const SoundBank *bank, const char *name) {
    int index = text_find(name, bank->effect_names);
    return index < 0 ? NULL : &bank->effects[index];
}

const Tune *sound_bank_tune(const SoundBank *bank, const char *name) {
    int index = text_find(name, bank->tune_names);
    return index < 0 ? NULL : &bank->tunes[index];
}

// One mod, a folder or a zip, mounted apart from the game's files and from other mods.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/zip.h"

// What a mod may have at its top: its folders, then MOD_MANIFEST, then NULL.
extern const char *const MOD_TOP_NAMES[];
extern const char MOD_MANIFEST[];

// Takes the name as it is, and as it should be.
#define MOD_CASE_HINT "names in a mod are case-sensitive, so rename '%s' to '%s'"

typedef struct MountedMod {
    const char *system_path; // resolved
    char mount[24];          // in PhysicsFS
    char inner[1024];        // the folders around its own, if any: "/Long Night"
    bool has_campaign;
    Zip zip; // with no entries, for a folder
    Arena arena;
} MountedMod;

// `number` tells it from the others that are open. Nothing stays mounted after a failure.
bool mod_open(MountedMod *mod, const char *system_path, int number, Error *error);
void mod_close(MountedMod *mod);

// That of the folder which holds its missions and the rest, or of the zip less its extension.
const char *mod_name(Arena *arena, const MountedMod *mod);

// Where one of its files is in PhysicsFS, and how errors name it.
typedef struct ModFile {
    const char *path, *name;
    const char *system_path; // unless it is zipped
    const ZipEntry *zipped;  // if it is
} ModFile;

// False if it has no such file, and for anything that a mod may not supply, such as a script.
bool mod_find(Arena *arena, const MountedMod *mod, const char *path, ModFile *found);

// The first such name in one of its folders, as it is stored, or NULL.
const char *mod_find_non_utf8_name(Arena *arena, const MountedMod *mod, const char *folder);

// The names in one of its folders as a person would type them, ending with NULL.
const char **mod_list(Arena *arena, const MountedMod *mod, const char *folder);

// The names in any of PhysicsFS's folders as they are stored, less ignored ones, ending with NULL.
const char **mod_stored_names(Arena *arena, const char *folder);

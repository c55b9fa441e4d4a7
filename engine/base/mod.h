// One mod, which is a folder or a zip. Each is mounted in PhysicsFS apart from all other files.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/zip_validator.h"

// The layout of a mod. Both lists end with NULL.
extern const char MOD_MANIFEST[];
extern const char *const MOD_TOP_NAMES[];       // the folders at its top, then MOD_MANIFEST
extern const char *const MOD_CONTENT_FOLDERS[]; // those whose files a command can take by path

// A format that takes the wrong name and the right one.
#define MOD_CASE_HINT "names in a mod are case-sensitive, so rename '%s' to '%s'"

typedef struct MountedMod {
    const char *system_path; // with links resolved
    char mount[24];          // the mount point in PhysicsFS
    char inner[1024];        // any wrapper folders around the content, such as "/Long Night"
    bool has_campaign;
    ZipDirectory zip; // has no entries if the mod is a folder
    Arena arena;
} MountedMod;

typedef struct ModFile {
    const char *path;        // in PhysicsFS
    const char *name;        // for error messages
    const char *system_path; // meaningless if the file is zipped
    const ZipEntry *zipped;  // NULL if it is not
} ModFile;

// Two lists of paths from the top of a mod. Each ends with NULL.
typedef struct ModListing {
    const char **files, **links;
} ModListing;

// `number` must be unique among the open mods. Nothing stays mounted after a failure.
bool mod_open(MountedMod *mod, const char *system_path, int number, Error *error);
void mod_close(MountedMod *mod);

// The name of the folder that holds the content, or of the zip without its extension.
const char *mod_name(Arena *arena, const MountedMod *mod);

// False if the mod has no such file, or if mods may not provide it, as with engine scripts.
bool mod_find(Arena *arena, const MountedMod *mod, const char *path, ModFile *found);

// The first name in the folder that is not UTF-8, or NULL.
const char *mod_find_non_utf8_name(Arena *arena, const MountedMod *mod, const char *folder);

// The normalised names in one of the mod's folders, ending with NULL.
const char **mod_list(Arena *arena, const MountedMod *mod, const char *folder);

// Everything that is not hidden, whether or not the game would read it. Paths are normalised unless
// they have a file_name_problem. Past 2,000 folders, only those that the game reads are searched.
ModListing mod_list_all(Arena *arena, const MountedMod *mod);

// Windows and macOS ignore case, so mods made there often have it wrong. Prints a warning for each
// name or extension that differs only in case from the one that the game looks for.
void mod_warn_about_case(const MountedMod *mod);

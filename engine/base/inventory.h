// Looking at what a person has pointed to, whether or not the game would read it.
#pragma once

#include "base/mod.h"

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_SPECIAL } PathKind;

// Follows links. *resolved is set for a file or a folder.
PathKind inventory_find(Arena *arena, const char *system_path, const char **resolved);

// Each list holds paths from the mod's top, and ends with NULL. A path whose name has a
// file_name_problem is as it is stored.
typedef struct Inventory {
    const char **files, **links;
} Inventory;

// All that is not hidden. Of folders that the game never reads, it looks in a few thousand at most.
Inventory inventory_of_mod(Arena *arena, const MountedMod *mod);

// Lets base/files.h read a folder's files as INVENTORY_GUEST "/NAME", for as long as it is shown.
#define INVENTORY_GUEST ".guest"
bool inventory_show_folder(const char *system_path, Error *error);
void inventory_hide_folder(void);

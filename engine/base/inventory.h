// Looking at what a person has pointed to, whether or not the game would read it.
#pragma once

#include "base/mod.h"

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_SPECIAL } PathKind;

// Follows links. *resolved is set for a file or a folder.
PathKind inventory_find(Arena *arena, const char *system_path, const char **resolved);

// Each list holds paths from the mod's top, and ends with NULL. A path whose name has a
// file_name_problem is as it is stored.
typedef struct ModListing {
    const char **files, **links;
} ModListing;

// All that is not hidden. Of folders that the game never reads, it looks in a few thousand at most.
ModListing mod_list_all(Arena *arena, const MountedMod *mod);

// Lets base/files.h read a folder's files as FILES_EXTERNAL "/NAME", for as long as it is shown.
#define FILES_EXTERNAL ".guest"
bool files_mount_external(const char *system_path, Error *error);
void files_unmount_external(void);

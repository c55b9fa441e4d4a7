#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath

#include "base/inventory.h"

#include <limits.h>
#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/console.h"
#include "base/file_name.h"

enum { MAX_FOLDERS = 2000 };

static char guest[PATH_MAX + sizeof "/."];

PathKind inventory_find(Arena *arena, const char *system_path, const char **resolved) {
    char real[PATH_MAX];
    struct stat found;
    if (stat(system_path, &found) != 0) {
        return PATH_MISSING;
    }
    if (!(S_ISREG(found.st_mode) || S_ISDIR(found.st_mode)) || !realpath(system_path, real)) {
        return PATH_SPECIAL;
    }
    *resolved = arena_format(arena, "%s", real);
    return S_ISDIR(found.st_mode) ? PATH_FOLDER : PATH_FILE;
}

typedef struct Paths {
    const char **list;
    int count;
} Paths;

static void add(Arena *arena, Paths *paths, const char *path) {
    ARENA_PUSH(arena, paths->list, paths->count, path);
}

ModListing mod_list_all(Arena *arena, const MountedMod *mod) {
    const char *top = arena_format(arena, "%s%s/", mod->mount, mod->inner);
    Paths folders = {0}, files = {0}, links = {0};
    add(arena, &folders, "");
    PHYSFS_permitSymbolicLinks(true); // only to list them
    for (int i = 0; i < folders.count; i++) {
        if (i >= MAX_FOLDERS && !mod_find(arena, mod, folders.list[i], &(ModFile){0})) {
            continue;
        }
        char **names = PHYSFS_enumerateFiles(arena_format(arena, "%s%s", top, folders.list[i]));
        for (char **name = names; name && *name; name++) {
            const char *path = arena_format(arena, "%s%s", folders.list[i], *name);
            console_add_name(*name);
            PHYSFS_Stat found = {.filetype = PHYSFS_FILETYPE_REGULAR};
            bool is_misnamed = file_name_problem(*name) != NULL;
            if (!**name || file_name_is_ignored(*name) ||
                (!PHYSFS_stat(arena_format(arena, "%s%s", top, path), &found) && !is_misnamed)) {
                continue;
            }
            if (found.filetype == PHYSFS_FILETYPE_DIRECTORY) {
                add(arena, &folders, arena_format(arena, "%s/", path));
            } else {
                add(arena, found.filetype == PHYSFS_FILETYPE_SYMLINK ? &links : &files,
                    is_misnamed ? path : file_name_normalize(arena, path));
            }
        }
        PHYSFS_freeList(names);
    }
    PHYSFS_permitSymbolicLinks(false);
    add(arena, &files, NULL);
    add(arena, &links, NULL);
    return (ModListing){files.list, links.list};
}

bool files_mount_external(const char *system_path, Error *error) {
    files_unmount_external();
    // PhysicsFS mounts a path only once, and this may be a mod's, so it is spelt another way.
    snprintf(guest, sizeof guest, "%s/.", system_path);
    return PHYSFS_mount(guest, FILES_EXTERNAL, true) ||
           error_set(error, "%s: this folder cannot be read", system_path);
}

void files_unmount_external(void) {
    if (*guest) {
        PHYSFS_unmount(guest);
        *guest = '\0';
    }
}

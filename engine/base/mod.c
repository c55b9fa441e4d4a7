#include "base/mod.h"

#include <physfs.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file_name.h"
#include "base/text.h"

enum { MOST_WRAPPERS = 3, MOST_ZIPPED_FILES = 5000, MOST_ZIPPED_MEGABYTES = 128 };

static const char *const FOLDERS[] = {"missions", "hulls", "locations", "assets", NULL};

static bool may_supply(const char *path) {
    for (const char *const *folder = FOLDERS; *folder; folder++) {
        size_t length = strlen(*folder);
        if (strncmp(path, *folder, length) == 0 && (path[length] == '/' || !path[length])) {
            return true;
        }
    }
    return text_equal(path, "mod.json");
}

static bool is_folder(const char *path) {
    PHYSFS_Stat found;
    return PHYSFS_stat(path, &found) && found.filetype == PHYSFS_FILETYPE_DIRECTORY;
}

static bool is_zipped(const MountedMod *mod) {
    struct stat found;
    return stat(mod->system_path, &found) == 0 && S_ISREG(found.st_mode);
}

// The names in a folder as they are stored, less hidden files and a Mac's litter, ending with NULL.
// It is NULL itself if the folder cannot be read.
static const char **stored_names(Arena *arena, const char *folder) {
    char **all = PHYSFS_enumerateFiles(folder);
    const char **names = NULL;
    int count = 0;
    for (char **name = all; name && *name; name++) {
        if (**name && **name != '.' && !text_equal(*name, "__MACOSX")) {
            ARENA_PUSH(arena, names, count, arena_format(arena, "%s", *name));
        }
    }
    if (all) {
        ARENA_PUSH(arena, names, count, NULL);
    }
    PHYSFS_freeList(all);
    return names;
}

static bool unreadable(const MountedMod *mod, const char *folder, Error *error) {
    return error_set(error, "%s%s: %s", mod->system_path, folder + strlen(mod->mount),
                     is_zipped(mod) ? "something in here is damaged, or is a link"
                                    : "this folder cannot be read");
}

static bool holds_a_mod(Arena *scratch, const char *path) {
    for (const char *const *folder = FOLDERS; *folder; folder++) {
        if (is_folder(arena_format(scratch, "%s/%s", path, *folder))) {
            return true;
        }
    }
    return false;
}

// The way down from `folder`: to the one mod in it, or else to its only folder; or NULL.
static bool step_inward(Arena *scratch, const MountedMod *mod, const char **folder, Error *error) {
    const char **names = stored_names(scratch, *folder);
    if (!names) {
        return unreadable(mod, *folder, error);
    }
    const char *found = NULL, *any = NULL;
    int count = 0;
    for (; *names; names++) {
        const char *path = arena_format(scratch, "%s/%s", *folder, *names);
        bool is_mod = holds_a_mod(scratch, path);
        if (is_mod && found) {
            return error_set(error,
                             "%s: this holds two mods, '%s' and '%s'; give each its own --mod",
                             mod->system_path, strrchr(found, '/') + 1, *names);
        }
        found = is_mod ? path : found;
        if (is_folder(path)) {
            any = path;
            count++;
        }
    }
    *folder = found || count != 1 ? found : any;
    return true;
}

// Compressing a folder puts that folder round everything, and unpacking it often adds another.
static bool find_inner(Arena *scratch, MountedMod *mod, Error *error) {
    const char *folder = mod->mount;
    for (int depth = 0; folder && depth <= MOST_WRAPPERS; depth++) {
        if (holds_a_mod(scratch, folder)) {
            snprintf(mod->inner, sizeof mod->inner, "%s", folder + strlen(mod->mount));
            return true;
        }
        if (!step_inward(scratch, mod, &folder, error)) {
            return false;
        }
    }
    return error_set(error, "%s: a mod needs a folder called missions, hulls, locations or assets",
                     mod->system_path);
}

// Whole folders are read into memory, and a small zip can hold a great deal.
static bool weigh_zip(Arena *scratch, const MountedMod *mod, Error *error) {
    const char **paths = NULL;
    int count = 0;
    double megabytes = 0;
    for (const char *const *folder = FOLDERS; *folder; folder++) {
        ARENA_PUSH(scratch, paths, count,
                   arena_format(scratch, "%s%s/%s", mod->mount, mod->inner, *folder));
    }
    for (int i = 0; i < count && count <= MOST_ZIPPED_FILES; i++) {
        PHYSFS_Stat found;
        if (!is_folder(paths[i])) {
            megabytes += PHYSFS_stat(paths[i], &found) ? (double)found.filesize / (1 << 20) : 0;
            continue;
        }
        const char **names = stored_names(scratch, paths[i]);
        if (!names) {
            return unreadable(mod, paths[i], error);
        }
        for (const char *folder = paths[i]; *names; names++) {
            ARENA_PUSH(scratch, paths, count, arena_format(scratch, "%s/%s", folder, *names));
        }
    }
    return (count <= MOST_ZIPPED_FILES && megabytes <= MOST_ZIPPED_MEGABYTES) ||
           error_set(error, "%s: unpacked, it is over the limit of %d files or %d MB",
                     mod->system_path, MOST_ZIPPED_FILES, MOST_ZIPPED_MEGABYTES);
}

static bool mount(const MountedMod *mod, Error *error) {
    struct stat found;
    // Opening a pipe would wait for ever.
    bool is_special =
        stat(mod->system_path, &found) == 0 && !S_ISDIR(found.st_mode) && !S_ISREG(found.st_mode);
    if (!is_special && PHYSFS_mount(mod->system_path, mod->mount, 0)) {
        return true;
    }
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    const char *cause = "a mod must be a folder or a zip file";
    if (code == PHYSFS_ERR_NOT_FOUND || code == PHYSFS_ERR_PERMISSION) {
        cause = is_special ? cause : PHYSFS_getErrorByCode(code);
    } else if (code == PHYSFS_ERR_CORRUPT || text_ends_with(mod->system_path, ".zip")) {
        cause = "this zip is empty, damaged or incomplete";
    }
    return error_set(error, "%s: %s", mod->system_path, cause);
}

bool mod_open(MountedMod *mod, const char *system_path, int number, Error *error) {
    mod->system_path = system_path;
    snprintf(mod->mount, sizeof mod->mount, ".mods/%d", number);
    Arena scratch = {0};
    ModFile list;
    bool ok = mount(mod, error) && find_inner(&scratch, mod, error) &&
              (!is_zipped(mod) || weigh_zip(&scratch, mod, error));
    if (ok) {
        mod->has_campaign = mod_find(&scratch, mod, "missions/campaign.json", &list);
    } else {
        mod_close(mod);
    }
    arena_free(&scratch);
    return ok;
}

void mod_close(const MountedMod *mod) {
    PHYSFS_unmount(mod->system_path);
}

const char *mod_name(Arena *arena, const MountedMod *mod) {
    char *name =
        arena_format(arena, "%s", strrchr(*mod->inner ? mod->inner : mod->system_path, '/'));
    char *extension = strrchr(name, '.');
    if (!*mod->inner && extension && is_zipped(mod)) {
        *extension = '\0';
    }
    return file_name_as_typed(arena, name + 1);
}

static const char **stored_in(Arena *arena, const MountedMod *mod, const char *folder) {
    const char *path = arena_format(arena, "%s%s/%s", mod->mount, mod->inner, folder);
    const char **names = may_supply(folder) ? stored_names(arena, path) : NULL;
    return names ? names : ARENA_NEW(arena, const char *, 1);
}

// The path under which it is stored, which differs only if its name has accents.
static const char *stored_path(Arena *arena, const MountedMod *mod, const char *path) {
    const char *slash = strrchr(path, '/');
    bool is_plain = true;
    for (const char *letter = path; *letter; letter++) {
        is_plain = is_plain && (unsigned char)*letter < 0x80;
    }
    if (!slash || is_plain) {
        return path;
    }
    const char *folder = arena_format(arena, "%.*s", (int)(slash - path), path);
    for (const char **name = stored_in(arena, mod, folder); *name; name++) {
        if (text_equal(file_name_as_typed(arena, *name), slash + 1)) {
            return arena_format(arena, "%s/%s", folder, *name);
        }
    }
    return path;
}

bool mod_find(Arena *arena, const MountedMod *mod, const char *path, ModFile *found) {
    if (!may_supply(path)) {
        return false;
    }
    const char *inner = file_name_as_typed(arena, mod->inner);
    found->name = arena_format(arena, "%s%s/%s", mod->system_path, inner, path);
    found->path =
        arena_format(arena, "%s%s/%s", mod->mount, mod->inner, stored_path(arena, mod, path));
    return PHYSFS_exists(found->path);
}

const char **mod_list(Arena *arena, const MountedMod *mod, const char *folder) {
    const char **names = stored_in(arena, mod, folder);
    for (const char **name = names; *name; name++) {
        *name = file_name_as_typed(arena, *name);
    }
    return names;
}

#include "base/mod.h"

#include <errno.h>
#include <physfs.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/console.h"
#include "base/file_name.h"
#include "base/text.h"

enum { MAX_WRAPPERS = 3 };

const char MOD_MANIFEST[] = "mod.json";
const char *const MOD_TOP_NAMES[] = {"missions", "hulls",      "locations",
                                     "assets",   MOD_MANIFEST, NULL};

static bool may_supply(const char *path) {
    for (const char *const *name = MOD_TOP_NAMES; *name; name++) {
        size_t length = strlen(*name);
        if (strncmp(path, *name, length) == 0 && (path[length] == '/' || !path[length])) {
            return true;
        }
    }
    return false;
}

static bool is_folder(const char *path) {
    PHYSFS_Stat found;
    return PHYSFS_stat(path, &found) && found.filetype == PHYSFS_FILETYPE_DIRECTORY;
}

const char **mod_stored_names(Arena *arena, const char *folder) {
    char **all = PHYSFS_enumerateFiles(folder);
    const char **names = NULL;
    int count = 0;
    for (char **name = all; name && *name; name++) {
        if (**name && !file_name_is_ignored(*name)) {
            console_add_name(*name);
            ARENA_PUSH(arena, names, count, arena_format(arena, "%s", *name));
        }
    }
    ARENA_PUSH(arena, names, count, NULL);
    PHYSFS_freeList(all);
    return names;
}

static bool holds_a_mod(Arena *scratch, const char *path) {
    for (const char *const *folder = MOD_TOP_NAMES; *folder != MOD_MANIFEST; folder++) {
        if (is_folder(arena_format(scratch, "%s/%s", path, *folder))) {
            return true;
        }
    }
    return false;
}

// The way down from `folder`: to the one mod in it, or else to its only folder; or NULL.
static bool step_inward(Arena *scratch, const MountedMod *mod, const char **folder, Error *error) {
    const char **names = mod_stored_names(scratch, *folder);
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

// Why this name was not taken for one of a mod's folders, or NULL if it is nothing like one.
static const char *hint_for(Arena *scratch, const char *name) {
    for (const char *const *folder = MOD_TOP_NAMES; *folder != MOD_MANIFEST; folder++) {
        if (!text_equal(name, *folder) && file_name_equal_ignoring_case(name, *folder)) {
            return arena_format(scratch, MOD_CASE_HINT, name, *folder);
        }
        if (strstr(name, arena_format(scratch, "%s\\", *folder))) {
            return arena_format(
                scratch, "'%s' was unpacked with backslashes in its name, so use the zip itself",
                name);
        }
    }
    return strchr(name, ':') ? arena_format(scratch, "'%s': %s", name, file_name_problem(name))
                             : NULL;
}

// The first hint for a name in the folder, or in one of the folders that it holds.
static const char *find_hint(Arena *scratch, const char *folder) {
    const char *hint = NULL;
    for (const char **name = mod_stored_names(scratch, folder); *name && !hint; name++) {
        hint = hint_for(scratch, *name);
        const char **inner =
            mod_stored_names(scratch, arena_format(scratch, "%s/%s", folder, *name));
        for (; *inner && !hint; inner++) {
            hint = hint_for(scratch, *inner);
        }
    }
    return hint;
}

// Compressing a folder puts that folder round everything, and unpacking it often adds another.
static bool find_inner(Arena *scratch, MountedMod *mod, Error *error) {
    const char *folder = mod->mount, *hint = NULL;
    for (int depth = 0; folder && depth <= MAX_WRAPPERS; depth++) {
        if (holds_a_mod(scratch, folder)) {
            snprintf(mod->inner, sizeof mod->inner, "%s", folder + strlen(mod->mount));
            return true;
        }
        hint = hint ? hint : find_hint(scratch, folder);
        if (!step_inward(scratch, mod, &folder, error)) {
            return false;
        }
    }
    return error_set(error,
                     "%s: a mod needs a folder called missions, hulls, locations or assets%s%s",
                     mod->system_path, hint ? "; " : "", hint ? hint : "");
}

static bool explain_failed_mount(const MountedMod *mod, Error *error) {
    for (int i = 0; i < mod->zip.count; i++) {
        const ZipEntry *entry = &mod->zip.entries[i];
        if (zip_find(&mod->zip, entry->name) != entry) {
            return error_set(error, "%s: '%s' is in the zip twice", mod->system_path, entry->name);
        }
    }
    return error_set(error, "%s: it cannot be opened (%s)", mod->system_path,
                     PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
}

static bool mount(MountedMod *mod, Error *error) {
    const char *path = mod->system_path;
    struct stat found;
    if (stat(path, &found) != 0) {
        return error_set(error, "%s: %s", path, strerror(errno));
    }
    if (!S_ISDIR(found.st_mode) && !S_ISREG(found.st_mode)) {
        return error_set(error, "%s: a mod must be a folder or a zip file", path);
    }
    bool is_zip = S_ISREG(found.st_mode);
    if (is_zip && !zip_read(&mod->zip, &mod->arena, path, error)) {
        return false;
    }
    return (is_zip ? zip_mount(&mod->zip, path, mod->mount) : PHYSFS_mount(path, mod->mount, 0)) ||
           explain_failed_mount(mod, error);
}

// One damaged entry would make PhysicsFS list nothing at all in its folder.
static bool check_entries(Arena *scratch, const MountedMod *mod, Error *error) {
    for (int i = 0; i < mod->zip.count; i++) {
        const char *name = mod->zip.entries[i].name;
        PHYSFS_Stat found;
        if (!PHYSFS_stat(arena_format(scratch, "%s/%s", mod->mount, name), &found) &&
            PHYSFS_getLastErrorCode() != PHYSFS_ERR_BAD_FILENAME) {
            return error_set(error, "%s/%s: this part of the zip is damaged", mod->system_path,
                             name);
        }
    }
    return true;
}

bool mod_open(MountedMod *mod, const char *system_path, int number, Error *error) {
    PHYSFS_permitSymbolicLinks(false);
    mod->system_path = system_path;
    snprintf(mod->mount, sizeof mod->mount, ".mods/%d", number);
    Arena scratch = {0};
    ModFile list;
    bool ok = mount(mod, error) && check_entries(&scratch, mod, error) &&
              find_inner(&scratch, mod, error);
    if (ok) {
        mod->has_campaign = mod_find(&scratch, mod, "missions/campaign.json", &list);
    } else {
        mod_close(mod);
    }
    arena_free(&scratch);
    return ok;
}

void mod_close(MountedMod *mod) {
    PHYSFS_unmount(mod->system_path);
    arena_free(&mod->arena);
    mod->zip = (Zip){0};
}

const char *mod_name(Arena *arena, const MountedMod *mod) {
    char *name =
        arena_format(arena, "%s", strrchr(*mod->inner ? mod->inner : mod->system_path, '/'));
    char *extension = strrchr(name, '.');
    if (!*mod->inner && extension && mod->zip.count > 0) {
        *extension = '\0';
    }
    return file_name_normalize(arena, name + 1);
}

static const char **stored_in(Arena *arena, const MountedMod *mod, const char *folder) {
    const char *path = arena_format(arena, "%s%s/%s", mod->mount, mod->inner, folder);
    return may_supply(folder) ? mod_stored_names(arena, path) : ARENA_NEW(arena, const char *, 1);
}

// The path under which it is stored, which differs only if its name has accents.
static const char *stored_path(Arena *arena, const MountedMod *mod, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash || text_is_ascii(path)) {
        return path;
    }
    const char *folder = arena_format(arena, "%.*s", (int)(slash - path), path);
    for (const char **name = stored_in(arena, mod, folder); *name; name++) {
        if (text_equal(file_name_normalize(arena, *name), slash + 1)) {
            return arena_format(arena, "%s/%s", folder, *name);
        }
    }
    return path;
}

bool mod_find(Arena *arena, const MountedMod *mod, const char *path, ModFile *found) {
    if (!may_supply(path)) {
        return false;
    }
    const char *inner = file_name_normalize(arena, mod->inner);
    found->name = arena_format(arena, "%s%s/%s", mod->system_path, inner, path);
    found->path =
        arena_format(arena, "%s%s/%s", mod->mount, mod->inner, stored_path(arena, mod, path));
    found->system_path =
        arena_format(arena, "%s%s", mod->system_path, found->path + strlen(mod->mount));
    found->zipped = zip_find(&mod->zip, found->path + strlen(mod->mount) + 1);
    return PHYSFS_exists(found->path);
}

const char *mod_find_non_utf8_name(Arena *arena, const MountedMod *mod, const char *folder) {
    const char **name = stored_in(arena, mod, folder);
    while (*name && text_is_utf8(*name)) {
        name++;
    }
    return *name;
}

const char **mod_list(Arena *arena, const MountedMod *mod, const char *folder) {
    const char **names = stored_in(arena, mod, folder);
    for (const char **name = names; *name; name++) {
        *name = file_name_normalize(arena, *name);
    }
    return names;
}

#include "base/mod.h"

#include <physfs.h>
#include <string.h>

#include "base/console.h"
#include "base/file_name_encoding.h"
#include "base/text.h"
#include "os/fs.h"

enum { MAX_WRAPPERS = 3, MAX_LISTED_FOLDERS = 2000 };

const char MOD_MANIFEST[] = "mod.json";
const char *const MOD_TOP_NAMES[] = {"missions", "hulls",      "locations",
                                     "assets",   MOD_MANIFEST, NULL};

const char *const MOD_CONTENT_FOLDERS[] = {"/missions",
                                           "/hulls",
                                           "/locations",
                                           "/assets/music",
                                           "/assets/sounds/effects",
                                           "/assets/sounds/patches",
                                           NULL};
static const char CAMPAIGN_FILE[] = "missions/campaign.json";

typedef struct PathList {
    const char **paths;
    int count;
} PathList;

static void add_path(Arena *arena, PathList *list, const char *path) {
    ARENA_PUSH(arena, list->paths, list->count, path);
}

static bool may_provide(const char *path) {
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

// The names in a PhysicsFS folder exactly as they are stored, without ignored ones. Ends with NULL.
static const char **stored_names(Arena *arena, const char *folder) {
    char **all = PHYSFS_enumerateFiles(folder);
    PathList names = {0};
    for (char **name = all; name && *name; name++) {
        if (**name && !file_name_is_ignored(*name)) {
            console_add_name(*name);
            add_path(arena, &names, arena_format(arena, "%s", *name));
        }
    }
    add_path(arena, &names, NULL);
    PHYSFS_freeList(all);
    return names.paths;
}

static bool is_mod_root(Arena *scratch, const char *path) {
    for (const char *const *folder = MOD_TOP_NAMES; *folder != MOD_MANIFEST; folder++) {
        if (is_folder(arena_format(scratch, "%s/%s", path, *folder))) {
            return true;
        }
    }
    return false;
}

// Moves *folder to the one mod inside it, or else to its only subfolder, or else to NULL.
static bool descend(Arena *scratch, const MountedMod *mod, const char **folder, Error *error) {
    const char **names = stored_names(scratch, *folder);
    const char *found = NULL, *any = NULL;
    int count = 0;
    for (; *names; names++) {
        const char *path = arena_format(scratch, "%s/%s", *folder, *names);
        bool is_mod = is_mod_root(scratch, path);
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

// Why this name was not accepted as a mod's folder, or NULL if it does not resemble one.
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

// The first hint for a name in the folder, or in one of its subfolders.
static const char *find_hint(Arena *scratch, const char *folder) {
    const char *hint = NULL;
    for (const char **name = stored_names(scratch, folder); *name && !hint; name++) {
        hint = hint_for(scratch, *name);
        const char **inner = stored_names(scratch, arena_format(scratch, "%s/%s", folder, *name));
        for (; *inner && !hint; inner++) {
            hint = hint_for(scratch, *inner);
        }
    }
    return hint;
}

// Zipping a folder wraps the content in that folder, and unzipping often adds another wrapper.
static bool find_root(Arena *scratch, MountedMod *mod, Error *error) {
    const char *folder = mod->mount, *hint = NULL;
    for (int depth = 0; folder && depth <= MAX_WRAPPERS; depth++) {
        if (is_mod_root(scratch, folder)) {
            snprintf(mod->inner, sizeof mod->inner, "%s", folder + strlen(mod->mount));
            return true;
        }
        hint = hint ? hint : find_hint(scratch, folder);
        if (!descend(scratch, mod, &folder, error)) {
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
    return error_set(error, "%s: this mod cannot be opened (%s)", mod->system_path,
                     PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
}

static bool mount(MountedMod *mod, Error *error) {
    const char *path = mod->system_path;
    FileType type = fs_type(path);
    if (type == FILE_MISSING) {
        return error_from_errno(error, path);
    }
    bool is_zip = type == FILE_REGULAR || type == FILE_EMPTY;
    if (!is_zip && type != FILE_FOLDER) {
        return error_set(error, "%s: a mod must be a folder or a zip file", path);
    }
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
    bool ok =
        mount(mod, error) && check_entries(&scratch, mod, error) && find_root(&scratch, mod, error);
    if (ok) {
        mod->has_campaign = mod_find(&scratch, mod, CAMPAIGN_FILE, &(ModFile){0});
    } else {
        mod_close(mod);
    }
    arena_free(&scratch);
    return ok;
}

void mod_close(MountedMod *mod) {
    PHYSFS_unmount(mod->system_path);
    arena_free(&mod->arena);
    mod->zip = (ZipDirectory){0};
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
    return may_provide(folder) ? stored_names(arena, path) : ARENA_NEW(arena, const char *, 1);
}

// Reverses file_name_normalize. The stored path differs only if the name is not ASCII.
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
    if (!may_provide(path)) {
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

ModListing mod_list_all(Arena *arena, const MountedMod *mod) {
    const char *root = arena_format(arena, "%s%s/", mod->mount, mod->inner);
    PathList folders = {0}, files = {0}, links = {0};
    add_path(arena, &folders, "");
    PHYSFS_permitSymbolicLinks(true); // only to list them
    for (int i = 0; i < folders.count; i++) {
        const char *folder = folders.paths[i];
        if (i >= MAX_LISTED_FOLDERS && !mod_find(arena, mod, folder, &(ModFile){0})) {
            continue;
        }
        const char **names = stored_names(arena, arena_format(arena, "%s%s", root, folder));
        for (; *names; names++) {
            const char *path = arena_format(arena, "%s%s", folder, *names);
            PHYSFS_Stat found = {.filetype = PHYSFS_FILETYPE_REGULAR};
            bool is_misnamed = file_name_problem(*names) != NULL;
            if (!PHYSFS_stat(arena_format(arena, "%s%s", root, path), &found) && !is_misnamed) {
                continue;
            }
            if (found.filetype == PHYSFS_FILETYPE_DIRECTORY) {
                add_path(arena, &folders, arena_format(arena, "%s/", path));
            } else {
                add_path(arena, found.filetype == PHYSFS_FILETYPE_SYMLINK ? &links : &files,
                         is_misnamed ? path : file_name_normalize(arena, path));
            }
        }
    }
    PHYSFS_permitSymbolicLinks(false);
    add_path(arena, &files, NULL);
    add_path(arena, &links, NULL);
    return (ModListing){files.paths, links.paths};
}

// The name with its case corrected to match the game's own names in the same folder.
static const char *expected_name(Arena *arena, const char *name, const char *const *known) {
    for (const char *const *other = known; *other; other++) {
        if (file_name_equal_ignoring_case(name, *other)) {
            return *other;
        }
    }
    const char *extension = strrchr(name, '.');
    for (const char *const *other = known; extension && *other; other++) {
        const char *known_extension = strrchr(*other, '.');
        if (known_extension && *other != MOD_MANIFEST &&
            file_name_equal_ignoring_case(extension, known_extension)) {
            return arena_format(arena, "%.*s%s", (int)(extension - name), name, known_extension);
        }
    }
    return name;
}

void mod_warn_about_case(const MountedMod *mod) {
    Arena arena = {0};
    PathList folders = {0}; // each but the first ends in '/'
    add_path(&arena, &folders, "");
    for (int i = 0; i < folders.count; i++) {
        const char *folder = folders.paths[i];
        const char *const *known = i == 0 ? MOD_TOP_NAMES : stored_names(&arena, folder);
        const char *inside = arena_format(&arena, "%s/%s", mod->inner, folder);
        const char **names = stored_names(&arena, arena_format(&arena, "%s%s", mod->mount, inside));
        for (; *known && *names; names++) {
            const char *expected = expected_name(&arena, *names, known);
            if (!text_equal(expected, *names)) {
                console_print(stderr, "%s%s%s: warning: " MOD_CASE_HINT "\n", mod->system_path,
                              inside, *names, *names, expected);
            } else if (!strchr(expected, '.') && text_find(expected, known) >= 0) {
                add_path(&arena, &folders, arena_format(&arena, "%s%s/", folder, expected));
            }
        }
    }
    arena_free(&arena);
}

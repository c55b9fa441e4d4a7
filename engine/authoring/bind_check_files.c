// native.check_files: finds the paths that `picket check` was given, mounts them over the game's
// files, and runs the game's loaders on them. A system path is a real one. Any other path is in the
// game's data, such as "hulls/raider.json". A call that fails raises an error that names the file.
#include "authoring/checker.h"
#include "base/console.h"
#include "base/file_name_encoding.h"
#include "base/text.h"
#include "causeway/render/backdrop.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"

/// @param system_path string
/// @return string? resolved for a file or a folder
/// @return "missing"|"file"|"folder"|"special" kind
static int check_find(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    FileType type = fs_type(path);
    char resolved[FS_PATH_SIZE];
    bool is_ordinary = (type == FILE_EMPTY || type == FILE_REGULAR || type == FILE_FOLDER) &&
                       fs_real_path(path, resolved);
    const char *kind = type == FILE_FOLDER ? "folder" : "file";
    lua_pushstring(L, is_ordinary ? resolved : NULL);
    lua_pushstring(L, is_ordinary ? kind : type == FILE_MISSING ? "missing" : "special");
    return 2;
}

/// @param system_path string a folder
/// @return string[] names sorted, without hidden files
static int check_list_folder(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    marshal_push_strings(L, files_list_system(modules_scratch(L), path, ""));
    return 1;
}

/// @param path string
/// @return string name the file's real location, as errors show it
static int check_real_name(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    BinaryFile file;
    Error ignored; // the name is set even if the read fails
    files_read_binary(modules_scratch(L), path, &file, &ignored);
    lua_pushstring(L, file.name);
    return 1;
}

/// Does nothing for a mod that is already mounted, or for the game's own folder.
/// @param system_path string
static int check_add_mod(lua_State *L) {
    Error error;
    return mod_stack_add_quietly(luaL_checkstring(L, 1), &error) ? 0 : marshal_raise(L, &error);
}

/// Lets the game read a folder that is not in a mod, until `unmount_after`.
/// @param system_path string
/// @return string path of that folder
static int check_mount_folder(lua_State *L) {
    Error error;
    if (!files_mount_external(luaL_checkstring(L, 1), &error)) {
        return marshal_raise(L, &error);
    }
    lua_pushliteral(L, FILES_EXTERNAL);
    return 1;
}

/// Unmounts that folder, and every mod but the first `count`.
/// @param count integer
static int check_unmount_after(lua_State *L) {
    mod_stack_set_priority(MODS_LAST_WINS);
    mod_stack_truncate(marshal_int(L, 1));
    files_unmount_external();
    return 0;
}

/// @param number integer a mod's
/// @return string[] files, string[] links as paths from the mod's root
/// @return string inner the folders that enclose its root, such as "/Long Night"
/// @return boolean has_guessed_names it is a zip with names in a code page
static int check_list_mod(lua_State *L) {
    const MountedMod *mod = mod_stack_at(marshal_index(L, 1, mod_stack_count()));
    ModListing listing = mod_list_all(modules_scratch(L), mod);
    marshal_push_strings(L, listing.files);
    marshal_push_strings(L, listing.links);
    lua_pushstring(L, mod->inner);
    lua_pushboolean(L, mod->zip.has_guessed_names);
    return 4;
}

/// @param path string
/// @return string? problem why a mod's file should not have this name, and how to fix it
static int check_name_problem(lua_State *L) {
    lua_pushstring(L, file_name_problem(luaL_checkstring(L, 1)));
    return 1;
}

/// Writes a line to standard output.
/// @param line string
/// @param is_finding? boolean to standard error instead
static int check_print(lua_State *L) {
    FILE *stream = lua_toboolean(L, 2) ? stderr : stdout;
    console_print(stream, "%s\n", luaL_checkstring(L, 1));
    console_flush();
    return 0;
}

// One data file to try with the game's own loader, and what the loader found in it.
typedef struct DataFileLoadCheck {
    const char *kind, *path, *id, *subfolder;
    const char *name; // `name` and `contents` are results, which only some kinds have
    const char **contents;
} DataFileLoadCheck;

// Ignores a broken patch, so that its error is reported once and not by each file that uses it.
static PatchSet read_patches(Arena *arena) {
    PatchSet set = {.names = files_list(arena, SOUND_PATCH_FOLDER, ".json")};
    for (int count = 0; set.names[count];) {
        const char *path = arena_format(arena, "%s/%s.json", SOUND_PATCH_FOLDER, set.names[count]);
        TextFile file;
        Patch patch = {0};
        Error ignored;
        if (files_read(arena, path, &file, &ignored)) {
            patch_read(file, &patch, &ignored);
        }
        ARENA_PUSH(arena, set.patches, count, patch);
    }
    return set;
}

static bool load_text(DataFileLoadCheck *job, Arena *arena, TextFile file, Error *error) {
    HullCache hulls = {.arena = arena};
    if (text_equal(job->kind, "hull")) {
        const Hull *hull = hull_read_file(&hulls, job->subfolder, job->id, file, error);
        job->name = hull ? hull->name : NULL;
        int count = hull ? hull->part_count : 0;
        job->contents = ARENA_NEW(arena, const char *, count + 1);
        for (int i = 0; i < count; i++) {
            job->contents[i] = hull->parts[i].name;
        }
        return hull;
    }
    if (text_equal(job->kind, "location")) {
        Environment *environment = ARENA_NEW(arena, Environment, 1);
        bool ok = environment_read_file(environment, &hulls, job->id, file, error);
        job->name = environment->location.name;
        job->contents = environment->location.places;
        return ok;
    }
    if (text_equal(job->kind, "world")) {
        return backdrop_read(&(Backdrop){0}, arena, file, error);
    }
    if (text_equal(job->kind, "patch")) {
        return patch_read(file, &(Patch){0}, error);
    }
    PatchSet patches = read_patches(arena);
    return text_equal(job->kind, "tune")
               ? tune_read(arena, file, &patches, &(Tune){0}, error)
               : effect_read(arena, file, &patches, &(SoundEffect){0}, error);
}

static bool load(DataFileLoadCheck *job, Arena *arena, Error *error) {
    if (text_equal(job->kind, "font")) {
        return font_read(&(Font){0}, arena, job->path, error);
    }
    if (text_equal(job->kind, "portrait")) {
        return portrait_read(&(CanvasImage){0}, arena, job->path, error);
    }
    if (text_equal(job->kind, "plate")) {
        return plate_read(&(CanvasImage){0}, arena, job->path, error);
    }
    TextFile file;
    return files_read(arena, job->path, &file, error) && load_text(job, arena, file, error);
}

/// Reads one file with the game's own loader, and raises that loader's error.
/// @param kind "hull"|"location"|"patch"|"effect"|"tune"|"font"|"portrait"|"plate"|"world"
/// @param path string
/// @param id? string of a hull or a location, or "location/place"
/// @param subfolder? string of hulls/, for a hull that is not a ship
/// @return string name of a hull or a location
/// @return string[] contents the names of a hull's parts, or of a location's places
static int check_load(lua_State *L) {
    static const char *const KINDS[] = {"hull", "location", "patch", "effect", "tune",
                                        "font", "portrait", "plate", "world",  NULL};
    DataFileLoadCheck job = {.kind = KINDS[luaL_checkoption(L, 1, NULL, KINDS)],
                             .path = luaL_checkstring(L, 2),
                             .id = luaL_optstring(L, 3, ""),
                             .subfolder = luaL_optstring(L, 4, "")};
    Error error;
    if (!load(&job, modules_scratch(L), &error)) {
        return marshal_raise(L, &error);
    }
    lua_pushstring(L, job.name);
    marshal_push_strings(L, job.contents ? job.contents : (const char *[]){NULL});
    return 2;
}

void bind_check_files(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"find", check_find},
                                         {"list_folder", check_list_folder},
                                         {"real_name", check_real_name},
                                         {"add_mod", check_add_mod},
                                         {"mount_folder", check_mount_folder},
                                         {"unmount_after", check_unmount_after},
                                         {"list_mod", check_list_mod},
                                         {"print", check_print},
                                         {"name_problem", check_name_problem},
                                         {"load", check_load},
                                         {NULL, NULL}};
    modules_register(L, "native.check_files", FUNCTIONS);
}

// native.mods: the loaded mods, numbered from 1 in the order that they were loaded.
#include "base/file_name_encoding.h"
#include "base/hash.h"
#include "base/mod_pack.h"
#include "base/text.h"
#include "lua/bindings.h"

static int check_index(lua_State *L) {
    return marshal_index(L, 1, mod_stack_count());
}

/// @return integer
static int mods_count(lua_State *L) {
    lua_pushinteger(L, mod_stack_count());
    return 1;
}

/// @param number integer
/// @return string name of its folder or zip
/// @return string path
/// @return boolean has_campaign
/// @return boolean is_zip
static int mods_describe(lua_State *L) {
    const MountedMod *mod = mod_stack_at(check_index(L));
    lua_pushstring(L, mod_name(modules_scratch(L), mod));
    lua_pushstring(L, mod->system_path);
    lua_pushboolean(L, mod->has_campaign);
    lua_pushboolean(L, mod->zip.count > 0);
    return 4;
}

/// @param number integer
/// @param folder string
/// @param extension string
/// @return string[] ids of this mod's files in the folder, sorted
static int mods_list(lua_State *L) {
    const MountedMod *mod = mod_stack_at(check_index(L));
    const char *folder = luaL_checkstring(L, 2), *extension = luaL_checkstring(L, 3);
    marshal_push_strings(L, files_list_in_mod(modules_scratch(L), mod, folder, extension));
    return 1;
}

/// Reads a file from this mod and no other. Raises an error if the file is not text.
/// @param number integer
/// @param path string such as "mod.json"
/// @return string? text, string name both are nil if the mod has no such file
static int mods_read(lua_State *L) {
    const MountedMod *mod = mod_stack_at(check_index(L));
    const char *path = luaL_checkstring(L, 2);
    Arena *scratch = modules_scratch(L);
    ModFile found;
    if (!mod_find(scratch, mod, path, &found)) {
        return 0;
    }
    TextFile file;
    Error error;
    return files_read_found(scratch, found, &file, &error) ? marshal_push_file(L, file)
                                                           : marshal_raise(L, &error);
}

/// @param path string such as "hulls/raider.json"
/// @return integer? number of the mod that provides the file, or nil if no mod does
static int mods_provider(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    int index = mod_stack_find(modules_scratch(L), path, &(ModFile){0});
    if (index < 0) {
        lua_pushnil(L);
    } else {
        lua_pushinteger(L, index + 1);
    }
    return 1;
}

/// Whether the game's own data has this file.
/// @param path string
/// @return boolean
static int mods_game_has(lua_State *L) {
    const char *path = lua_pushfstring(L, "%s/%s", files_data_folder(), luaL_checkstring(L, 1));
    lua_pushboolean(L, fs_type(path) == FILE_REGULAR);
    return 1;
}

/// @return string path of the game's own data
static int mods_game_folder(lua_State *L) {
    lua_pushstring(L, files_data_folder());
    return 1;
}

/// @param number integer
/// @return string[] paths of the files that this mod can provide
static int mods_files(lua_State *L) {
    const MountedMod *mod = mod_stack_at(check_index(L));
    Arena *scratch = modules_scratch(L);
    const char **paths = mod_list_all(scratch, mod).files, **end = paths;
    for (const char **path = paths; *path; path++) {
        if (mod_find(scratch, mod, *path, &(ModFile){0})) {
            *end++ = *path;
        }
    }
    *end = NULL;
    marshal_push_strings(L, paths);
    return 1;
}

typedef struct NameList {
    Arena *arena;
    const char **names;
    int count;
} NameList;

static void add_visible_name(const char *name, void *context) {
    NameList *list = context;
    if (!file_name_is_ignored(name) && text_is_utf8(name)) {
        ARENA_PUSH(list->arena, list->names, list->count, arena_format(list->arena, "%s", name));
    }
}

/// @param folder string a system path
/// @return table<string, string> paths of the things in it, with links resolved, by name
static int mods_scan(lua_State *L) {
    const char *folder = luaL_checkstring(L, 1);
    NameList list = {.arena = modules_scratch(L)};
    fs_list(folder, add_visible_name, &list);
    lua_newtable(L);
    for (int i = 0; i < list.count; i++) {
        char resolved[FS_PATH_SIZE];
        if (fs_real_path(arena_format(list.arena, "%s/%s", folder, list.names[i]), resolved)) {
            marshal_set_text(L, list.names[i], resolved);
        }
    }
    return 1;
}

/// Saves the mod as a zip. Raises an error if that fails.
/// @param number integer
/// @param path string
static int mods_pack(lua_State *L) {
    Error error;
    return mod_pack(mod_stack_at(check_index(L)), luaL_checkstring(L, 2), &error)
               ? 0
               : marshal_raise(L, &error);
}

/// A checksum of a text file that ignores a byte order mark and Windows line ends. Saves store
/// these, so the algorithm must never change.
/// @param path string
/// @return string
static int mods_checksum(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Arena *scratch = modules_scratch(L);
    TextFile file;
    Error ignored; // whatever needs the file will report it
    const char *text = files_read(scratch, path, &file, &ignored) ? file.text : "";
    uint64_t hash = 0;
    for (; *text; text++) {
        hash = *text == '\r' ? hash : hash_int(hash, (unsigned char)*text);
    }
    lua_pushstring(L, arena_format(scratch, "%016llx", (unsigned long long)hash));
    return 1;
}

/// Loads a folder or zip, unless it is already loaded. Raises an error if it is not a mod.
/// @param path string
/// @return integer number
static int mods_add(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Error error;
    if (!mod_stack_add_quietly(path, &error)) {
        return marshal_raise(L, &error);
    }
    int index = mod_stack_index_of(path);
    lua_pushinteger(L, index + 1);
    if (index < 0) {
        error_set(&error, "%s: this is the game's own data, not a mod", path);
        return marshal_raise(L, &error);
    }
    return 1;
}

/// Unloads a mod, which renumbers the later ones. Raises an error if one of those is missing.
/// @param number integer
static int mods_remove(lua_State *L) {
    Error error;
    return mod_stack_remove(check_index(L), &error) ? 0 : marshal_raise(L, &error);
}

/// Opens each folder and zip again. Raises an error if one is missing.
static int mods_reopen(lua_State *L) {
    Error error;
    return mod_stack_reopen(&error) ? 0 : marshal_raise(L, &error);
}

/// Chooses which mods provide files, as mod_stack_set_priority does, and then reopens them all.
/// @param priority integer|"last"|"own campaign"
static int mods_set_priority(lua_State *L) {
    static const char *const NAMES[] = {"last", "own campaign", NULL};
    static const ModOverrideMode PRIORITIES[] = {MODS_LAST_WINS, MODS_WITHOUT_CAMPAIGNS};
    mod_stack_set_priority(lua_isinteger(L, 1) ? check_index(L)
                                               : PRIORITIES[luaL_checkoption(L, 1, NULL, NAMES)]);
    return mods_reopen(L);
}

void bind_mods(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"count", mods_count},
                                         {"describe", mods_describe},
                                         {"list", mods_list},
                                         {"read", mods_read},
                                         {"provider", mods_provider},
                                         {"game_has", mods_game_has},
                                         {"game_folder", mods_game_folder},
                                         {"files", mods_files},
                                         {"scan", mods_scan},
                                         {"pack", mods_pack},
                                         {"checksum", mods_checksum},
                                         {"add", mods_add},
                                         {"remove", mods_remove},
                                         {"reopen", mods_reopen},
                                         {"set_priority", mods_set_priority},
                                         {NULL, NULL}};
    modules_register(L, "native.mods", FUNCTIONS);
}

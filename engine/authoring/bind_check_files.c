// Finding what `picket check` was pointed at, and laying it over the game's files.
// A system path is one that a person typed; any other is the game's, as in "hulls/raider.json". A
// call that fails raises an error that names the file.
#include <stdio.h>

#include "authoring/checker.h"
#include "base/console.h"
#include "base/file_name.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"

/// @param system_path string
/// @return string? resolved for a file or a folder
/// @return "missing"|"file"|"folder"|"special" kind
static int checked_find(lua_State *L) {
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
/// @return string[] names sorted, less the hidden ones
static int checked_names_in(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Arena scratch = {0};
    marshal_push_strings(L, files_list_system(&scratch, path, ""));
    arena_free(&scratch);
    return 1;
}

/// @param path string
/// @return string
static int checked_text(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Arena scratch = {0};
    TextFile file;
    Error error;
    bool read = files_read(&scratch, path, &file, &error);
    if (read) {
        lua_pushlstring(L, file.text, file.size);
    }
    arena_free(&scratch);
    return read ? 1 : marshal_raise(L, &error);
}

/// @param path string
/// @return string name where it really is, as errors give it
static int checked_name(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Arena scratch = {0};
    BinaryFile file;
    Error unread; // it is named even so
    files_read_binary(&scratch, path, &file, &unread);
    lua_pushstring(L, file.name);
    arena_free(&scratch);
    return 1;
}

/// Nothing is added for a mod that is there already, or for the game's own folder.
/// @param system_path string
static int checked_add(lua_State *L) {
    Error error;
    return mod_stack_add_quietly(luaL_checkstring(L, 1), &error) ? 0 : marshal_raise(L, &error);
}

/// Lets the game read the files of a folder that is in no mod, until `keep_mods`.
/// @param system_path string
/// @return string path of that folder
static int checked_invite(lua_State *L) {
    Error error;
    if (!files_mount_external(luaL_checkstring(L, 1), &error)) {
        return marshal_raise(L, &error);
    }
    lua_pushliteral(L, FILES_EXTERNAL);
    return 1;
}

/// Takes off all but the first few.
/// @param count integer
static int checked_keep(lua_State *L) {
    mod_stack_set_priority(MODS_LAST_WINS);
    mod_stack_truncate(marshal_int(L, 1));
    files_unmount_external();
    return 0;
}

/// @param number integer a mod's
/// @return string[] files, string[] links as paths from its top
/// @return string inner the folders around its top, such as "/Long Night"
/// @return boolean has_guessed_names it is a zip with names in a code page
static int checked_inventory(lua_State *L) {
    const MountedMod *mod = mod_stack_at(marshal_index(L, 1, mod_stack_count()));
    Arena scratch = {0};
    ModListing inventory = mod_list_all(&scratch, mod);
    marshal_push_strings(L, inventory.files);
    marshal_push_strings(L, inventory.links);
    lua_pushstring(L, mod->inner);
    lua_pushboolean(L, mod->zip.has_guessed_names);
    arena_free(&scratch);
    return 4;
}

/// @param path string
/// @return string? problem why a mod's file should not have this name, with the remedy
static int checked_name_problem(lua_State *L) {
    lua_pushstring(L, file_name_problem(luaL_checkstring(L, 1)));
    return 1;
}

/// Writes a line to standard output.
/// @param line string
/// @param is_finding? boolean to standard error instead
static int checked_say(lua_State *L) {
    FILE *stream = lua_toboolean(L, 2) ? stderr : stdout;
    console_print(stream, "%s\n", luaL_checkstring(L, 1));
    console_flush();
    return 0;
}

void bind_check_files(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"find", checked_find},
                                         {"names_in", checked_names_in},
                                         {"text", checked_text},
                                         {"name", checked_name},
                                         {"add_mod", checked_add},
                                         {"invite", checked_invite},
                                         {"keep_mods", checked_keep},
                                         {"inventory", checked_inventory},
                                         {"say", checked_say},
                                         {"name_problem", checked_name_problem},
                                         {NULL, NULL}};
    modules_register(L, "native.check_files", FUNCTIONS);
}

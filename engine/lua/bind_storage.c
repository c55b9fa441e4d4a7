// native.storage: the player's files. As in Lua's io, a failure returns nil and a message.
#include "gfx/screenshot.h"
#include "lua/bindings.h"
#include "os/clock.h"
#include "platform/platform.h"

static int push_failure(lua_State *L, const Error *error) {
    lua_pushnil(L);
    lua_pushstring(L, error->text);
    return 2;
}

/// @param name string of a file in the player's folder
/// @return string? path, string? problem
static int storage_path(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    Error error;
    const char *path = files_user_path(modules_scratch(L), name, &error);
    return lua_pushstring(L, path) ? 1 : push_failure(L, &error);
}

static const char *export_path(Arena *arena, const char *name, Error *error) {
    const char *folder = platform_download_folder();
    return folder ? arena_format(arena, "%s%s", folder, name) : files_user_path(arena, name, error);
}

/// Where to write a file for the player to take away. A browser downloads what is written there.
/// @param name string
/// @return string? path, string? problem
static int storage_export_path(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    Error error;
    const char *path = export_path(modules_scratch(L), name, &error);
    return lua_pushstring(L, path) ? 1 : push_failure(L, &error);
}

/// @return string[] names of the JSON files in the player's folder, sorted, without the extension
static int storage_list(lua_State *L) {
    Arena *scratch = modules_scratch(L);
    Error error;
    const char *folder = files_user_path(scratch, "", &error);
    marshal_push_strings(L, files_list_system(scratch, folder ? folder : "", ".json"));
    return 1;
}

/// @param path string
/// @return string? text, string? problem both are nil if there is no such file
static int storage_read(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Error error;
    // A link to a file that is not saved yet counts as no file. A link into a missing folder fails.
    if (!fs_exists(path) || (fs_type(path) == FILE_MISSING && fs_can_write(path))) {
        return 0;
    }
    TextFile file;
    if (!files_read_system(modules_scratch(L), path, &file, &error)) {
        return push_failure(L, &error);
    }
    lua_pushstring(L, file.text);
    return 1;
}

/// Atomic: after a failure or a crash, the file has its old content.
/// @param path string
/// @param text string
/// @return true? written, string? problem
static int storage_write(lua_State *L) {
    size_t size;
    const char *text = luaL_checklstring(L, 2, &size);
    Error error;
    lua_pushboolean(L, true);
    return files_write_system(luaL_checkstring(L, 1), text, size, &error) ? 1
                                                                          : push_failure(L, &error);
}

/// Calls `work` while the file's folder is locked against other copies of the game.
/// @param path string
/// @param work fun(): ...
/// @return any ... what the work returns
static int storage_with_lock(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    lua_settop(L, 2);
    int lock = fs_lock_parent(path);
    int status = lua_pcall(L, 0, LUA_MULTRET, 0);
    fs_unlock(lock);
    return status == LUA_OK ? lua_gettop(L) - 1 : lua_error(L);
}

static int write_picture(lua_State *L, const char *path) {
    Error error;
    lua_pushstring(L, path);
    return screenshot_write(bindings_canvas(L), path, &error) ? 1 : push_failure(L, &error);
}

/// Saves the canvas as a PNG.
/// @param path string
/// @return string? path, string? problem
static int storage_write_picture(lua_State *L) {
    return write_picture(L, luaL_checkstring(L, 1));
}

/// Saves the canvas under a new name, in the folder of `export_path`.
/// @return string? path, string? problem
static int storage_screenshot(lua_State *L) {
    Arena *scratch = modules_scratch(L);
    Error error;
    const char *folder = export_path(scratch, "", &error), *path = NULL;
    if (!folder) {
        return push_failure(L, &error);
    }
    char stamp[32];
    clock_timestamp(stamp, sizeof stamp);
    for (int number = 1; !path || fs_exists(path); number++) {
        path = arena_format(scratch, "%sscreenshot-%s-%d.png", folder, stamp, number);
    }
    return write_picture(L, path);
}

void bind_storage(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"path", storage_path},
                                         {"export_path", storage_export_path},
                                         {"list", storage_list},
                                         {"read", storage_read},
                                         {"write", storage_write},
                                         {"with_lock", storage_with_lock},
                                         {"write_picture", storage_write_picture},
                                         {"screenshot", storage_screenshot},
                                         {NULL, NULL}};
    modules_register(L, "native.storage", FUNCTIONS);
}

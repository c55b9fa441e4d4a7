// native.storage: the player's files. As in Lua's io, a failure returns nil and a message.
#include "gfx/screenshot.h"
#include "lua/bindings.h"
#include "os/clock.h"
#include "platform/platform.h"

/// @param name string of a file in the player's folder
/// @return string? path, string? problem
static int storage_path(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    Error error;
    const char *path = files_user_path(modules_scratch(L), name, &error);
    return lua_pushstring(L, path) ? 1 : marshal_push_failure(L, &error);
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
    return lua_pushstring(L, path) ? 1 : marshal_push_failure(L, &error);
}

static const char *dated_export_path(Arena *arena, const char *stem, const char *extension,
                                     Error *error) {
    const char *folder = export_path(arena, "", error), *path = NULL;
    char stamp[32];
    clock_timestamp(stamp, sizeof stamp);
    for (int number = 1; folder && (!path || fs_exists(path)); number++) {
        path = arena_format(arena, "%s%s-%s-%d%s", folder, stem, stamp, number, extension);
    }
    return path;
}

/// Like `export_path`, for an unused name that has the date and time in it.
/// @param stem string
/// @param extension string
/// @return string? path, string? problem
static int storage_dated_export_path(lua_State *L) {
    const char *stem = luaL_checkstring(L, 1), *extension = luaL_checkstring(L, 2);
    Error error;
    const char *path = dated_export_path(modules_scratch(L), stem, extension, &error);
    return lua_pushstring(L, path) ? 1 : marshal_push_failure(L, &error);
}

/// @return string? path of the user's home folder
static int storage_home_folder(lua_State *L) {
    lua_pushstring(L, fs_home_folder());
    return 1;
}

/// @param path string
/// @return boolean
static int storage_is_folder(lua_State *L) {
    lua_pushboolean(L, fs_type(luaL_checkstring(L, 1)) == FILE_FOLDER);
    return 1;
}

/// @param folder? string the player's folder by default
/// @param extension? string ".json" by default
/// @return string[] names of the files with that extension, sorted, without the extension
static int storage_list(lua_State *L) {
    const char *folder = luaL_optstring(L, 1, NULL), *extension = luaL_optstring(L, 2, ".json");
    Arena *scratch = modules_scratch(L);
    Error error;
    folder = folder ? folder : files_user_path(scratch, "", &error);
    marshal_push_strings(L, files_list_system(scratch, folder ? folder : "", extension));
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
        return marshal_push_failure(L, &error);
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
    return files_write_system(luaL_checkstring(L, 1), text, size, &error)
               ? 1
               : marshal_push_failure(L, &error);
}

/// Atomic, as `write` is.
/// @param from string
/// @param to string
/// @return true? copied, string? problem
static int storage_copy(lua_State *L) {
    const char *from = luaL_checkstring(L, 1), *to = luaL_checkstring(L, 2);
    Error error;
    BinaryFile file;
    bool is_copied = files_read_system_binary(modules_scratch(L), from, &file, &error) &&
                     files_write_system(to, file.bytes, file.size, &error);
    lua_pushboolean(L, true);
    return is_copied ? 1 : marshal_push_failure(L, &error);
}

/// @return string time the local date and time, as in "20270314-153000"
static int storage_timestamp(lua_State *L) {
    char stamp[32];
    clock_timestamp(stamp, sizeof stamp);
    lua_pushstring(L, stamp);
    return 1;
}

/// @return integer date today's in UTC, as in 20270314
static int storage_utc_date(lua_State *L) {
    lua_pushinteger(L, clock_utc_date());
    return 1;
}

/// Makes any missing parents too. An existing folder is no failure.
/// @param path string
/// @return true? made, string? problem
static int storage_make_folder(lua_State *L) {
    Error error;
    lua_pushboolean(L, true);
    return files_make_folder(luaL_checkstring(L, 1), &error) ? 1 : marshal_push_failure(L, &error);
}

/// @param path string of a file
/// @return true? removed, string? problem
static int storage_remove(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Error error;
    lua_pushboolean(L, true);
    return fs_remove(path) || error_from_errno(&error, path) ? 1 : marshal_push_failure(L, &error);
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
    return screenshot_write(bindings_canvas(L), path, &error) ? 1 : marshal_push_failure(L, &error);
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
    Error error;
    const char *path = dated_export_path(modules_scratch(L), "screenshot", ".png", &error);
    return path ? write_picture(L, path) : marshal_push_failure(L, &error);
}

void bind_storage(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"path", storage_path},
                                         {"export_path", storage_export_path},
                                         {"dated_export_path", storage_dated_export_path},
                                         {"home_folder", storage_home_folder},
                                         {"is_folder", storage_is_folder},
                                         {"list", storage_list},
                                         {"read", storage_read},
                                         {"write", storage_write},
                                         {"copy", storage_copy},
                                         {"timestamp", storage_timestamp},
                                         {"utc_date", storage_utc_date},
                                         {"make_folder", storage_make_folder},
                                         {"remove", storage_remove},
                                         {"with_lock", storage_with_lock},
                                         {"write_picture", storage_write_picture},
                                         {"screenshot", storage_screenshot},
                                         {NULL, NULL}};
    modules_register(L, "native.storage", FUNCTIONS);
}

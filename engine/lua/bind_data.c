// native.data: JSON as Lua tables, and the game's data files. Bad JSON raises an error that names
// its file, line and column.
#include "base/json.h"
#include "base/json_position.h"
#include "lua/bindings.h"

// Raises an error if the file is not well formed.
static void push_parsed(lua_State *L, TextFile file) {
    JsonDocument document;
    Error error;
    if (json_ok(json_open(&document, file, &error))) {
        cJSON_DeleteItemFromObjectCaseSensitive(document.root, JSON_SCHEMA_KEY);
        marshal_push_json(L, document.root);
    }
    if (!json_close(&document)) {
        marshal_raise(L, &error);
    }
}

/// @param text string
/// @param name string the file to name in errors
/// @return any
static int data_decode(lua_State *L) {
    TextFile file = {.name = luaL_checkstring(L, 2)};
    file.text = luaL_checklstring(L, 1, &file.size);
    push_parsed(L, file);
    return 1;
}

/// An empty table becomes a list.
/// @param value any
/// @return string
static int data_encode(lua_State *L) {
    cJSON *json = marshal_json(L, 1);
    char *text = cJSON_Print(json);
    cJSON_Delete(json);
    if (!text) {
        return luaL_error(L, "not enough memory");
    }
    lua_pushfstring(L, "%s\n", text);
    cJSON_free(text);
    return 1;
}

// The path is the first argument. Raises an error if the file cannot be read.
static TextFile check_file(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    TextFile file;
    Error error;
    if (!files_read(modules_scratch(L), path, &file, &error)) {
        marshal_raise(L, &error);
    }
    return file;
}

/// Reads a JSON file from the game's data or a mod.
/// @param path string such as "assets/strings/map.json"
/// @return any value, string name the file's real location
static int data_read(lua_State *L) {
    TextFile file = check_file(L);
    push_parsed(L, file);
    lua_pushstring(L, file.name);
    return 2;
}

/// Reads one of the game's own JSON files, even if a mod replaces it.
/// @param path string
/// @return any
static int data_read_builtin(lua_State *L) {
    const char *path = lua_pushfstring(L, "%s/%s", files_data_folder(), luaL_checkstring(L, 1));
    TextFile file;
    Error error;
    if (!files_read_system(modules_scratch(L), path, &file, &error)) {
        return marshal_raise(L, &error);
    }
    push_parsed(L, file);
    return 1;
}

/// Reads a text file from the game's data or a mod.
/// @param path string
/// @return string
static int data_text(lua_State *L) {
    lua_pushstring(L, check_file(L).text);
    return 1;
}

/// @param folder string
/// @param extension? string defaults to ".json"
/// @return string[] ids of the files in the folder, sorted
static int data_list(lua_State *L) {
    const char *folder = luaL_checkstring(L, 1);
    const char *extension = luaL_optstring(L, 2, ".json");
    marshal_push_strings(L, files_list(modules_scratch(L), folder, extension));
    return 1;
}

/// @param path string of a JSON file
/// @param ... string|integer the keys that lead to a value; lists count from 1
/// @return integer line that the value starts on, or 1 if there is no such value
static int data_line(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Arena scratch = {0};
    TextFile file;
    Error ignored;
    int line = 1;
    if (files_read(&scratch, path, &file, &ignored)) {
        JsonDocument document;
        const cJSON *node = json_open(&document, file, &ignored).node;
        for (int i = 2; node && i <= lua_gettop(L); i++) {
            node = lua_isinteger(L, i) ? cJSON_GetArrayItem(node, (int)lua_tointeger(L, i) - 1)
                                       : cJSON_GetObjectItemCaseSensitive(node, lua_tostring(L, i));
        }
        line = node ? json_position_of(file.text, document.root, node).line : line;
        json_close(&document);
    }
    arena_free(&scratch);
    lua_pushinteger(L, line);
    return 1;
}

/// Finds a file whose name may start with a number: "beacon-line" gives "01-beacon-line".
/// @param folder string
/// @param name string
/// @param extension string
/// @return string id the name itself, if no numbered file matches
static int data_resolve_id(lua_State *L) {
    const char *folder = luaL_checkstring(L, 1), *name = luaL_checkstring(L, 2);
    const char *extension = luaL_checkstring(L, 3);
    lua_pushstring(L, files_resolve_id(modules_scratch(L), folder, name, extension));
    return 1;
}

void bind_data(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"decode", data_decode},
                                         {"encode", data_encode},
                                         {"read", data_read},
                                         {"read_builtin", data_read_builtin},
                                         {"text", data_text},
                                         {"list", data_list},
                                         {"line", data_line},
                                         {"resolve_id", data_resolve_id},
                                         {NULL, NULL}};
    modules_register(L, "native.data", FUNCTIONS);
}

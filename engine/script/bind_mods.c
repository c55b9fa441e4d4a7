// The mods that are loaded, for the screens that offer them. Lua counts them from 1.
#include "base/files.h"
#include "script/bindings.h"
#include "script/marshal.h"
#include "script/modules.h"

static int check_index(lua_State *L) {
    return marshal_place(L, 1, files_mod_count());
}

static int mods_count(lua_State *L) {
    lua_pushinteger(L, files_mod_count());
    return 1;
}

static int mods_describe(lua_State *L) {
    const MountedMod *mod = files_mod(check_index(L));
    Arena scratch = {0};
    lua_pushstring(L, mod_name(&scratch, mod));
    lua_pushstring(L, mod->system_path);
    marshal_push_words(L, files_list_in_mod(&scratch, mod, "missions", ".lua"));
    lua_pushboolean(L, mod->has_campaign);
    arena_free(&scratch);
    return 4;
}

static int mods_read(lua_State *L) {
    const MountedMod *mod = files_mod(check_index(L));
    const char *path = luaL_checkstring(L, 2);
    Arena scratch = {0};
    ModFile found;
    TextFile file;
    Error error;
    bool exists = mod_find(&scratch, mod, path, &found);
    bool read = exists && files_read_in_mod(&scratch, mod, path, &file, &error);
    if (read) {
        lua_pushlstring(L, file.text, file.size);
        lua_pushstring(L, file.name);
    }
    arena_free(&scratch);
    return read ? 2 : exists ? marshal_raise(L, &error) : 0;
}

static int mods_put_in_front(lua_State *L) {
    static const char *const NAMES[] = {"last", "own campaign", NULL};
    static const FilesFront FRONTS[] = {FILES_LAST_MOD, FILES_OWN_CAMPAIGN};
    files_put_in_front(lua_isinteger(L, 1) ? check_index(L)
                                           : FRONTS[luaL_checkoption(L, 1, NULL, NAMES)]);
    const Screens *screens = bindings_screens(L);
    Error error;
    bool read = files_reopen_mods(&error) && fittings_read(screens->fittings, &error);
    return read ? 0 : marshal_raise(L, &error);
}

void bind_mods(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"count", mods_count},
                                         {"describe", mods_describe},
                                         {"read", mods_read},
                                         {"put_in_front", mods_put_in_front},
                                         {NULL, NULL}};
    modules_provide(L, "native.mods", FUNCTIONS);
}

#include "authoring/checker.h"

#include <stdio.h>

#include "base/console.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"

static void furnish(lua_State *L) {
    modules_open(L);
    bind_data(L);
    bind_draw(L);
    bind_host(L);
    bind_input(L);
    bind_image(L);
    bind_mods(L);
    bind_drawing(L);
    bind_check_files(L);
    bind_check_loaders(L);
    bind_check_missions(L);
}

static int call_command(lua_State *L) {
    const Checker *checker = *modules_owner(L);
    furnish(L);

    // Begin with the game's own, so that there is a font to measure with even if a mod's is broken.
    Error error;
    mod_stack_set_priority(MODS_DISABLED);
    if (!hud_assets_read(checker->screens.game_assets, &error)) {
        return marshal_raise(L, &error);
    }
    modules_push_function(L, "authoring.check.command", "run");
    marshal_push_strings(L, checker->paths);
    lua_call(L, 1, 1);
    return 1;
}

bool checker_run(Checker *checker) {
    lua_State *L = luaL_newstate();
    if (!L) {
        console_print(stderr, "picket: not enough memory\n");
        return false;
    }
    HudAssets assets = {0};
    checker->screens = (Screens){.assets = &assets.ui, .game_assets = &assets};
    *modules_owner(L) = checker;
    lua_pushcfunction(L, call_command);
    bool finished = lua_pcall(L, 0, 1, 0) == LUA_OK;
    if (!finished) {
        console_print(stderr, "%s\n", lua_tostring(L, -1));
    }
    bool passed = finished && lua_toboolean(L, -1);
    lua_close(L);
    ui_assets_free(&assets.ui);
    checker->screens.assets = NULL;
    return passed;
}

static int call_proofread(lua_State *L) {
    const Checker *checker = *modules_owner(L);
    furnish(L);
    modules_push_function(L, "authoring.check.mission", "proofread");
    lua_pushstring(L, checker->paths[0]);
    lua_call(L, 1, 0);
    return 0;
}

/// Checks a mission that is known to load, without flying it. All findings go to the terminal.
/// @param mission string
/// @return string? first_error
static int checker_lint(lua_State *screens_lua) {
    Checker checker = {.screens = *bindings_screens(screens_lua),
                       .paths = (const char *[]){luaL_checkstring(screens_lua, 1), NULL}};
    lua_State *L = luaL_newstate();
    if (!L) {
        return luaL_error(screens_lua, "not enough memory");
    }
    *modules_owner(L) = &checker;
    lua_pushcfunction(L, call_proofread);
    Error error;
    bool passed = lua_pcall(L, 0, 0, 0) == LUA_OK || error_set(&error, "%s", lua_tostring(L, -1));
    lua_close(L);
    lua_pushstring(screens_lua, passed ? NULL : error.text);
    return 1;
}

void bind_checker(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"lint", checker_lint}, {NULL, NULL}};
    modules_register(L, "native.checker", FUNCTIONS);
}

#include "authoring/checker.h"

#include <stdio.h>

#include "base/console.h"
#include "input/actions.h"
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
    bind_stage(L);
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
    if (!ui_assets_read(checker->screens.assets, &error)) {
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
    UiAssets assets = {.expand_keys = key_labels_expand};
    checker->screens = (Screens){.assets = &assets};
    *modules_owner(L) = checker;
    lua_pushcfunction(L, call_command);
    bool finished = lua_pcall(L, 0, 1, 0) == LUA_OK;
    if (!finished) {
        console_print(stderr, "%s\n", lua_tostring(L, -1));
    }
    bool passed = finished && lua_toboolean(L, -1);
    lua_close(L);
    ui_assets_free(&assets);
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

bool checker_lint_mission(const char *mission, UiAssets *assets, Error *error) {
    lua_State *L = luaL_newstate();
    if (!L) {
        return error_set(error, "not enough memory");
    }
    Checker checker = {.screens.assets = assets, .paths = (const char *[]){mission, NULL}};
    *modules_owner(L) = &checker;
    lua_pushcfunction(L, call_proofread);
    bool passed = lua_pcall(L, 0, 0, 0) == LUA_OK || error_set(error, "%s", lua_tostring(L, -1));
    lua_close(L);
    return passed;
}

#include "authoring/checker.h"

#include "base/console.h"
#include "lua/modules.h"
#include "os/clock.h"
#include "picket/bindings/bindings.h"

static const double LINT_SECONDS = 2; // the window stands still meanwhile

static int open_modules(lua_State *L) {
    bind_shared_modules(L);
    bind_models(L);
    bind_story(L); // only for `actions`, which needs no sortie
    bind_check_files(L);
    bind_check_missions(L);
    return 0;
}

// Runs `body` in a new state. `result` is as for modules_run.
static bool run_in_new_state(Checker *checker, lua_CFunction body, cJSON **result, Error *error) {
    lua_State *L = modules_new_state(checker, error);
    if (!L) {
        return false;
    }
    bool ok = modules_run(L, open_modules, NULL, NULL, error) &&
              modules_run(L, body, NULL, result, error);
    lua_close(L);
    return ok;
}

static int call_command(lua_State *L) {
    const Checker *checker = *modules_owner(L);

    // Load the game's own font first, so that text can be measured even if a mod's font is broken.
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

bool checker_run(Checker checker) {
    HudAssets assets = {0};
    checker.screens = (Screens){.assets = &assets.ui, .game_assets = &assets};
    Error error;
    cJSON *result = NULL;
    if (!run_in_new_state(&checker, call_command, &result, &error)) {
        console_print(stderr, "%s\n", error.text);
    }
    bool passed = cJSON_IsTrue(result);
    cJSON_Delete(result);
    arena_free(&checker.swept_waits.arena);
    ui_assets_free(&assets.ui);
    return passed;
}

int checker_push_event_kinds(lua_State *L) {
    lua_newtable(L);
    for (int i = 0; i < 2 * EVENT_COUNT; i++) {
        const EventKindInfo *type = &EVENT_KIND_INFO[i / 2];
        const EventReport *report = i % 2 ? &type->player_report : &type->report;
        if (report->name) {
            lua_newtable(L);
            marshal_set_text(L, "name", report->name);
            marshal_set_text(L, "description", report->doc);
            marshal_append(L);
        }
    }
    return 1;
}

static int call_stubs(lua_State *L) {
    modules_push_function(L, "authoring.api.stubs", "for_mod");
    lua_call(L, checker_push_event_kinds(L), 1);
    return 1;
}

cJSON *checker_generate_stubs(Error *error) {
    cJSON *stubs = NULL;
    return run_in_new_state(&(Checker){0}, call_stubs, &stubs, error) ? stubs : NULL;
}

static int call_lint(lua_State *L) {
    const Checker *checker = *modules_owner(L);
    double deadline = clock_cpu_seconds() + LINT_SECONDS;
    for (const char *const *path = checker->paths; *path && clock_cpu_seconds() < deadline;
         path++) {
        modules_push_function(L, "authoring.check.mission", "lint");
        lua_pushstring(L, *path);
        lua_call(L, 1, 0);
    }
    lua_pushnil(L);
    return 1;
}

/// Checks the missions' source, without running it, and stops at the first that has an error. It
/// starts no further mission after two seconds. All findings go to the terminal.
/// @param missions string[]
/// @return string? first_error
static int checker_lint(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    size_t count = lua_rawlen(L, 1);
    const char **missions = ARENA_NEW(modules_scratch(L), const char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 1, (lua_Integer)i + 1);
        missions[i] = lua_tostring(L, -1); // the list keeps it alive
        lua_pop(L, 1);
    }
    Checker checker = {.screens = *bindings_screens(L), .paths = missions};
    Error error;
    lua_pushstring(L, run_in_new_state(&checker, call_lint, NULL, &error) ? NULL : error.text);
    return 1;
}

void bind_checker(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"lint", checker_lint}, {NULL, NULL}};
    modules_register(L, "native.checker", FUNCTIONS);
}

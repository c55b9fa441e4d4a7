#include "picket/flight/scripted_pilot.h"

#include <string.h>

#include "base/console.h"
#include "base/text.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/flight/action_table.h"

#define LUA_MODULE "picket.scripted_pilot"

enum { MAX_MEGABYTES_PRINTED = 16, PRINT_COST = 1000 };

// The pilot's `print` goes to standard error, because standard output carries the report.
static int print_to_stderr(lua_State *L) {
    ScriptedPilot *pilot = sandbox_host(L);
    size_t length;
    const char *raw = luaL_checklstring(L, 1, &length);
    sandbox_charge(L, PRINT_COST);
    pilot->bytes_printed += length + 1;
    if (pilot->bytes_printed > (size_t)MAX_MEGABYTES_PRINTED << 20) {
        return luaL_error(L, "the pilot file has printed more than %d MB", MAX_MEGABYTES_PRINTED);
    }
    char *text = memcpy(lua_newuserdatauv(L, length + 1, 0), raw, length + 1);
    text_make_printable(text);
    console_print(stderr, "%s\n", text);
    return 0;
}

static int call_load(lua_State *L) {
    const char *commands[COMMAND_COUNT] = {NULL};
    for (PlayerCommand command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        commands[command - 1] = command_action_name(command);
    }
    modules_push_function(L, LUA_MODULE, "load");
    lua_pushcfunction(L, print_to_stderr);
    marshal_push_strings(L, commands);
    lua_call(L, 2, 0);
    return 0;
}

static int call_fly(lua_State *L) {
    ScriptedPilot *pilot = sandbox_host(L);
    modules_push_function(L, LUA_MODULE, "fly");
    lua_pushnumber(L, (double)pilot->tick / TICKS_PER_SECOND);
    lua_call(L, 1, LUA_MULTRET);
    pilot->controls = (Controls){.pitch = marshal_float(L, 1),
                                 .yaw = marshal_float(L, 2),
                                 .roll = marshal_float(L, 3),
                                 .throttle = marshal_float(L, 4),
                                 .burner = lua_toboolean(L, 5),
                                 .fire = lua_toboolean(L, 6),
                                 .drive = lua_toboolean(L, 7),
                                 .missiles = lua_toboolean(L, 8),
                                 .command = (PlayerCommand)marshal_int(L, 9)};
    return 0;
}

bool scripted_pilot_open(ScriptedPilot *pilot, const char *system_path, uint64_t seed,
                         Error *error) {
    *pilot = (ScriptedPilot){.random = random_stream(seed, "pilot file")};
    TextFile script;
    return files_read_system(&pilot->arena, system_path, &script, error) &&
           sandbox_open(&pilot->sandbox, script, &pilot->random, pilot, error) &&
           sandbox_run(&pilot->sandbox, call_load, error);
}

void scripted_pilot_close(ScriptedPilot *pilot) {
    sandbox_close(&pilot->sandbox);
    arena_free(&pilot->arena);
}

bool scripted_pilot_fly(ScriptedPilot *pilot, int tick, Controls *controls, Error *error) {
    pilot->tick = tick;
    bool ok = sandbox_run(&pilot->sandbox, call_fly, error);
    *controls = pilot->controls;
    return ok;
}

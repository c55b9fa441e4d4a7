// The real platform and screens on SDL's dummy display, a frame at a time.
#include <SDL.h>
#include <unistd.h>

#include "gfx/screenshot.h"
#include "in_process.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "lua/screens.h"
#include "memory.h"
#include "picket/flight/flight_input.h"
#include "platform/platform.h"

static struct {
    Canvas canvas;
    Fittings fittings;
    Input input;
    Screens screens;
    cJSON *launch;
    Helm helm; // it hears what the flight's own does
} machine;

// Takes the player's folder, a CommandLine with its `program`, and any mods. Nothing but files
// outlives the last start.
static int machine_start(lua_State *L) {
    SDL_setenv("XDG_DATA_HOME", luaL_checkstring(L, 1), true);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    memset(&machine, 0, sizeof machine);
    memset(rig_get(), 0, sizeof(Rig));
    Error error;
    if (!files_open(NULL, PICKET_DATA, &error) ||
        !platform_open("Picket", CANVAS_WIDTH, CANVAS_HEIGHT, &error)) {
        return marshal_raise(L, &error);
    }
    cJSON *launch = machine.launch = marshal_json(L, 2);
    machine.fittings.spell_keys = actions_spell_keys;
    machine.screens =
        (Screens){.program = cJSON_GetStringValue(cJSON_GetObjectItem(launch, "program")),
                  .canvas = &machine.canvas,
                  .fittings = &machine.fittings,
                  .input = &machine.input,
                  .sound = sound_new(&error),
                  .launch = launch};
    canvas_clear(&machine.canvas, EGA_BLACK);
    platform_start_controllers();
    bool started = machine.screens.sound && fittings_read(&machine.fittings, &error);
    for (int i = 3; started && i <= lua_gettop(L); i++) {
        started = files_add_mod(lua_tostring(L, i), &error);
    }
    started = started && screens_open(&machine.screens, &error);
    return started ? 0 : marshal_raise(L, &error);
}

static int machine_stop(lua_State *L) {
    (void)L;
    screens_close(&machine.screens);
    cJSON_Delete(machine.launch);
    fittings_free(&machine.fittings);
    sound_free(machine.screens.sound);
    platform_close();
    files_close();
    return 0;
}

static void push_controls(lua_State *L, Controls controls) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "pitch", controls.pitch);
    cJSON_AddNumberToObject(json, "yaw", controls.yaw);
    cJSON_AddNumberToObject(json, "roll", controls.roll);
    cJSON_AddNumberToObject(json, "throttle", controls.throttle);
    cJSON_AddNumberToObject(json, "glance", helm_glance(&machine.helm) / DEGREES);
    cJSON_AddBoolToObject(json, "burner", controls.burner);
    cJSON_AddBoolToObject(json, "fire", controls.fire);
    cJSON_AddBoolToObject(json, "drive", controls.drive);
    cJSON_AddBoolToObject(json, "missiles", controls.missiles);
    if (controls.command != COMMAND_NONE) {
        cJSON_AddStringToObject(json, "command",
                                ACTION_NAMES[actions_for_command(controls.command)]);
    }
    marshal_push_json(L, json);
    cJSON_Delete(json);
}

// Runs one tick's worth, or so many seconds. Returns what a helm asks for, with a target that goes
// at half throttle.
static int machine_frame(lua_State *L) {
    Error error;
    platform_poll(&machine.input);
    if (!screens_frame(&machine.screens, luaL_optnumber(L, 1, TICK_SECONDS), &error)) {
        return marshal_raise(L, &error);
    }
    if (machine.screens.failed) {
        return luaL_error(L, "the screens failed");
    }
    helm_listen(&machine.helm, &machine.input);
    Readings readings = {.has_target = true, .has_missiles = true, .target_throttle = 0.5f};
    push_controls(L, helm_controls(&machine.helm, readings));
    return 1;
}

// Runs Lua in the screens' state, with the launch as its argument, and returns its plain data.
static int machine_ask(lua_State *L) {
    lua_State *screens = machine.screens.lua;
    int status = luaL_loadstring(screens, luaL_checkstring(L, 1));
    if (status == LUA_OK) {
        marshal_push_json(screens, machine.launch);
        status = lua_pcall(screens, 1, 1, 0);
    }
    if (status != LUA_OK) {
        return luaL_error(L, "%s", lua_tostring(screens, -1));
    }
    cJSON *answer = marshal_json(screens, -1);
    lua_pop(screens, 1);
    marshal_push_json(L, answer);
    cJSON_Delete(answer);
    return 1;
}

static int machine_picture(lua_State *L) {
    Error error;
    return picture_write(&machine.canvas, luaL_checkstring(L, 1), &error)
               ? 0
               : marshal_raise(L, &error);
}

static int machine_seconds(lua_State *L) {
    lua_pushnumber(L, platform_seconds());
    return 1;
}

// Nil where the C library cannot say.
static int machine_bytes_in_use(lua_State *L) {
    long bytes = memory_in_use();
    if (bytes < 0) {
        lua_pushnil(L);
    } else {
        lua_pushinteger(L, bytes);
    }
    return 1;
}

// Whether the game has asked to quit since this was last asked.
static int machine_has_quit(lua_State *L) {
    lua_pushboolean(L, machine.screens.finished);
    machine.screens.finished = false;
    return 1;
}

// Renders a tick's worth of sound, as a sound card would have it do.
static int machine_listen(lua_State *L) {
    (void)L;
    int16_t samples[2 * SOUND_RATE / TICKS_PER_SECOND];
    sound_render(machine.screens.sound, samples, COUNT_OF(samples) / 2);
    return 0;
}

// The process ends unless this is called again within so many seconds.
static int machine_watch(lua_State *L) {
    alarm((unsigned)marshal_int(L, 1));
    return 0;
}

void provide_machine(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"start", machine_start},
                                         {"stop", machine_stop},
                                         {"frame", machine_frame},
                                         {"ask", machine_ask},
                                         {"picture", machine_picture},
                                         {"seconds", machine_seconds},
                                         {"bytes_in_use", machine_bytes_in_use},
                                         {"has_quit", machine_has_quit},
                                         {"listen", machine_listen},
                                         {"watch", machine_watch},
                                         {NULL, NULL}};
    modules_provide(L, "machine", FUNCTIONS);
}

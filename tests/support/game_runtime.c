// The Lua module `runtime`: runs the game inside the test's process, one frame at a time, on SDL's
// dummy display.
#include <SDL.h>
#include <unistd.h>

#include "app/game_modules.h"
#include "gfx/screenshot.h"
#include "heap_usage.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "lua/screens.h"
#include "lua_modules.h"
#include "os/clock.h"
#include "picket/flight/action_table.h"
#include "picket/flight/flight_input.h"
#include "platform/platform.h"

static struct {
    Canvas canvas;
    HudAssets assets;
    Input input;
    Screens screens;
    cJSON *launch;
    FlightInput flight_input; // gets the same input as the flight's own
} runtime;

static void register_modules_as_browser(lua_State *L) {
    game_modules_register(L);
    (void)luaL_dostring(L, "require('native.host').is_browser = function() return true end");
}

// start(home, launch, mod...): `launch` is a command line as a table, and names its `program`.
// If it has `browser`, the screens behave as in a page. Only files carry over from an earlier
// start.
static int runtime_start(lua_State *L) {
    SDL_setenv("XDG_DATA_HOME", luaL_checkstring(L, 1), true);
    SDL_setenv("HOME", luaL_checkstring(L, 1), true);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    memset(&runtime, 0, sizeof runtime);
    memset(device_registry(), 0, sizeof(DeviceRegistry));
    bool is_browser = lua_getfield(L, 2, "browser") != LUA_TNIL;
    lua_pop(L, 1);
    actions_use_browser_keys(is_browser);
    Error error;
    if (!files_open(NULL, PICKET_DATA, &error) ||
        !platform_open("Picket", CANVAS_WIDTH, CANVAS_HEIGHT, &error)) {
        return marshal_raise(L, &error);
    }
    cJSON *launch = runtime.launch = marshal_json(L, 2);
    runtime.screens = (Screens){
        .program = cJSON_GetStringValue(cJSON_GetObjectItem(launch, "program")),
        .canvas = &runtime.canvas,
        .assets = &runtime.assets.ui,
        .game_assets = &runtime.assets,
        .register_modules = is_browser ? register_modules_as_browser : game_modules_register,
        .input = &runtime.input,
        .sound = sound_new(&error),
        .launch = launch};
    canvas_clear(&runtime.canvas, EGA_BLACK);
    platform_start_controllers();
    bool started = runtime.screens.sound && hud_assets_read(&runtime.assets, &error);
    for (int i = 3; started && i <= lua_gettop(L); i++) {
        started = mod_stack_add(lua_tostring(L, i), &error);
    }
    started = started && screens_open(&runtime.screens, &error);
    return started ? 0 : marshal_raise(L, &error);
}

static int runtime_stop(lua_State *L) {
    (void)L;
    screens_close(&runtime.screens);
    cJSON_Delete(runtime.launch);
    ui_assets_free(&runtime.assets.ui);
    sound_free(runtime.screens.sound);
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
    cJSON_AddNumberToObject(json, "glance",
                            flight_input_look_angle(&runtime.flight_input) / DEGREES);
    cJSON_AddBoolToObject(json, "burner", controls.burner);
    cJSON_AddBoolToObject(json, "fire", controls.fire);
    cJSON_AddBoolToObject(json, "drive", controls.drive);
    cJSON_AddBoolToObject(json, "missiles", controls.missiles);
    if (controls.command != COMMAND_NONE) {
        cJSON_AddStringToObject(json, "command", command_action_name(controls.command));
    }
    marshal_push_json(L, json);
    cJSON_Delete(json);
}

// frame(seconds): runs a frame, one tick long by default. Returns the flight controls that the
// input gives, for a ship that has missiles and a target at half throttle.
static int runtime_frame(lua_State *L) {
    Error error;
    platform_poll(&runtime.input);
    if (!screens_frame(&runtime.screens, luaL_optnumber(L, 1, TICK_SECONDS), &error)) {
        return marshal_raise(L, &error);
    }
    if (runtime.screens.failed) {
        return luaL_error(L, "the screens failed");
    }
    flight_input_update(&runtime.flight_input, &runtime.input);
    ShipStateForInput readings = {
        .has_target = true, .has_missiles = true, .target_throttle = 0.5f};
    push_controls(L, flight_input_controls(&runtime.flight_input, readings));
    return 1;
}

// eval(source): runs Lua in the screens' state, with the launch table as its argument. The result
// must be JSON-like data.
static int runtime_eval(lua_State *L) {
    lua_State *screens = runtime.screens.lua;
    int status = luaL_loadstring(screens, luaL_checkstring(L, 1));
    if (status == LUA_OK) {
        marshal_push_json(screens, runtime.launch);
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

static int runtime_picture(lua_State *L) {
    Error error;
    return screenshot_write(&runtime.canvas, luaL_checkstring(L, 1), &error)
               ? 0
               : marshal_raise(L, &error);
}

static int runtime_seconds(lua_State *L) {
    lua_pushnumber(L, clock_seconds());
    return 1;
}

static int runtime_sleep(lua_State *L) {
    SDL_Delay((Uint32)(luaL_checknumber(L, 1) * 1000));
    return 0;
}

// Returns nil where the C library cannot say.
static int runtime_bytes_in_use(lua_State *L) {
    long bytes = memory_in_use();
    if (bytes < 0) {
        lua_pushnil(L);
    } else {
        lua_pushinteger(L, bytes);
    }
    return 1;
}

// Whether the game has asked to quit since the last call.
static int runtime_has_quit(lua_State *L) {
    lua_pushboolean(L, runtime.screens.finished);
    runtime.screens.finished = false;
    return 1;
}

// Mixes one tick of sound, in place of the audio device.
static int runtime_mix_sound(lua_State *L) {
    (void)L;
    int16_t samples[2 * SOUND_RATE / TICKS_PER_SECOND];
    sound_render(runtime.screens.sound, samples, COUNT_OF(samples) / 2);
    return 0;
}

// watchdog(seconds): ends the process unless it is called again within that time.
static int runtime_watchdog(lua_State *L) {
    alarm((unsigned)marshal_int(L, 1));
    return 0;
}

void provide_runtime(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"start", runtime_start},       {"stop", runtime_stop},
        {"frame", runtime_frame},       {"eval", runtime_eval},
        {"picture", runtime_picture},   {"seconds", runtime_seconds},
        {"sleep", runtime_sleep},       {"bytes_in_use", runtime_bytes_in_use},
        {"has_quit", runtime_has_quit}, {"mix_sound", runtime_mix_sound},
        {"watchdog", runtime_watchdog}, {NULL, NULL}};
    modules_register(L, "runtime", FUNCTIONS);
}

// Fuzzes saves, options, controls and records. open_save.lua does the work, in the screens' state.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for setenv

#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/game_modules.h"
#include "harness.h"
#include "lua/screens.h"
#include "platform/platform.h"

enum { LINE_COUNTERS = 1 << 16 };

// libFuzzer takes whatever is in this section as coverage.
__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t lines[LINE_COUNTERS];

static Screens screens;

static void count_line(lua_State *L, lua_Debug *where) {
    lua_getinfo(L, "S", where);
    uint64_t file = where->srclen * 131 + (unsigned char)where->source[where->srclen * 3 / 4];
    lines[(file * 331 + (uint64_t)where->currentline) % LINE_COUNTERS] = 1;
}

// write_file(path, text): nil text removes the file. Unlike the game's saves, it does not sync.
static int write_file(lua_State *L) {
    size_t size;
    const char *path = luaL_checkstring(L, 1);
    const char *text = luaL_optlstring(L, 2, NULL, &size);
    if (text) {
        fuzz_write(path, text, size);
    } else {
        remove(path);
    }
    return 0;
}

// Restores the default controls.
static int forget_devices(lua_State *L) {
    (void)L;
    *device_registry() = (DeviceRegistry){0};
    return 0;
}

static void call(lua_State *L, int arguments, int results) {
    if (lua_pcall(L, arguments, results, 0) != LUA_OK) {
        fuzz_fail("%s", lua_tostring(L, -1));
    }
}

void fuzz_start(Arena *arena) {
    static HudAssets assets = {0};
    fuzz_scratch();
    setenv("SDL_VIDEODRIVER", "dummy", true);
    Error error;
    screens = (Screens){.program = "causeway.headless",
                        .canvas = ARENA_NEW(arena, Canvas, 1),
                        .assets = &assets.ui,
                        .game_assets = &assets,
                        .register_modules = game_modules_register,
                        .input = ARENA_NEW(arena, Input, 1),
                        .sound = sound_new(&error),
                        .launch = cJSON_Parse("{\"operand\": \"1\"}")};
    canvas_clear(screens.canvas, EGA_BLACK);
    if (!screens.sound || !platform_open("Picket", CANVAS_WIDTH, CANVAS_HEIGHT, &error) ||
        !hud_assets_read(&assets, &error) || !screens_open(&screens, &error) ||
        luaL_loadfile(screens.lua, PICKET_DATA "/tests/fuzz/open_save.lua") != LUA_OK) {
        fuzz_fail("%s", screens.lua ? lua_tostring(screens.lua, -1) : error.text);
    }
    lua_pushstring(screens.lua, PICKET_DATA);
    lua_pushcfunction(screens.lua, write_file);
    lua_pushcfunction(screens.lua, forget_devices);
    call(screens.lua, 3, 1);
    lua_sethook(screens.lua, count_line, LUA_MASKLINE, 0);
}

void fuzz_use(TextFile file, Arena *arena) {
    (void)arena;
    lua_pushvalue(screens.lua, -1);
    lua_pushlstring(screens.lua, file.text, file.size);
    call(screens.lua, 1, 0);
}

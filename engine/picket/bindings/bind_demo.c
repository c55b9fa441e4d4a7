// native.demo: an autopilot flies a mission unseen, and the director's cut of it is then played.
// The film is only ever in memory.
#include "lua/modules.h"
#include "os/clock.h"
#include "picket/bindings/bindings.h"
#include "picket/film/playback.h"
#include "platform/platform.h"

#define DEMO "Demo"

enum { MAX_TICKS = 90 * TICKS_PER_SECOND, AFTER_END_TICKS = 2 * TICKS_PER_SECOND };

typedef struct Demo {
    Sortie *sortie; // owns the film's footage
    Autopilot pilot;
    Film film;
    Playback *playback; // NULL until the flight is over
    FlightSound sound;
    double pending_ticks;
} Demo;

static Demo *check_demo(lua_State *L) {
    Demo *demo = luaL_checkudata(L, 1, DEMO);
    luaL_argcheck(L, demo->sortie, 1, "it is closed");
    return demo;
}

static Demo *check_prepared(lua_State *L) {
    Demo *demo = check_demo(L);
    luaL_argcheck(L, demo->playback, 1, "it has not been prepared");
    return demo;
}

/// @param mission string a number, a name or a path
/// @param seed integer
/// @param situation MissionStartSituation
/// @return Demo
static int demo_open(lua_State *L) {
    SortieParams params = {.mission = luaL_checkstring(L, 1),
                           .pilot = "ace",
                           .seed = (uint64_t)luaL_checkinteger(L, 2),
                           .assets = bindings_hud_assets(L)};
    luaL_checktype(L, 3, LUA_TTABLE);
    Demo *demo = modules_new_userdata(L, DEMO, sizeof *demo);
    autopilot_start(&demo->pilot, params.pilot, params.seed);
    demo->sortie = bindings_open_sortie(L, params, 3);
    sortie_launch(demo->sortie);
    return 1;
}

// Returns false when the footage is complete.
static bool fly_tick(Demo *demo) {
    Sortie *sortie = demo->sortie;
    if (sortie->report.outcome == OUTCOME_ERROR ||
        sortie->world->tick >= mini(sortie->report.ticks + AFTER_END_TICKS, MAX_TICKS)) {
        return false;
    }
    if (sortie->report.outcome == OUTCOME_OPEN) {
        sortie_tick(sortie, autopilot_fly(&demo->pilot, sortie->world));
    } else {
        sortie_tick_after_end(sortie);
    }
    return true;
}

/// Flies some more of the mission. Raises the mission's error, if it has one.
/// @param seconds number of real time to spend on it
/// @return boolean is_ready to play
static int demo_prepare(lua_State *L) {
    Demo *demo = check_demo(L);
    double deadline = clock_seconds() + luaL_checknumber(L, 2);
    bool is_flying = fly_tick(demo);
    while (is_flying && clock_seconds() < deadline) {
        is_flying = fly_tick(demo);
    }
    Sortie *sortie = demo->sortie;
    Error error = sortie->report.reason;
    bool ok = sortie->report.outcome != OUTCOME_ERROR;
    if (ok && !is_flying && !demo->playback) {
        demo->film = (Film){.outcome = sortie->report.outcome,
                            .footage = *recorder_footage(sortie->recorder, sortie->world),
                            .recording = sortie->recording};
        demo->playback = playback_open(&demo->film, bindings_hud_assets(L), &error);
        ok = demo->playback != NULL;
    }
    if (!ok) {
        lua_pushstring(L, error.text);
        return lua_error(L);
    }
    if (demo->playback) {
        demo->playback->is_directed = true;
    }
    lua_pushboolean(L, demo->playback != NULL);
    return 1;
}

/// Plays on, with sound.
/// @param seconds number
/// @return boolean has_ended
static int demo_play(lua_State *L) {
    Demo *demo = check_prepared(L);
    Playback *playback = demo->playback;
    const World *world = playback->seen.world;
    playback_director(playback); // so that it is not planned while the sound is locked
    demo->pending_ticks += luaL_checknumber(L, 2) * TICKS_PER_SECOND;
    while (demo->pending_ticks >= 1 && world->tick < demo->film.footage.last_tick) {
        demo->pending_ticks--;
        playback_seek(playback, world->tick + 1);
        platform_lock_audio();
        playback_play_sound(playback, &demo->sound, bindings_screens(L)->sound);
        platform_unlock_audio();
    }
    lua_pushboolean(L, world->tick >= demo->film.footage.last_tick);
    return 1;
}

static int demo_draw(lua_State *L) {
    Demo *demo = check_prepared(L);
    playback_draw(bindings_canvas(L), demo->playback, clampf((float)demo->pending_ticks, 0, 1),
                  (HudPlayerInput){0});
    return 0;
}

static int demo_close(lua_State *L) {
    Demo *demo = luaL_checkudata(L, 1, DEMO);
    playback_close(demo->playback);
    if (demo->sortie) {
        sortie_close(demo->sortie);
    }
    *demo = (Demo){0};
    return 0;
}

void bind_demo(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"open", demo_open}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {{"prepare", demo_prepare}, {"play", demo_play},
                                       {"draw", demo_draw},       {"close", demo_close},
                                       {"__gc", demo_close},      {NULL, NULL}};
    modules_register(L, "native.demo", FUNCTIONS);
    modules_define_type(L, DEMO, METHODS);
}

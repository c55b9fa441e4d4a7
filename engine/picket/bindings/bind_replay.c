// native.replay: saves a live flight as a film, and starts one part of the way through.
#include "os/clock.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/checkpoint.h"
#include "picket/flight/sortie_film.h"
#include "picket/sim/damage.h"

static int to_ticks(double seconds) {
    return (int)lround(fmax(fmin(seconds * TICKS_PER_SECOND, INT32_MAX), -1));
}

/// A flight that has ended first runs on to the end of what the window would show.
/// @param sortie Sortie that has been launched
/// @param path string
/// @return true? written, string? problem
static int replay_write_film(lua_State *L) {
    Sortie *sortie = bindings_check_live(L, 1)->sortie;
    luaL_argcheck(L, sortie->recording.count > 0, 1, "it has not been launched");
    Error error;
    const char *path = luaL_checkstring(L, 2);
    lua_pushboolean(L, true);
    return sortie_write_film(sortie, path, &error) ? 1 : marshal_push_failure(L, &error);
}

/// Opens a film's flight, for `catch_up` to fly again as far as that time.
/// @param path string
/// @param seconds? number the end, by default
/// @param autopilot? string to fly on from there
/// @return Sortie? sortie, string? problem
static int replay_from_film(lua_State *L) {
    double seconds = luaL_optnumber(L, 2, -1);
    SortieParams params = {.pilot = luaL_optstring(L, 3, NULL)};
    Error error;
    Film *film = film_read(luaL_checkstring(L, 1), &error);
    int tick = film && seconds < 0 ? film->footage.last_tick : to_ticks(seconds);
    bool can_fly = film && sortie_params_from_film(&params, film, tick, &error);
    if (can_fly) {
        bindings_push_live(L, params);
    }
    film_free(film);
    return can_fly ? 1 : marshal_push_failure(L, &error);
}

/// Opens the same flight again, for `catch_up` to fly as far as that time.
/// @param sortie Sortie that has been launched
/// @param seconds number
/// @param autopilot? string to fly on from there
/// @return Sortie
static int replay_from_sortie(lua_State *L) {
    const Sortie *earlier = bindings_check_live(L, 1)->sortie;
    int tick = to_ticks(luaL_checknumber(L, 2));
    luaL_argcheck(L, tick >= 0 && tick < earlier->recording.count, 2, "it has not been flown");
    SortieParams params = earlier->params;
    params.pilot = luaL_optstring(L, 3, NULL);
    params.replay = (Replay){&earlier->recording, tick};
    bindings_push_live(L, params);
    return 1;
}

/// Flies unseen through the sortie's replay or, with an autopilot, to a checkpoint.
/// @param sortie Sortie
/// @param seconds number of real time to spend on it
/// @param difficulty Difficulty for the autopilot
/// @param checkpoint? string
/// @return boolean? is_done, number|string progress the share of a replay, or else the problem
static int replay_catch_up(lua_State *L) {
    LiveFlight *live = bindings_check_live(L, 1);
    double deadline = clock_seconds() + luaL_checknumber(L, 2);
    live->difficulty = (Difficulty)luaL_checkoption(L, 3, NULL, DIFFICULTY_NAMES);
    const char *checkpoint = luaL_optstring(L, 4, NULL);
    bool is_done = false;
    while (!is_done && clock_seconds() < deadline) {
        is_done = !live_catch_up(live, checkpoint);
    }
    const Sortie *sortie = live->sortie;
    Error error = sortie->report.reason;
    if (sortie->report.outcome == OUTCOME_ERROR ||
        (is_done && checkpoint && !checkpoint_is_reached(sortie, checkpoint, &error))) {
        return marshal_push_failure(L, &error);
    }
    lua_pushboolean(L, is_done);
    lua_pushnumber(L, checkpoint ? 0
                                 : (double)sortie->report.ticks /
                                       maxi(sortie->params.replay.last_tick, 1));
    return 2;
}

void bind_replay(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"write_film", replay_write_film},
                                         {"from_film", replay_from_film},
                                         {"from_sortie", replay_from_sortie},
                                         {"catch_up", replay_catch_up},
                                         {NULL, NULL}};
    modules_register(L, "native.replay", FUNCTIONS);
}

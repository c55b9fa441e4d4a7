// Finds the route that a briefing shows. An autopilot flies the mission without drawing it, a
// little each frame, and each objective's marker is a waypoint, up to the first ring or jump.
// Ships that arrive after the opening are kept secret. The opening ends at the first waypoint.
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/sim/objectives.h"

#define ROUTE_PREVIEW "RoutePreview"
enum { MAX_TICKS = 300 * TICKS_PER_SECOND, MAX_OPENING_TICKS = 10 * TICKS_PER_SECOND };

typedef struct RoutePreview {
    Sortie *sortie; // NULL once the preview has ended
    Autopilot pilot;
    int objective;                       // the id of the last objective that gave a waypoint
    ShipId known_ships[WORLD_MAX_SHIPS]; // by slot, as of the end of the opening
} RoutePreview;

/// Reads a mission without flying it. Raises the error of a broken mission.
/// @param mission string
/// @param situation MissionStartSituation
/// @return Briefing
static int preview_briefing(lua_State *L) {
    Sortie *sortie =
        bindings_open_sortie(L, (SortieParams){.mission = luaL_checkstring(L, 1), .pilot = ""}, 2);
    bool readable = sortie->briefing != NULL;
    Error error = sortie->report.reason;
    marshal_push_json(L, sortie->briefing);
    sortie_close(sortie);
    return readable ? 1 : marshal_raise(L, &error);
}

/// @param mission string
/// @param seed integer
/// @param situation MissionStartSituation
/// @return RoutePreview
static int preview_open(lua_State *L) {
    SortieParams params = {.mission = luaL_checkstring(L, 1),
                           .pilot = "ace",
                           .seed = (uint64_t)luaL_checkinteger(L, 2)};
    RoutePreview *preview = modules_new_userdata(L, ROUTE_PREVIEW, sizeof *preview);
    preview->sortie = bindings_open_sortie(L, params, 3);
    autopilot_start(&preview->pilot, params.pilot, params.seed);
    sortie_launch(preview->sortie);
    return 1;
}

static int preview_close(lua_State *L) {
    RoutePreview *preview = luaL_checkudata(L, 1, ROUTE_PREVIEW);
    if (preview->sortie) {
        sortie_close(preview->sortie);
        preview->sortie = NULL;
    }
    return 0;
}

static void note_known_ships(RoutePreview *preview) {
    const World *world = preview->sortie->world;
    bool is_opening = preview->objective == 0 && world->tick <= MAX_OPENING_TICKS;
    for (int slot = 0; slot < world->ship_slots && is_opening; slot++) {
        preview->known_ships[slot] = world->ships[slot].id;
    }
}

static bool is_secret(const RoutePreview *preview, ShipId id) {
    return id != NO_SHIP && preview->known_ships[id % WORLD_MAX_SHIPS] != id;
}

// A ring or a jump ends the route, so it counts however late it comes.
static bool is_shown(const RoutePreview *preview, const Objective *objective) {
    bool is_exit = objective->goal == GOAL_WARP || objective->goal == GOAL_JUMP;
    return objective->has_marker && (is_exit || !is_secret(preview, objective->marker.ship));
}

// The oldest objective that is shown and has not given a waypoint yet, or NULL.
static const Objective *next_marked_objective(RoutePreview *preview) {
    const World *world = preview->sortie->world;
    const Objective *oldest = NULL;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective->id > preview->objective && is_shown(preview, objective) &&
            (!oldest || objective->id < oldest->id)) {
            oldest = objective;
        }
    }
    preview->objective = oldest ? oldest->id : preview->objective;
    return oldest;
}

// For an escorted ship, the waypoint is its destination, named after any ship that is there.
static int push_waypoint(lua_State *L, const RoutePreview *preview, const Objective *objective) {
    const World *world = preview->sortie->world;
    const Ship *ship = world_present_ship(world, objective->marker.ship);
    bool escorted = ship && objective->goal == GOAL_GUARD && ship->ai.order.kind == ORDER_GO;
    const Ship *named = ship && ship->host != NO_SHIP ? world_ship(world, ship->host) : ship;
    const Ship *goal = escorted ? world_present_ship(world, ship->ai.order.place.ship) : NULL;
    named = goal ? goal : named;
    named = named && !is_secret(preview, named->id) ? named : NULL;
    lua_pushstring(L, GOAL_NAMES[objective->goal]);
    marshal_push_vec(
        L, world_place_position(world, escorted ? ship->ai.order.place : objective->marker));
    lua_pushstring(L, named ? named->name : NULL);
    lua_pushboolean(L, world->tick == 0);
    lua_pushinteger(L, named ? named->id : NO_SHIP);
    return 7;
}

/// A mission that is being flown to find its route.
/// @class RoutePreview

/// Flies on for at most this long, and stops early at a new waypoint.
/// @param ticks integer
/// @return string? goal
/// @return number x, number y, number z
/// @return string? name of the ship that is there
/// @return boolean at_launch
/// @return integer ship the id of the named ship, or 0
static int preview_fly(lua_State *L) {
    RoutePreview *preview = luaL_checkudata(L, 1, ROUTE_PREVIEW);
    for (int ticks = marshal_int(L, 2); ticks > 0 && preview->sortie; ticks--) {
        Sortie *sortie = preview->sortie;
        if (sortie->report.outcome != OUTCOME_OPEN || sortie->report.ticks > MAX_TICKS) {
            return preview_close(L);
        }
        note_known_ships(preview);
        const Objective *objective = next_marked_objective(preview);
        if (objective) {
            int count = push_waypoint(L, preview, objective);
            if (objective->goal == GOAL_WARP || objective->goal == GOAL_JUMP) {
                preview_close(L);
            }
            return count;
        }
        sortie_tick(sortie, autopilot_fly(&preview->pilot, sortie->world));
    }
    return 0;
}

void bind_route_preview(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"open", preview_open}, {"briefing", preview_briefing}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {{"fly", preview_fly}, {"__gc", preview_close}, {NULL, NULL}};
    modules_register(L, "native.route_preview", FUNCTIONS);
    modules_define_type(L, ROUTE_PREVIEW, METHODS);
}

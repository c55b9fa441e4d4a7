// The route that a briefing plots. It is found by flying the mission unseen, a little at a time,
// and noting where the markers lead, up to the first ring or jump.
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/sim/objectives.h"

#define SURVEY "Survey"
enum { MAX_TICKS = 300 * TICKS_PER_SECOND };

typedef struct Survey {
    Sortie *sortie; // NULL once it is over
    Autopilot pilot;
    int objective; // the id of the one noted last
} Survey;

static Sortie *open_unseen(lua_State *L, SortieParams plan, int situation_index) {
    cJSON *situation = marshal_json(L, situation_index);
    plan.situation = situation;
    Sortie *sortie = sortie_open(plan, bind_mission_library);
    cJSON_Delete(situation);
    return sortie;
}

/// Reads a mission without flying it. A broken one raises its error.
/// @param mission string
/// @param situation Situation
/// @return Briefing
static int survey_briefing(lua_State *L) {
    Sortie *sortie =
        open_unseen(L, (SortieParams){.mission = luaL_checkstring(L, 1), .pilot = ""}, 2);
    bool readable = sortie->briefing != NULL;
    Error error = sortie->report.reason;
    marshal_push_json(L, sortie->briefing);
    sortie_close(sortie);
    return readable ? 1 : marshal_raise(L, &error);
}

/// @param mission string
/// @param seed integer
/// @param situation Situation
/// @return Survey
static int survey_open(lua_State *L) {
    SortieParams plan = {.mission = luaL_checkstring(L, 1),
                         .pilot = "ace",
                         .seed = (uint64_t)luaL_checkinteger(L, 2)};
    Survey *survey = modules_new_userdata(L, SURVEY, sizeof *survey);
    survey->sortie = open_unseen(L, plan, 3);
    autopilot_start(&survey->pilot, plan.pilot, plan.seed);
    sortie_launch(survey->sortie);
    return 1;
}

static int survey_close(lua_State *L) {
    Survey *survey = luaL_checkudata(L, 1, SURVEY);
    if (survey->sortie) {
        sortie_close(survey->sortie);
        survey->sortie = NULL;
    }
    return 0;
}

static const Objective *newly_marked(Survey *survey) {
    const World *world = survey->sortie->world;
    const Objective *oldest = NULL;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective->id > survey->objective && objective->has_marker &&
            (!oldest || objective->id < oldest->id)) {
            oldest = objective;
        }
    }
    survey->objective = oldest ? oldest->id : survey->objective;
    return oldest;
}

// A ship that is to be escorted is plotted where it is going, under that place's name if it has
// one.
static int push_waypoint(lua_State *L, const World *world, const Objective *objective) {
    const Ship *ship = world_present_ship(world, objective->marker.ship);
    bool escorted = ship && objective->goal == GOAL_GUARD && ship->ai.order.kind == ORDER_GO;
    const Ship *named = ship && ship->host != NO_SHIP ? world_ship(world, ship->host) : ship;
    const Ship *goal = escorted ? world_present_ship(world, ship->ai.order.place.ship) : NULL;
    named = goal ? goal : named;
    lua_pushstring(L, GOAL_NAMES[objective->goal]);
    marshal_push_vec(
        L, world_waypoint_position(world, escorted ? ship->ai.order.place : objective->marker));
    lua_pushstring(L, named ? named->name : NULL);
    lua_pushboolean(L, world->tick == 0);
    return 6;
}

/// A mission, flown unseen to find its route.
/// @class Survey

/// Flies on for at most this long, and stops early at a new waypoint.
/// @param ticks integer
/// @return string? goal
/// @return number x, number y, number z
/// @return string? name of the ship that is there
/// @return boolean at_launch
static int survey_fly(lua_State *L) {
    Survey *survey = luaL_checkudata(L, 1, SURVEY);
    for (int ticks = marshal_int(L, 2); ticks > 0 && survey->sortie; ticks--) {
        Sortie *sortie = survey->sortie;
        if (sortie->report.outcome != OUTCOME_OPEN || sortie->report.ticks > MAX_TICKS) {
            return survey_close(L);
        }
        const Objective *objective = newly_marked(survey);
        if (objective) {
            int count = push_waypoint(L, sortie->world, objective);
            if (objective->goal == GOAL_WARP || objective->goal == GOAL_JUMP) {
                survey_close(L);
            }
            return count;
        }
        sortie_tick(sortie, autopilot_fly(&survey->pilot, sortie->world));
    }
    return 0;
}

void bind_survey(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"open", survey_open}, {"briefing", survey_briefing}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {{"fly", survey_fly}, {"__gc", survey_close}, {NULL, NULL}};
    modules_register(L, "native.survey", FUNCTIONS);
    modules_define_type(L, SURVEY, METHODS);
}

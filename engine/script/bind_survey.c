// The route that a briefing plots. It is found by flying the mission unseen, a little at a time,
// and noting where the markers lead, up to the first ring or jump.
#include "script/bindings.h"
#include "script/marshal.h"
#include "script/modules.h"
#include "script/sortie.h"
#include "sim/autopilot.h"
#include "sim/objectives.h"

#define SURVEY "Survey"
enum { MOST_TICKS = 300 * TICKS_PER_SECOND };

typedef struct Survey {
    Sortie *sortie; // NULL once it is over
    Autopilot pilot;
    int objective; // the id of the one noted last
} Survey;

static Sortie *open_unseen(lua_State *L, SortiePlan plan, int situation_index) {
    cJSON *situation = marshal_json(L, situation_index);
    plan.situation = situation;
    Sortie *sortie = sortie_open(plan);
    cJSON_Delete(situation);
    return sortie;
}

static int survey_briefing(lua_State *L) {
    Sortie *sortie =
        open_unseen(L, (SortiePlan){.mission = luaL_checkstring(L, 1), .pilot = ""}, 2);
    bool readable = sortie->briefing != NULL;
    Error error = sortie->report.reason;
    marshal_push_json(L, sortie->briefing);
    sortie_close(sortie);
    return readable ? 1 : marshal_raise(L, &error);
}

static int survey_open(lua_State *L) {
    SortiePlan plan = {.mission = luaL_checkstring(L, 1),
                       .pilot = "ace",
                       .seed = (uint64_t)luaL_checkinteger(L, 2)};
    Survey *survey = modules_push_new(L, SURVEY, sizeof *survey);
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

static const Objective *newly_marked(Survey *survey, Vec3 *marker) {
    const World *world = survey->sortie->world;
    const Objective *chosen = objectives_chosen(world);
    if (!chosen || chosen->id <= survey->objective || !objective_marker(world, chosen, marker)) {
        return NULL;
    }
    survey->objective = chosen->id;
    return chosen;
}

static int survey_fly(lua_State *L) {
    Survey *survey = luaL_checkudata(L, 1, SURVEY);
    for (int ticks = marshal_int(L, 2); ticks > 0 && survey->sortie; ticks--) {
        Sortie *sortie = survey->sortie;
        if (sortie->report.outcome != OUTCOME_OPEN || sortie->report.ticks > MOST_TICKS) {
            return survey_close(L);
        }
        Vec3 marker;
        const Objective *objective = newly_marked(survey, &marker);
        if (objective) {
            Goal goal = objective->goal;
            if (goal == GOAL_WARP || goal == GOAL_JUMP) {
                survey_close(L);
            }
            lua_pushstring(L, GOAL_NAMES[goal]);
            return 1 + marshal_push_vec(L, marker);
        }
        sortie_tick(sortie, autopilot_fly(&survey->pilot, sortie->world));
    }
    return 0;
}

void bind_survey(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"open", survey_open}, {"briefing", survey_briefing}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {{"fly", survey_fly}, {"__gc", survey_close}, {NULL, NULL}};
    modules_provide(L, "native.survey", FUNCTIONS);
    modules_define_type(L, SURVEY, METHODS);
}

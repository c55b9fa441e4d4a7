// What a mission says and asks for: its place, radio, objectives and ending.
#include <assert.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/text.h"
#include "input/actions.h"
#include "script/bindings.h"
#include "script/marshal.h"
#include "script/modules.h"
#include "script/sortie.h"
#include "sim/objectives.h"

enum { MOST_REPORT_MEGABYTES = 16 };

static void check_room(lua_State *L, const Report *report, size_t length) {
    if (report->text_bytes + length > (size_t)MOST_REPORT_MEGABYTES << 20) {
        luaL_error(L, "the flight's log has passed %d MB", MOST_REPORT_MEGABYTES);
    }
}

// The hash takes the text as written; the report, as a person would read it.
static void record(lua_State *L, const char *kind, const char *key, const char *value,
                   const char *text) {
    Sortie *sortie = sandbox_host(L);
    Report *report = &sortie->report;
    check_room(L, report, 0);
    report->hash = hash_text(hash_text(report->hash, value), text);
    char spelt[2 * WORLD_TEXT_SIZE];
    actions_spell_keys(spelt, sizeof spelt, text);
    report_add(report, sortie->world, kind, (const char *const[]){key, value, "text", spelt, NULL});
}

static int story_list(lua_State *L) {
    Sortie *sortie = sandbox_host(L);
    marshal_push_words(L, files_list(&sortie->arena, luaL_checkstring(L, 1), ".json"));
    return 1;
}

static int story_actions(lua_State *L) {
    const char *names[ACTION_COUNT + 1] = {NULL};
    for (int i = 0; i < ACTION_COUNT; i++) {
        names[i] = BINDINGS[i].action;
    }
    marshal_push_words(L, names);
    return 1;
}

static int story_set_location(lua_State *L) {
    Sortie *sortie = sandbox_host(L);
    Error error;
    if (!location_read(&sortie->location, &sortie->arena, luaL_checkstring(L, 1), &error)) {
        return sandbox_abort(L, &error);
    }
    lua_pushstring(L, sortie->location.name);
    return 1;
}

static int story_print(lua_State *L) {
    Sortie *sortie = sandbox_host(L);
    Report *report = &sortie->report;
    size_t length;
    const char *raw = luaL_checklstring(L, 1, &length);
    check_room(L, report, length);
    char *text = lua_newuserdatauv(L, length + 1, 0);
    text_copy(text, length + 1, raw);
    if (sortie->echoes) {
        puts(text);
        fflush(stdout);
    }
    report->hash = hash_text(report->hash, text);
    report_add(report, sortie->world, "print", (const char *const[]){"text", text, NULL});
    return 0;
}

static int story_radio(lua_State *L) {
    World *world = ((Sortie *)sandbox_host(L))->world;
    RadioLine *line = &world->radio;
    text_copy(line->who, sizeof line->who, luaL_checkstring(L, 1));
    text_copy(line->text, sizeof line->text, luaL_checkstring(L, 2));
    line->side = (Side)luaL_checkoption(L, 3, NULL, SIDE_NAMES);
    line->start_tick = world->tick;
    line->end_tick = world->tick + marshal_int(L, 4);
    world_emit(world, (Event){.kind = EVENT_RADIO});
    record(L, "radio", "who", line->who, line->text);
    return 0;
}

static int story_open_objective(lua_State *L) {
    static const char *const GOALS[] = {"wait", "reach", "destroy", "guard", "jump", NULL};
    World *world = ((Sortie *)sandbox_host(L))->world;
    if (world->objective_count == WORLD_MOST_OBJECTIVES) {
        return luaL_error(L, "no more than %d objectives can be open at once",
                          WORLD_MOST_OBJECTIVES);
    }
    Objective objective = {.id = marshal_int(L, 1),
                           .goal = (Goal)luaL_checkoption(L, 3, NULL, GOALS),
                           .optional = lua_toboolean(L, 4),
                           .deadline_tick = marshal_int(L, 5),
                           .forbids_jump = lua_toboolean(L, 6)};
    text_copy(objective.text, sizeof objective.text, luaL_checkstring(L, 2));
    record(L, "objective", "state", "open", objective.text);
    objectives_open(world, &objective);
    world_emit(world, (Event){.kind = EVENT_OBJECTIVE_OPENED});
    return 0;
}

static Objective *open_objective_of(lua_State *L) {
    Objective *objective = objectives_find(((Sortie *)sandbox_host(L))->world, marshal_int(L, 1));
    assert(objective);
    return objective;
}

static int story_mark_objective(lua_State *L) {
    Objective *objective = open_objective_of(L);
    objective->has_marker = true;
    objective->marker = (Place){(ShipId)luaL_checkinteger(L, 2), marshal_vec(L, 3)};
    return 0;
}

static int story_close_objective(lua_State *L) {
    World *world = ((Sortie *)sandbox_host(L))->world;
    Objective *objective = open_objective_of(L);
    const char *state = luaL_checkstring(L, 2);
    record(L, "objective", "state", state, objective->text);
    objectives_close(world, objective);
    if (!text_equal(state, "cancelled")) {
        bool done = text_equal(state, "done");
        world_emit(world, (Event){.kind = done ? EVENT_OBJECTIVE_DONE : EVENT_OBJECTIVE_FAILED});
    }
    return 0;
}

static int story_finish(lua_State *L) {
    char reason[sizeof(Error)];
    actions_spell_keys(reason, sizeof reason, luaL_checkstring(L, 2));
    sortie_end(sandbox_host(L), (Outcome)luaL_checkoption(L, 1, NULL, OUTCOME_NAMES), reason);
    return 0;
}

void bind_story(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"list", story_list},
                                         {"actions", story_actions},
                                         {"set_location", story_set_location},
                                         {"print", story_print},
                                         {"radio", story_radio},
                                         {"open_objective", story_open_objective},
                                         {"mark_objective", story_mark_objective},
                                         {"close_objective", story_close_objective},
                                         {"finish", story_finish},
                                         {NULL, NULL}};
    modules_provide(L, "native.story", FUNCTIONS);
}

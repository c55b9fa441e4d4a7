// native.story: a mission's location, radio, objectives and outcome.
#include <assert.h>
#include <string.h>

#include "base/console.h"
#include "base/hash.h"
#include "base/text.h"
#include "input/key_labels.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/ai/wing.h"
#include "picket/bindings/bindings.h"
#include "picket/bindings/engine_usage_limits.h"
#include "picket/flight/action_table.h"
#include "picket/flight/controls_used.h"
#include "picket/flight/mission_lookup.h"
#include "picket/sim/jump_drive.h"
#include "picket/sim/objectives.h"

// Reports an event with a text, one other field, and a third if `extra` is not NULL. The report
// gets the text with its {key:ACTION}s expanded. The hash gets the text as written.
static void report_text_event(lua_State *L, const char *kind, const char *key, const char *value,
                              const char *text, const char *extra_key, const char *extra) {
    Sortie *sortie = bindings_sortie(L);
    Report *report = &sortie->report;
    limits_check_log(L);
    report->hash = hash_text(hash_text(report->hash, value), text);
    char expanded[2 * WORLD_TEXT_SIZE];
    char expanded_extra[2 * WORLD_TEXT_SIZE];
    key_labels_expand(expanded, sizeof expanded, text);
    key_labels_expand(expanded_extra, sizeof expanded_extra, extra ? extra : "");
    report_add(report, sortie->world, kind,
               (const char *const[]){key, value, "text", expanded, extra ? extra_key : NULL,
                                     expanded_extra, NULL});
}

/// The ids of the files in a folder of the game and its mods.
/// @param folder string
/// @param extension? string ".json" if not given
/// @return string[]
static int story_list(lua_State *L) {
    Sortie *sortie = bindings_sortie(L);
    const char *extension = luaL_optstring(L, 2, ".json");
    marshal_push_strings(L, files_list(&sortie->arena, luaL_checkstring(L, 1), extension));
    return 1;
}

/// Compiles missions/lib/NAME.lua with these globals. Raises any error.
/// @param name string
/// @param globals table
/// @return function chunk, string source
static int story_load_library(lua_State *L) {
    Arena *arena = &bindings_sortie(L)->arena;
    const char *name = luaL_checkstring(L, 1);
    SandboxLibrary *library = ARENA_NEW(arena, SandboxLibrary, 1);
    library->chunk_name = arena_format(arena, "=" SANDBOX_LIBRARY_CHUNK "%s", name);
    Error error;
    if (!files_read_id(arena, "library", "missions/lib", name, ".lua", &library->file, &error)) {
        return marshal_raise(L, &error);
    }
    sandbox_load_library(L, library, 2);
    lua_pushstring(L, library->file.text);
    return 2;
}

/// The names that {key:ACTION} can take.
/// @return string[]
static int story_actions(lua_State *L) {
    const char *names[MAX_ACTIONS + 1] = {NULL};
    int count = 0;
    for (Action action = 0; action < action_count(); action++) {
        if (action_is_in_game(action, &PICKET_ACTIONS)) { // not Causeway's, such as "jump"
            names[count++] = action_info(action)->name;
        }
    }
    marshal_push_strings(L, names);
    return 1;
}

/// The text as it is for each way of steering, by the name that {device:NAME} gives it.
/// @param text string
/// @return table<string, string>
static int story_text_by_device(lua_State *L) {
    size_t length;
    const char *text = luaL_checklstring(L, 1, &length);
    char *kept = lua_newuserdatauv(L, length + 1, 0);
    lua_newtable(L);
    for (SteeringDevice device = 0; device < STEERING_DEVICE_COUNT; device++) {
        key_labels_for_device(kept, text, device);
        marshal_set_text(L, STEERING_DEVICE_NAMES[device], kept);
    }
    return 1;
}

/// Whether the player has used each control in this flight.
/// @return table<Control, boolean>
static int story_controls_used(lua_State *L) {
    lua_newtable(L);
    for (int i = 0; CONTROL_NAMES[i]; i++) {
        lua_pushboolean(L, (int)(bindings_sortie(L)->controls_used >> i & 1));
        lua_setfield(L, -2, CONTROL_NAMES[i]);
    }
    return 1;
}

/// A location that cannot be loaded ends the flight.
/// @param id string
/// @return string name, string[] places
static int story_load_location(lua_State *L) {
    const MissionLocation *location = limits_load_location(L, luaL_checkstring(L, 1));
    lua_pushstring(L, location->name);
    marshal_push_strings(L, location->places);
    return 2;
}

/// @param id string of a location that has been loaded
static int story_set_location(lua_State *L) {
    bindings_world(L)->location = limits_load_location(L, luaL_checkstring(L, 1));
    return 0;
}

/// Music does not affect the flight, so it stays out of the hash and the report.
/// @param name? string of a tune; nil lets the game choose
static int story_set_music(lua_State *L) {
    World *world = bindings_world(L);
    text_copy(world->tune, sizeof world->tune, luaL_optstring(L, 1, ""));
    world->tune_tick = world->tick;
    return 0;
}

/// @param ticks integer from now
static int story_cool_drive(lua_State *L) {
    World *world = bindings_world(L);
    world->seat.drive.cool_tick = world->tick + (int)luaL_checkinteger(L, 1);
    return 0;
}

/// @return MissionStartSituation?
static int story_situation(lua_State *L) {
    marshal_push_json(L, bindings_sortie(L)->params.situation);
    return 1;
}

/// @return string? id of the mission, if it is one of the game's own files
static int story_builtin_mission(lua_State *L) {
    const Sortie *sortie = bindings_sortie(L);
    const char *id = sortie->report.mission;
    lua_pushstring(L, mission_lookup_is_builtin(id, sortie->sandbox.script.name) ? id : NULL);
    return 1;
}

/// Adds an unlocked dossier entry or, with a value, a flag to the report, for the campaign to save.
/// @param name string
/// @param value? string
/// @param kind? type of the value
static int story_report_progress(lua_State *L) {
    Sortie *sortie = bindings_sortie(L);
    const char *name = luaL_checkstring(L, 1);
    const char *value = luaL_optstring(L, 2, NULL);
    const char *type = luaL_optstring(L, 3, "");
    limits_check_log(L);
    sortie->report.hash = hash_text(hash_text(sortie->report.hash, name), value ? value : "");
    report_add(&sortie->report, sortie->world, value ? "flag" : "unlock",
               (const char *const[]){value ? "name" : "entry", name, value ? "text" : NULL, value,
                                     "type", type, NULL});
    return 0;
}

/// @param name string
static int story_checkpoint(lua_State *L) {
    Sortie *sortie = bindings_sortie(L);
    const char *name = luaL_checkstring(L, 1);
    limits_check_log(L);
    report_add(&sortie->report, sortie->world, "checkpoint",
               (const char *const[]){"name", name, NULL});
    cJSON_AddNumberToObject(report_last_event(&sortie->report), "health",
                            ceilf(ship_health(world_player(sortie->world)) * 100) / 100.0);
    text_copy(sortie->checkpoint, sizeof sortie->checkpoint, name);
    sortie->checkpoint_tick = sortie->world->tick;
    return 0;
}

/// @param text string
static int story_print(lua_State *L) {
    Sortie *sortie = bindings_sortie(L);
    Report *report = &sortie->report;
    size_t length;
    const char *raw = luaL_checklstring(L, 1, &length);
    limits_check_log(L);
    char *text = lua_newuserdatauv(L, length + 1, 0);
    text_copy(text, length + 1, raw);
    text_make_printable(text);
    if (sortie->params.prints_to_terminal && !sortie_is_replaying(sortie)) {
        console_print(stdout, "%s\n", text);
        console_flush();
    }
    report->hash = hash_text(report->hash, text);
    report_add(report, sortie->world, "print", (const char *const[]){"text", text, NULL});
    return 0;
}

/// Puts a line on the air now, in place of any that is there.
/// @param who string
/// @param text string
/// @param side Side
/// @param priority RadioPriority
/// @param ticks integer
/// @param words integer
/// @param topic? string for one of the wing's automatic calls
/// @param is_repeat? boolean it was cut short, and this is it again
static int story_radio(lua_State *L) {
    static const char *const PRIORITIES[] = {"small_talk", "chatter", "story",      "job",
                                             "warning",    "answer",  "last_words", NULL};
    World *world = bindings_world(L);
    Report *report = &bindings_sortie(L)->report;
    const char *topic = luaL_optstring(L, 7, NULL);
    RadioLine *line = &world->seat.radio;
    text_copy(line->who, sizeof line->who, luaL_checkstring(L, 1));
    text_copy(line->text, sizeof line->text, luaL_checkstring(L, 2));
    line->side = (Side)luaL_checkoption(L, 3, NULL, SIDE_NAMES);
    line->priority = (RadioPriority)luaL_checkoption(L, 4, NULL, PRIORITIES);
    line->start_tick = world->tick;
    line->end_tick = world->tick + marshal_int(L, 5);
    line->words = marshal_int(L, 6);
    world_emit(world, (Event){.kind = topic ? EVENT_WING_CALL : EVENT_RADIO});
    report_text_event(L, "radio", "who", line->who, line->text, "call", topic);
    cJSON_AddStringToObject(report_last_event(report), "priority", PRIORITIES[line->priority]);
    if (lua_toboolean(L, 8)) {
        cJSON_AddTrueToObject(report_last_event(report), "is_repeat");
    }
    if (strstr(line->text, "{key:") || strstr(line->text, "{device:")) {
        cJSON_AddTrueToObject(report_last_event(report), "names_keys");
    }
    return 0;
}

/// @param range number metres from the player
/// @return boolean
static int story_is_hostile_within(lua_State *L) {
    lua_pushboolean(L, drive_nearest_threat(bindings_world(L), marshal_float(L, 1)) != NULL);
    return 1;
}

/// The events of this tick that a wingman could comment on. Call it once, at the end of the tick.
/// @return { topic: string, speaker: integer, subject: integer }[]?
static int story_wing_call_triggers(lua_State *L) {
    WingCallList calls = wing_calls_collect(bindings_world(L));
    if (calls.count == 0) {
        return 0;
    }
    lua_createtable(L, calls.count, 0);
    for (int i = 0; i < calls.count; i++) {
        lua_createtable(L, 0, 3);
        marshal_set_text(L, "topic", calls.list[i].topic);
        marshal_set_integer(L, "speaker", calls.list[i].speaker);
        marshal_set_integer(L, "subject", calls.list[i].subject);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

/// @param id integer
/// @param text string
/// @param goal string
/// @param optional boolean
/// @param deadline integer a tick, or 0
/// @param forbids_jump boolean
/// @param range number
static int story_open_objective(lua_State *L) {
    World *world = bindings_world(L);
    if (world->objective_count == WORLD_MAX_OBJECTIVES) {
        return luaL_error(L, "no more than %d objectives can be open at once",
                          WORLD_MAX_OBJECTIVES);
    }
    Objective objective = {.id = marshal_int(L, 1),
                           .goal = (ObjectiveGoal)luaL_checkoption(L, 3, NULL, GOAL_NAMES),
                           .optional = lua_toboolean(L, 4),
                           .deadline_tick = marshal_int(L, 5),
                           .forbids_jump = lua_toboolean(L, 6),
                           .range = marshal_float(L, 7),
                           .progress = -1};
    text_copy(objective.text, sizeof objective.text, luaL_checkstring(L, 2));
    report_text_event(L, "objective", "state", "open", objective.text, NULL, NULL);
    objectives_open(world, &objective);
    world_emit(world, (Event){.kind = EVENT_OBJECTIVE_OPENED});
    return 0;
}

static Objective *check_objective(lua_State *L) {
    Objective *objective = objectives_find(bindings_world(L), marshal_int(L, 1));
    assert(objective);
    return objective;
}

/// @param id integer
/// @param progress? number
/// @param ship? integer that the marker is on; 0 for a point, and nil for no marker
/// @param ... number x, y and z of the marker
static int story_update_objective(lua_State *L) {
    Objective *objective = check_objective(L);
    objective->progress = luaL_opt(L, marshal_float, 2, -1);
    objective->has_marker = !lua_isnoneornil(L, 3);
    objective->marker = objective->has_marker
                            ? (ShipOrPoint){(ShipId)luaL_checkinteger(L, 3), marshal_vec(L, 4)}
                            : (ShipOrPoint){0};
    return 0;
}

/// @param id integer
/// @param state ObjectiveState
/// @param reason? string why the objective failed
static int story_close_objective(lua_State *L) {
    World *world = bindings_world(L);
    Objective *objective = check_objective(L);
    const char *state = luaL_checkstring(L, 2);
    const char *reason = luaL_optstring(L, 3, NULL);
    report_text_event(L, "objective", "state", state, objective->text, "reason", reason);
    if (!text_equal(state, "cancelled")) {
        text_copy(world->seat.objective_result, sizeof world->seat.objective_result,
                  reason ? reason : objective->text);
        world_emit(world, (Event){.kind = reason ? EVENT_OBJECTIVE_FAILED : EVENT_OBJECTIVE_DONE});
    }
    objectives_close(world, objective);
    return 0;
}

/// Ends the flight. Only the first call counts.
/// @param outcome "won"|"lost"
/// @param reason string
/// @param cause string
static int story_finish(lua_State *L) {
    Report *report = &bindings_sortie(L)->report;
    if (report->outcome == OUTCOME_OPEN) {
        text_copy(report->cause, sizeof report->cause, luaL_checkstring(L, 3));
    }
    char reason[sizeof(Error)];
    key_labels_expand(reason, sizeof reason, luaL_checkstring(L, 2));
    sortie_end(bindings_sortie(L), (Outcome)luaL_checkoption(L, 1, NULL, OUTCOME_NAMES), reason);
    return 0;
}

void bind_story(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"list", story_list},
                                         {"load_library", story_load_library},
                                         {"actions", story_actions},
                                         {"text_by_device", story_text_by_device},
                                         {"controls_used", story_controls_used},
                                         {"load_location", story_load_location},
                                         {"set_location", story_set_location},
                                         {"set_music", story_set_music},
                                         {"cool_drive", story_cool_drive},
                                         {"situation", story_situation},
                                         {"builtin_mission", story_builtin_mission},
                                         {"report_progress", story_report_progress},
                                         {"checkpoint", story_checkpoint},
                                         {"print", story_print},
                                         {"radio", story_radio},
                                         {"is_hostile_within", story_is_hostile_within},
                                         {"wing_call_triggers", story_wing_call_triggers},
                                         {"open_objective", story_open_objective},
                                         {"update_objective", story_update_objective},
                                         {"close_objective", story_close_objective},
                                         {"finish", story_finish},
                                         {NULL, NULL}};
    modules_register(L, "native.story", FUNCTIONS);
}

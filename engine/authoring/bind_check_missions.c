// native.check_missions: gives `picket check` a mission's text, sandboxes, the cockpit's
// measurements, and test flights. A mission is named as on the command line.
#include "authoring/checker.h"
#include "authoring/headless_campaign.h"
#include "authoring/softlock_sweep.h"
#include "authoring/stall_diagnosis.h"
#include "authoring/test_flight.h"
#include "base/console.h"
#include "base/text.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/mission_lookup.h"
#include "picket/flight/report_text.h"
#include "picket/sim/damage.h"

enum { MAX_TRIES = 5, RUN_SORTIES = 8 };

static Checker *checker_of(lua_State *L) {
    return *modules_owner(L);
}

/// Raises an error if there is no such mission, or it is not text.
/// @param mission string
/// @return string text, string file
static int missions_source(lua_State *L) {
    const char *mission = luaL_checkstring(L, 1);
    const char *id;
    TextFile file;
    Error error;
    bool read = mission_lookup_read(modules_scratch(L), mission, &id, &file, &error);
    return read ? marshal_push_file(L, file) : marshal_raise(L, &error);
}

/// @param mission string
/// @return string? id if the mission is one of the game's own files
static int missions_builtin_id(lua_State *L) {
    lua_pushstring(L, mission_lookup_builtin_id(modules_scratch(L), luaL_checkstring(L, 1)));
    return 1;
}

// Runs `body` in a new sandbox, whose script is argument 1, whose name is argument 2, and whose
// host is `result`.
static bool run_in_sandbox(lua_State *L, lua_CFunction body, cJSON **result, Error *error) {
    TextFile script = {.name = luaL_optstring(L, 2, "picket check")};
    script.text = luaL_checklstring(L, 1, &script.size);
    Sandbox sandbox = {0};
    Random unused = {0};
    bool ok = sandbox_open(&sandbox, script, &unused, (void *)result, error) &&
              sandbox_run(&sandbox, body, error);
    sandbox_close(&sandbox);
    return ok;
}

static int call_compile(lua_State *L) {
    modules_push_function(L, "native.sandbox", "load");
    lua_newtable(L);
    lua_call(L, 1, 0);
    return 0;
}

/// Compiles in a sandbox, because some scripts take minutes to compile.
/// @param text string
/// @param file? string its name, for the error
/// @return boolean, string? error
static int missions_compiles(lua_State *L) {
    Error error;
    bool compiles = run_in_sandbox(L, call_compile, NULL, &error);
    lua_pushboolean(L, compiles);
    lua_pushstring(L, compiles ? NULL : error.text);
    return 2;
}

static int call_evaluate(lua_State *L) {
    modules_push_function(L, "lib.sandbox", "run");
    lua_newtable(L);
    lua_call(L, 1, 1);
    *(cJSON **)sandbox_host(L) = marshal_json(L, -1);
    return 0;
}

/// Runs a script in a sandbox that has Lua's library but no mission API.
/// @param text string
/// @return any result which must be plain data
static int missions_evaluate(lua_State *L) {
    cJSON *result = NULL;
    Error error;
    return run_in_sandbox(L, call_evaluate, &result, &error) ? marshal_take_json(L, result)
                                                             : marshal_raise(L, &error);
}

/// Loads a mission in a sortie, as far as its briefing. Raises the error if that fails.
/// @param mission string
/// @return boolean is_run whether it is a run's script
static int missions_load(lua_State *L) {
    Sortie *sortie = sortie_open((SortieParams){.mission = luaL_checkstring(L, 1), .pilot = "ace"},
                                 bind_mission_library);
    bool failed = sortie->report.outcome == OUTCOME_ERROR;
    Error reason = sortie->report.reason;
    lua_pushboolean(L, cJSON_HasObjectItem(sortie->briefing, "step"));
    sortie_close(sortie);
    return failed ? marshal_raise(L, &reason) : 1;
}

// Flies up to RUN_SORTIES sorties, and returns how many, or -1 after an error.
static int fly_run(FlightSpec spec, bool kills_player, Error *error) {
    HeadlessCampaign run;
    int sorties = 0;
    bool ok = headless_campaign_open(&run, &spec, true, 0, error);
    while (ok && !headless_campaign_next(&run, "summary")) {
        bool is_script = cJSON_IsTrue(headless_campaign_next(&run, "is_script"));
        if (!is_script && sorties == RUN_SORTIES) {
            break;
        }
        HeadlessFlight flight = headless_campaign_open_flight(&run, spec);
        World *world = flight.sortie->world;
        sorties += !is_script;
        while (!is_script && flight.sortie->briefing &&
               headless_flight_step(&flight, flight_spec_tick_limit(&flight.spec))) {
            if (kills_player && world_player(world)->status == STATUS_PRESENT) {
                damage_hull(world, world_player(world), world_player(world)->hp);
            }
        }
        if (!is_script) {
            stall_end_as_timeout(&flight);
        }
        *error = flight.sortie->report.reason;
        ok = flight.sortie->report.outcome != OUTCOME_ERROR &&
             headless_campaign_record(&run, &flight, error);
        headless_flight_close(&flight);
    }
    headless_campaign_close(&run);
    return ok ? sorties : -1;
}

/// Has the autopilot fly the start of a run, and again with the player killed in every sortie.
/// Raises the first error.
/// @param mission string
/// @return boolean can_be_lost
static int missions_fly_run(lua_State *L) {
    FlightSpec spec = checker_of(L)->flight;
    spec.mission = luaL_checkstring(L, 1);
    spec.pilot = "ace";
    Error error;
    int flown = fly_run(spec, false, &error);
    int lost = flown < 0 ? flown : fly_run(spec, true, &error);
    if (lost < 0) {
        return marshal_raise(L, &error);
    }
    console_print(stdout, "%s: ace flew %d sortie%s\n", spec.mission, flown, flown == 1 ? "" : "s");
    lua_pushboolean(L, lost < RUN_SORTIES);
    return 1;
}

// A lost flight may not have run the whole script, so this tries the following seeds too. Returns
// the first flight that is not lost, or else the longest.
static TestFlight fly_furthest(FlightSpec spec, TestVerdict *verdict) {
    TestFlight best = test_flight_open(spec);
    *verdict = test_flight_finish(&best);
    for (int tries = 1; tries < MAX_TRIES && verdict->outcome == OUTCOME_LOST; tries++) {
        spec.seed++;
        TestFlight next = test_flight_open(spec);
        TestVerdict next_verdict = test_flight_finish(&next);
        if (next_verdict.outcome == OUTCOME_LOST && next_verdict.ticks <= verdict->ticks) {
            test_flight_close(&next);
        } else {
            test_flight_close(&best);
            best = next;
            *verdict = next_verdict;
        }
    }
    return best;
}

// The text that the player would see, for the checker to proofread.
static cJSON *shown_text(const Sortie *sortie) {
    cJSON *shown = cJSON_CreateObject();
    cJSON_AddItemToObject(shown, "events", cJSON_Duplicate(sortie->report.events, true));
    cJSON_AddItemToObject(shown, "briefing", cJSON_Duplicate(sortie->briefing, true));
    cJSON_AddItemToObject(shown, "debrief", cJSON_Duplicate(sortie->debrief, true));
    cJSON_AddBoolToObject(shown, "is_won", sortie->report.outcome == OUTCOME_WON);
    if (sortie->report.outcome == OUTCOME_LOST) {
        cJSON_AddStringToObject(shown, "reason", sortie->report.reason.text);
    }
    return shown;
}

// `label` names the flags, as in " (flags: tyrant_dead)". With `is_excused`, a failure is a
// warning.
static void print_verdict(const TestFlight *test, const TestVerdict *verdict, const char *label,
                          bool is_excused, const ProgramInvocation *invocation) {
    Sortie *sortie = test->flight.sortie;
    const char *file = sortie->sandbox.script.name;
    FlightSpec spec = test->flight.spec;
    if (is_excused) {
        console_print(
            stderr,
            "%s:1: warning: the script fails with flags that earlier missions may leave\n  ", file);
    }
    if (test_verdict_is_failure(verdict) && !sortie->briefing && !*label) {
        console_print(stderr, "%s\n", verdict->reason.text);
    } else if (test_verdict_is_failure(verdict)) {
        test_verdict_print(verdict, arena_format(&sortie->arena, "With ace flying%s", label),
                           invocation, spec);
    } else if (verdict->outcome == OUTCOME_LOST) {
        console_print(stderr,
                      "%s:1: warning: ace lost all %d flights%s, so the ending was not tested\n  ",
                      file, MAX_TRIES, label);
        test_verdict_print(verdict, "That is how the longest flight ended", invocation, spec);
    } else {
        console_print(stdout, "%s: ace won in %s%s\n", sortie->report.mission,
                      report_format_time(verdict->ticks).text, label);
        console_flush();
    }
}

/// @return table<string, string> values by name, for each --flag
static int missions_given_flags(lua_State *L) {
    const FlightSpec *spec = &checker_of(L)->flight;
    lua_newtable(L);
    for (int i = 0; i < spec->flag_count; i++) {
        marshal_set_text(L, spec->flags[i].name, spec->flags[i].value);
    }
    return 1;
}

// Adds a branch's flags after the command line's.
static void add_flags(Arena *arena, FlightSpec *spec, const cJSON *values) {
    FlightSpec given = *spec;
    spec->flags = NULL;
    spec->flag_count = 0;
    for (int i = 0; i < given.flag_count; i++) {
        ARENA_PUSH(arena, spec->flags, spec->flag_count, given.flags[i]);
    }
    const cJSON *value;
    cJSON_ArrayForEach(value, values) {
        ARENA_PUSH(arena, spec->flags, spec->flag_count,
                   ((StoryFlag){value->string, value->valuestring}));
    }
}

// Returns the number of faults.
static int sweep(Checker *checker, Arena *scratch, const TestFlight *test, const cJSON *request,
                 const ProgramInvocation *invocation) {
    const Report *report = &test->flight.sortie->report;
    SweepParams params = {
        .base = test->flight.spec,
        .base_ticks = report->ticks,
        .reads_roster = cJSON_IsTrue(cJSON_GetObjectItem(request, "reads_roster")),
        .waits = &checker->swept_waits,
        .is_other_branch = cJSON_IsTrue(cJSON_GetObjectItem(request, "is_other_branch"))};
    const cJSON *pilot;
    cJSON_ArrayForEach(pilot, cJSON_GetObjectItem(request, "pilots")) {
        wingman_list_add(scratch, &params.pilots, pilot->valuestring);
    }
    if (!params.is_other_branch) {
        arena_free(&params.waits->arena);
        *params.waits = (SweptWaits){0};
    }
    return sweep_run(params, report->mission, invocation);
}

/// @class ShownText
/// @field events table[] as in a report
/// @field is_won boolean
/// @field reason? string why the mission was lost
/// @field briefing? Briefing
/// @field debrief? Debrief

/// @class TestFlightRequest
/// @field mission string
/// @field zip? string a mod to load with it
/// @field pilots string[] the cast
/// @field reads_roster boolean
/// @field is_other_branch? boolean the mission has just been flown with other flags

/// Has the autopilot fly a mission, or sweeps it under --sweep. The flights print their findings.
/// @param request TestFlightRequest
/// @param branch FlagBranch
/// @return ShownText, integer errors, integer warnings
static int missions_fly(lua_State *L) {
    Checker *checker = checker_of(L);
    Arena *scratch = modules_scratch(L);
    cJSON *request = marshal_json(L, 1);
    cJSON *branch = marshal_json(L, 2);
    FlightSpec spec = checker->flight;
    spec.mission = cJSON_GetObjectItem(request, "mission")->valuestring;
    spec.pilot = "ace";
    add_flags(scratch, &spec, cJSON_GetObjectItem(branch, "values"));
    const char *zip = cJSON_GetStringValue(cJSON_GetObjectItem(request, "zip"));
    ProgramInvocation invocation = checker->invocation;
    if (zip) { // the commands that reproduce a finding need it as one more --mod
        ARENA_PUSH(scratch, invocation.mods, invocation.mod_count, zip);
    }
    TestVerdict verdict;
    TestFlight test = fly_furthest(spec, &verdict);
    bool is_excused = verdict.outcome == OUTCOME_ERROR &&
                      cJSON_IsTrue(cJSON_GetObjectItem(branch, "is_doubtful"));
    print_verdict(&test, &verdict, cJSON_GetObjectItem(branch, "label")->valuestring, is_excused,
                  &invocation);
    int errors = test_verdict_is_failure(&verdict) && !is_excused;
    if (checker->sweep && !test_verdict_is_failure(&verdict)) {
        errors = sweep(checker, scratch, &test, request, &invocation);
    }
    cJSON *shown = shown_text(test.flight.sortie);
    test_flight_close(&test);
    cJSON_Delete(request);
    cJSON_Delete(branch);
    marshal_take_json(L, shown);
    lua_pushinteger(L, errors);
    lua_pushinteger(L, verdict.outcome == OUTCOME_LOST || is_excused);
    return 3;
}

/// The widths in pixels of the cockpit's text fields, and the prefixes of an ended objective.
/// @return { speaker: integer, target_name: integer, objective: integer, radio_rows: integer,
///   caption: integer, done_mark: string, failed_mark: string }
static int missions_cockpit(lua_State *L) {
    cJSON *layout = cJSON_CreateObject();
    cJSON_AddNumberToObject(layout, "radio_rows", HUD_RADIO_ROWS);
    cJSON_AddNumberToObject(layout, "speaker", HUD_SPEAKER_WIDTH);
    cJSON_AddNumberToObject(layout, "target_name", HUD_TARGET_NAME_WIDTH);
    cJSON_AddNumberToObject(layout, "objective", HUD_OBJECTIVE_WIDTH);
    cJSON_AddNumberToObject(layout, "caption", HUD_CAPTION_WIDTH);
    cJSON_AddStringToObject(layout, "done_mark", HUD_DONE_MARK);
    cJSON_AddStringToObject(layout, "failed_mark", HUD_FAILED_MARK);
    return marshal_take_json(L, layout);
}

/// @param who string
/// @return integer pixels that are left for the text beside this speaker's name
static int missions_radio_width(lua_State *L) {
    const Font *font = &checker_of(L)->screens.assets->text_font;
    lua_pushinteger(L, radio_text_width(font, luaL_checkstring(L, 1)));
    return 1;
}

/// @param what string
/// @param name string
/// @param known string[]
/// @return string message "unknown hull 'radier'; did you mean 'raider'?"
/// @return string? nearest
static int missions_suggest(lua_State *L) {
    const char *what = luaL_checkstring(L, 1);
    const char *name = luaL_checkstring(L, 2);
    size_t count = lua_rawlen(L, 3);
    const char **known = ARENA_NEW(modules_scratch(L), const char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 3, (lua_Integer)i + 1);
        known[i] = lua_tostring(L, -1); // the list keeps it alive
        lua_pop(L, 1);
    }
    Error error;
    error_unknown(&error, what, name, known);
    files_add_encoding_hint(NULL, name, &error);
    lua_pushstring(L, error.text);
    lua_pushstring(L, text_closest_match(name, known));
    return 2;
}

void bind_check_missions(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"source", missions_source},
                                         {"builtin_id", missions_builtin_id},
                                         {"compiles", missions_compiles},
                                         {"load", missions_load},
                                         {"fly", missions_fly},
                                         {"fly_run", missions_fly_run},
                                         {"given_flags", missions_given_flags},
                                         {"evaluate", missions_evaluate},
                                         {"cockpit", missions_cockpit},
                                         {"radio_width", missions_radio_width},
                                         {"suggest", missions_suggest},
                                         {NULL, NULL}};
    modules_register(L, "native.check_missions", FUNCTIONS);
}

#include "picket/flight/sortie.h"

#include "base/text.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/flight/controls_used.h"
#include "picket/flight/mission_lookup.h"
#include "picket/flight/sortie_recording.h"
#include "picket/flight/world_step.h"
#include "picket/sim/cutscene.h"
#include "picket/sim/damage.h"
#include "picket/sim/debug_loss.h"
#include "picket/sim/spawn_placement.h"

#define RUNNER_MODULE "picket.mission.runner"

static int call_load(lua_State *L) {
    Sortie *sortie = sandbox_host(L);
    sortie->register_modules(L);
    modules_push_function(L, RUNNER_MODULE, "load");
    lua_call(L, 0, 1);
    sortie->briefing = marshal_json(L, -1);
    return 0;
}

static bool is_due(const Sortie *sortie, const DebugCommand *debug_command, DebugCommandKind kind) {
    return debug_command->kind == kind && debug_command->tick == sortie->world->tick;
}

static int call_tick(lua_State *L) {
    const Sortie *sortie = sandbox_host(L);
    modules_push_function(L, RUNNER_MODULE, "tick");
    lua_pushinteger(L, sortie->world->tick);
    const DebugCommand *console_line = NULL;
    for (int i = 0; i < sortie->recording.debug_command_count; i++) {
        const DebugCommand *debug_command = &sortie->recording.debug_commands[i];
        console_line = is_due(sortie, debug_command, DEBUG_CONSOLE) ? debug_command : console_line;
    }
    lua_pushstring(L, console_line ? console_line->text : NULL);
    lua_call(L, 2, 0);
    return 0;
}

// Lets the mission library save the last state of the ship whose slot the next spawn will take.
static int call_save_before_slot_reuse(lua_State *L) {
    modules_push_function(L, "picket.mission.entity", "save_before_slot_reuse");
    lua_call(L, 0, 0);
    return 0;
}

static int push_report(lua_State *L) {
    marshal_push_json(L, lua_touserdata(L, 1));
    return 1;
}

static int call_debrief(lua_State *L) {
    Sortie *sortie = sandbox_host(L);
    modules_push_function(L, RUNNER_MODULE, "debrief");
    cJSON *report = report_json(&sortie->report);
    lua_pushcfunction(L, push_report);
    lua_pushlightuserdata(L, report);
    int status = lua_pcall(L, 1, 1, 0); // so that the JSON is freed even if memory runs out
    cJSON_Delete(report);
    if (status != LUA_OK) {
        return lua_error(L);
    }
    lua_call(L, 1, 1);
    sortie->debrief = marshal_json(L, -1);
    return 0;
}

static void run_script(Sortie *sortie, lua_CFunction body) {
    if (!sandbox_run(&sortie->sandbox, body, &sortie->report.reason)) {
        sortie->report.outcome = OUTCOME_ERROR;
    }
}

static bool load_mission(Sortie *sortie, SortieParams params, Error *error) {
    TextFile script;
    if ((params.reopens_mods && !mod_stack_reopen(error)) ||
        !mission_lookup_read(&sortie->arena, params.mission, &sortie->report.mission, &script,
                             error) ||
        (params.assets && !hud_assets_read(params.assets, error))) {
        return false;
    }
    static const Hull NOT_CHOSEN_YET = {.id = "", .name = ""}; // the mission library chooses
    sortie->world = world_new(&sortie->arena, params.seed, &NOT_CHOSEN_YET);
    return sandbox_open(&sortie->sandbox, script, &sortie->world->random, sortie, error) &&
           sandbox_run(&sortie->sandbox, call_load, error);
}

static void show_location(Sortie *sortie) {
    Error unused; // the world can only be in a location that has been read
    sortie->view.scene.environment =
        sortie_environment(sortie, sortie->world->location->id, &unused);
}

Sortie *sortie_open(SortieParams params, RegisterModules *register_modules) {
    Arena arena = {0};
    Sortie *sortie = ARENA_NEW(&arena, Sortie, 1);
    sortie->arena = arena;
    sortie->register_modules = register_modules;
    sortie->hull_cache.arena = &sortie->arena;
    sortie->view.assets = params.assets;

    params.mission = arena_format(&sortie->arena, "%s", params.mission);
    params.pilot = arena_format(&sortie->arena, "%s", params.pilot);
    params.situation = cJSON_Duplicate(params.situation, true);
    sortie->params = params;
    sortie->params.replay.recording = NULL;
    if (params.assets) {
        sortie->recorder = ARENA_NEW(&sortie->arena, Recorder, 1);
        sortie->recorder->arena = &sortie->arena;
    }
    report_open(&sortie->report, params.mission, params.pilot, params.seed);
    if (load_mission(sortie, params, &sortie->report.reason)) {
        show_location(sortie); // a flight can be drawn before its first tick
        if (params.replay.recording) {
            sortie_start_replay(sortie, params.replay);
        }
    } else {
        sortie->report.outcome = OUTCOME_ERROR;
    }
    return sortie;
}

void sortie_close(Sortie *sortie) {
    sandbox_close(&sortie->sandbox);
    report_free(&sortie->report);
    cJSON_Delete((cJSON *)sortie->params.situation);
    cJSON_Delete(sortie->briefing);
    cJSON_Delete(sortie->debrief);
    Arena arena = sortie->arena; // the sortie itself is in it
    arena_free(&arena);
}

const Environment *sortie_environment(Sortie *sortie, const char *id, Error *error) {
    for (int i = 0; i < sortie->environment_count; i++) {
        if (text_equal(sortie->environments[i]->location.id, id)) {
            return sortie->environments[i];
        }
    }
    Environment *environment = ARENA_NEW(&sortie->arena, Environment, 1);
    if (!environment_read(environment, &sortie->hull_cache, id, error)) {
        return NULL;
    }
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    ARENA_PUSH(&sortie->arena, sortie->environments, sortie->environment_count, environment);
    return environment;
}

static void enter_location(Sortie *sortie) {
    show_location(sortie);
    if (placement_needs_structure(sortie->world)) {
        run_script(sortie, call_save_before_slot_reuse);
        placement_spawn_structure(sortie->world);
    }
}

static void update_view(Sortie *sortie) {
    if (sortie->view.assets) {
        flight_renderer_update(&sortie->view, sortie->world);
        recorder_update(sortie->recorder, sortie->world);
    }
}

static void run_debug_losses(Sortie *sortie) {
    static bool (*const LOSSES[])(World * world, const char *callsign,
                                  Error *error) = {[DEBUG_DESTROY] = debug_loss_destroy,
                                                   [DEBUG_FLEE] = debug_loss_flee,
                                                   [DEBUG_WITHDRAW] = debug_loss_withdraw};
    for (int i = 0; i < sortie->recording.debug_command_count; i++) {
        const DebugCommand *loss = &sortie->recording.debug_commands[i];
        Error cause, error;
        if (loss->kind != DEBUG_CONSOLE && loss->tick == sortie->world->tick &&
            !LOSSES[loss->kind](sortie->world, loss->text, &cause)) {
            error_set(&error, "%s: --%s, at %.2f s: %s", sortie->sandbox.script.name,
                      DEBUG_COMMAND_NAMES[loss->kind], loss->tick * TICK_SECONDS, cause.text);
            sortie_end(sortie, OUTCOME_ERROR, error.text);
        }
    }
}

// The end of the mission does not save a wingman who is breaking up.
static void finish_dying_wingmen(World *world) {
    EACH_SHIP(ship, world) {
        if (ship->pilot == PILOT_WINGMAN && ship->dying_ticks > 0) {
            damage_destroy(world, ship, 0);
        }
    }
}

// The part of a tick after the world's step: the script, report, effects and recording.
static void finish_tick(Sortie *sortie, Controls controls) {
    Report *report = &sortie->report;
    enter_location(sortie);
    run_debug_losses(sortie);
    if (report->outcome != OUTCOME_ERROR) {
        run_script(sortie, call_tick);
    }
    if (report->outcome == OUTCOME_WON || report->outcome == OUTCOME_LOST) {
        finish_dying_wingmen(sortie->world);
    }
    cutscene_update(sortie->world);
    report_read_events(report, sortie->world);
    report->hash = world_hash(sortie->world, report->hash);
    update_view(sortie);
    if (report->outcome == OUTCOME_WON || report->outcome == OUTCOME_LOST) {
        run_script(sortie, call_debrief);
    }
    sortie_record_tick(sortie, controls);
}

void sortie_launch(Sortie *sortie) {
    if (sortie->report.outcome != OUTCOME_ERROR) {
        finish_tick(sortie, (Controls){0});
    }
}

void sortie_tick(Sortie *sortie, Controls controls) {
    if (sortie->report.outcome == OUTCOME_OPEN) {
        controls = sortie_next_controls(sortie, controls);
        sortie->controls_used |= controls_used(controls);
        world_step(sortie->world, controls);
        finish_tick(sortie, controls);
    }
}

void sortie_end(Sortie *sortie, Outcome outcome, const char *reason) {
    if (sortie->report.outcome == OUTCOME_OPEN) {
        sortie->report.outcome = outcome;
        error_set(&sortie->report.reason, "%s", reason);
    }
}

void sortie_tick_after_end(Sortie *sortie) {
    World *world = sortie->world;
    EACH_SHIP(ship, world) {
        ship->invulnerable = true;
        if (world_player(world)->status == STATUS_JUMPED && ship->pilot != PILOT_WINGMAN &&
            ship->host == NO_SHIP) {
            world_remove_ship(world, ship, STATUS_REMOVED); // left behind by the jump
        }
    }
    world_step(world, (Controls){.throttle = world_player(world)->controls.throttle});
    update_view(sortie);
}

void sortie_play_sound(const Sortie *sortie, FlightCamera *camera, FlightSound *state,
                       SoundPlayer *sound) {
    flight_sound_update(state, sound, sortie->world, flight_camera_listener(camera, sortie->world),
                        sortie->report.outcome);
}

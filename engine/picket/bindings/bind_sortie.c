// native.sortie: the screens' handle on a live flight.
#include "lua/marshal.h"
#include "lua/modules.h"
#include "os/clock.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/inspection.h"
#include "picket/flight/live_flight.h"
#include "picket/sim/damage.h"
#include "picket/sound/flight_sound.h"
#include "platform/platform.h"

#define SORTIE "Sortie"

LiveFlight *bindings_check_live(lua_State *L, int index) {
    LiveFlight *live = luaL_checkudata(L, index, SORTIE);
    luaL_argcheck(L, live->sortie, index, "it is closed");
    return live;
}

static LiveFlight *check_live(lua_State *L) {
    return bindings_check_live(L, 1);
}

void bindings_push_live(lua_State *L, SortieParams params) {
    params.pilot = params.pilot ? params.pilot : "player";
    params.prints_to_terminal = params.reopens_mods = true;
    params.assets = bindings_hud_assets(L);
    LiveFlight *live = modules_new_userdata(L, SORTIE, sizeof *live);
    autopilot_start(&live->autopilot, params.pilot, params.seed);
    live->sortie = sortie_open(params, bind_mission_library);
}

Sortie *bindings_open_sortie(lua_State *L, SortieParams params, int situation_index) {
    cJSON *situation = marshal_json(L, situation_index);
    params.situation = situation;
    params.reopens_mods = true;
    Sortie *sortie = sortie_open(params, bind_mission_library);
    cJSON_Delete(situation);
    return sortie;
}

/// Reads a mission from disk. If that fails, the sortie's outcome is "error".
/// @param mission string a number, a name or a path
/// @param seed integer
/// @param situation MissionStartSituation
/// @param autopilot? string to fly it in place of the player
/// @return Sortie
static int flight_open(lua_State *L) {
    SortieParams params = {.mission = luaL_checkstring(L, 1),
                           .pilot = luaL_optstring(L, 4, NULL),
                           .seed = (uint64_t)luaL_checkinteger(L, 2)};
    luaL_checktype(L, 3, LUA_TTABLE);
    cJSON *situation = marshal_json(L, 3);
    params.situation = situation;
    bindings_push_live(L, params);
    cJSON_Delete(situation);
    return 1;
}

static int flight_close(lua_State *L) {
    live_close(luaL_checkudata(L, 1, SORTIE));
    return 0;
}

static LiveFlight *check_readable(lua_State *L) {
    LiveFlight *live = check_live(L);
    luaL_argcheck(L, live->sortie->briefing, 1, "its mission could not be read");
    return live;
}

const Sortie *bindings_check_sortie(lua_State *L, int index) {
    const LiveFlight *live = luaL_checkudata(L, index, SORTIE);
    luaL_argcheck(L, live->sortie && live->sortie->briefing, index, "it has no mission");
    return live->sortie;
}

/// @alias Difficulty "easy"|"normal"|"hard"

/// Advances the flight, under the player's controls or the autopilot's. The first call launches.
/// @param seconds number
/// @param difficulty Difficulty
/// @param silent? boolean
static int flight_fly(lua_State *L) {
    const Screens *screens = bindings_screens(L);
    LiveFlight *live = check_readable(L);
    reload_close(&live->reload);
    live->difficulty = (Difficulty)luaL_checkoption(L, 3, NULL, DIFFICULTY_NAMES);
    bool silent = lua_toboolean(L, 4);
    live_begin_frame(live, screens->input, luaL_checknumber(L, 2));
    while (live_step(live)) {
        if (silent) {
            continue;
        }
        platform_lock_audio();
        sortie_play_sound(live->sortie, &live->camera, &live->sound, screens->sound);
        platform_unlock_audio();
    }
    return 0;
}

/// @param notice? string a line to show under the warnings
static int flight_draw(lua_State *L) {
    live_draw(check_readable(L), bindings_canvas(L), luaL_optstring(L, 2, NULL));
    return 0;
}

/// @alias CameraName "cockpit"|"chase"|"target"|"flyby"|"missile"|"free"

/// Chooses what the flight is seen and heard through.
/// @param camera CameraName
static int flight_set_camera(lua_State *L) {
    check_live(L)->camera.kind = (CameraKind)luaL_checkoption(L, 2, NULL, CAMERA_NAMES);
    return 0;
}

/// Lets the tune that is playing go on, unless the script names another.
static int flight_leave_music(lua_State *L) {
    check_live(L)->sound.leaves_music = true;
    return 0;
}

/// @return number? seconds since the run of shots began; nil if no cutscene is showing
static int flight_cutscene(lua_State *L) {
    const LiveFlight *live = check_readable(L);
    const World *world = live->sortie->world;
    lua_pushnumber(L, (double)(world->tick - world->seat.cutscene.run_tick) / TICKS_PER_SECOND);
    return flight_camera_shows_cutscene(&live->camera, world);
}

/// Hides the rest of this run of shots. The mission cannot tell.
static int flight_skip_cutscene(lua_State *L) {
    LiveFlight *live = check_readable(L);
    live->camera.skipped_until = live->sortie->world->seat.cutscene.run_tick + 1;
    return 0;
}

/// Asks for time compression, which may be refused, or ends it.
/// @param on boolean
static int flight_set_compression(lua_State *L) {
    LiveFlight *live = check_readable(L);
    live->compression = (TimeCompression){0};
    if (lua_toboolean(L, 2) && live->sortie->report.outcome == OUTCOME_OPEN) {
        compression_start(&live->compression, live->sortie->world);
    }
    return 0;
}

/// @alias CompressionStop "none"|"missile"|"hostile"|"collision"|"drive"|"contact"|"hit"
/// |"objective"|"marker"|"radio"|"order"

/// @return boolean is_on, CompressionStop stop why it was last refused or ended
static int flight_compression(lua_State *L) {
    const TimeCompression *compression = &check_live(L)->compression;
    lua_pushboolean(L, compression->is_on);
    lua_pushstring(L, COMPRESSION_STOP_NAMES[compression->stop]);
    return 2;
}

/// @return "open"|"won"|"lost"|"error" outcome, string reason
static int flight_outcome(lua_State *L) {
    const Report *report = &check_live(L)->sortie->report;
    lua_pushstring(L, OUTCOME_NAMES[report->outcome]);
    lua_pushstring(L, report->reason.text);
    return 2;
}

// The report's events. The list only grows, so a reader skips those that it has seen.
/// @param seen integer how many to skip
/// @return table[] events as in a report
static int flight_events(lua_State *L) {
    const cJSON *event =
        cJSON_GetArrayItem(check_live(L)->sortie->report.events, marshal_int(L, 2));
    lua_newtable(L);
    for (int i = 1; event; event = event->next) {
        marshal_push_json(L, event);
        lua_rawseti(L, -2, i++);
    }
    return 1;
}

/// Nil if the mission could not be read.
/// @return Briefing
static int flight_briefing(lua_State *L) {
    marshal_push_json(L, check_live(L)->sortie->briefing);
    return 1;
}

/// Nil until the flight is won or lost.
/// @return Debrief
static int flight_debrief(lua_State *L) {
    marshal_push_json(L, check_live(L)->sortie->debrief);
    return 1;
}

/// @return number seconds of mission time
static int flight_seconds(lua_State *L) {
    lua_pushnumber(L, (double)check_live(L)->sortie->report.ticks / TICKS_PER_SECOND);
    return 1;
}

/// @param autopilot? string nil gives the ship back to the player
static int flight_set_autopilot(lua_State *L) {
    live_set_autopilot(check_readable(L), luaL_optstring(L, 2, ""));
    return 0;
}

static int schedule_command(lua_State *L, DebugCommandKind kind, int tick) {
    sortie_schedule(check_readable(L)->sortie, (DebugCommand){kind, tick, luaL_checkstring(L, 2)});
    return 0;
}

/// Runs a console line in the mission's next tick. The line and its result become events.
/// @param line string
static int flight_run_console_line(lua_State *L) {
    return schedule_command(L, DEBUG_CONSOLE, check_live(L)->sortie->report.ticks + 1);
}

/// @param callsign string as for --destroy
/// @param tick integer
/// @param kind "destroy"|"flee"|"withdraw"
static int flight_schedule_loss(lua_State *L) {
    return schedule_command(L, (DebugCommandKind)luaL_checkoption(L, 4, NULL, DEBUG_COMMAND_NAMES),
                            marshal_int(L, 3));
}

/// @return ScriptStatus? status nil if the script has failed
static int flight_script(lua_State *L) {
    return marshal_take_json(L, inspection_script(check_readable(L)->sortie));
}

/// @class ShipView
/// @field name string
/// @field side Side
/// @field hp number
/// @field invulnerable boolean
/// @field range number from the player
/// @field order string or "disabled" or "docked"
/// @field subject? string what it is to attack, escort, tow or dock with
/// @field enemy? string the target that it has chosen for itself
/// @field to_go? number metres, if it has been sent somewhere
/// @field arrived? boolean
/// @field x? number on the screen, if it is ahead
/// @field y? number

/// @return ShipView[] ships all but the player's
static int flight_ships(lua_State *L) {
    LiveFlight *live = check_readable(L);
    return marshal_take_json(L, inspection_ships(live->sortie, &live->camera));
}

/// @param line string
/// @return string[]? names that could finish its last word, in order
static int flight_completions(lua_State *L) {
    return marshal_take_json(
        L, inspection_completions(check_readable(L)->sortie, luaL_checkstring(L, 2)));
}

/// @return string mission as it was given to `open`
static int flight_source(lua_State *L) {
    lua_pushstring(L, check_live(L)->sortie->params.mission);
    return 1;
}

/// A moment at which a reloaded flight differs from the old one.
/// @class ReloadChange
/// @field at number seconds
/// @field event? table the report's event at that moment
/// @field event_is_gone boolean the edit removed that event, rather than added it

/// How far a hot reload has got. Times are in seconds.
/// @class ReloadProgress
/// @field done boolean
/// @field at number the time that it has replayed to
/// @field goal number where it is to stop
/// @field flight_change? ReloadChange the first to a ship that was there, an objective or the
/// outcome
/// @field first_change? ReloadChange the first of any kind
/// @field error? string the error that stopped it

/// Starts a hot reload: reads the files again, to replay this flight's controls with them. Calling
/// `fly` cancels the reload.
/// @param before? number stop three seconds before this time, even if nothing has changed
static int flight_begin_reload(lua_State *L) {
    LiveFlight *live = check_readable(L);
    reload_close(&live->reload);
    int before_tick = lua_isnoneornil(L, 2)
                          ? RELOAD_NO_CHANGE
                          : (int)lround(luaL_checknumber(L, 2) * TICKS_PER_SECOND);
    reload_open(&live->reload, live->sortie, before_tick);
    return 0;
}

static LiveFlight *check_reloading(lua_State *L) {
    LiveFlight *live = check_live(L);
    luaL_argcheck(L, live->reload.fresh, 1, "no reload has been begun");
    return live;
}

static void add_change(cJSON *state, const char *key, const ReloadChange *change) {
    if (change->tick != RELOAD_NO_CHANGE) {
        cJSON *json = cJSON_AddObjectToObject(state, key);
        cJSON_AddNumberToObject(json, "at", (double)change->tick / TICKS_PER_SECOND);
        cJSON_AddItemReferenceToObject(json, "event", change->event);
        cJSON_AddBoolToObject(json, "event_is_gone", change->event_is_gone);
    }
}

/// @param seconds number of real time to spend on it
/// @return ReloadProgress
static int flight_step_reload(lua_State *L) {
    Reload *reload = &check_reloading(L)->reload;
    double deadline = clock_seconds() + luaL_checknumber(L, 2);
    bool done = false;
    while (!done && clock_seconds() < deadline) {
        done = !reload_step(reload);
    }
    const Report *report = &reload->fresh->report;
    cJSON *state = cJSON_CreateObject();
    cJSON_AddBoolToObject(state, "done", done);
    cJSON_AddNumberToObject(state, "at", (double)report->ticks / TICKS_PER_SECOND);
    cJSON_AddNumberToObject(state, "goal", (double)reload->stop_tick / TICKS_PER_SECOND);
    add_change(state, "flight_change", &reload->flight_change);
    add_change(state, "first_change", &reload->first_change);
    if (report->outcome == OUTCOME_ERROR) {
        cJSON_AddStringToObject(state, "error", report->reason.text);
    }
    return marshal_take_json(L, state);
}

/// Replaces the flight with a reload that has finished without an error.
static int flight_finish_reload(lua_State *L) {
    live_finish_reload(check_reloading(L));
    return 0;
}

static int flight_cancel_reload(lua_State *L) {
    reload_close(&check_live(L)->reload);
    return 0;
}

void bind_sortie(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"open", flight_open}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {{"fly", flight_fly},
                                       {"draw", flight_draw},
                                       {"set_camera", flight_set_camera},
                                       {"leave_music", flight_leave_music},
                                       {"cutscene", flight_cutscene},
                                       {"skip_cutscene", flight_skip_cutscene},
                                       {"set_compression", flight_set_compression},
                                       {"compression", flight_compression},
                                       {"outcome", flight_outcome},
                                       {"events", flight_events},
                                       {"briefing", flight_briefing},
                                       {"debrief", flight_debrief},
                                       {"seconds", flight_seconds},
                                       {"set_autopilot", flight_set_autopilot},
                                       {"run_console_line", flight_run_console_line},
                                       {"schedule_loss", flight_schedule_loss},
                                       {"script", flight_script},
                                       {"ships", flight_ships},
                                       {"completions", flight_completions},
                                       {"source", flight_source},
                                       {"begin_reload", flight_begin_reload},
                                       {"step_reload", flight_step_reload},
                                       {"finish_reload", flight_finish_reload},
                                       {"cancel_reload", flight_cancel_reload},
                                       {"close", flight_close},
                                       {"__gc", flight_close},
                                       {NULL, NULL}};
    modules_register(L, "native.sortie", FUNCTIONS);
    modules_define_type(L, SORTIE, METHODS);
}

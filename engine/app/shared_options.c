// The options that several commands take.
#include <ctype.h>
#include <string.h>

#include "app/options.h"
#include "authoring/mission_cast.h"
#include "base/files.h"
#include "base/text.h"
#include "picket/film/film.h"
#include "picket/sim/damage.h"

const Option OPTION_NO_SHAKE = {"--no-shake", NULL, "turn off screen shake", parse_switch,
                                STORE_IN(comfort.no_shake)};

const Option OPTION_NO_FLASHES = {"--no-flashes", NULL, "turn off flashing, blinking and flicker",
                                  parse_switch, STORE_IN(comfort.no_flashes)};

const Option OPTION_SEED = {"--seed",
                            "N",
                            "set the flight's random seed",
                            parse_integer,
                            STORE_IN(flight.seed),
                            .default_value = SIM_DEFAULT_SEED,
                            .max = UINT32_MAX};

static bool parse_mod(OptionValue value) {
    ProgramInvocation *invocation = value.field;
    ARENA_PUSH(value.arena, invocation->mods, invocation->mod_count,
               files_typed_path(value.arena, value.text));
    return true;
}

const Option OPTION_MOD = {"--mod", "DIR_OR_ZIP", "load a mod over the game's files; repeatable",
                           parse_mod, STORE_IN(invocation)};

static bool parse_difficulty(OptionValue value) {
    int index = option_choice(value, "difficulty", DIFFICULTY_NAMES);
    *(Difficulty *)value.field = (Difficulty)maxi(index, 0);
    return index >= 0;
}

const Option OPTION_DIFFICULTY = {"--difficulty", "LEVEL", "easy, normal or hard", parse_difficulty,
                                  STORE_IN(flight.difficulty)};

static bool parse_shot(OptionValue value) {
    int tick = option_ticks(value.text, ':');
    const char *file = tick < 0 ? "" : strchr(value.text, ':') + 1;
    bool has_minutes = file[strspn(file, "0123456789.")] == ':'; // as in 1:30:view.png
    if (!*file || has_minutes) {
        return error_set(value.error,
                         "--shot takes SECONDS:FILE.png, such as 12.5:view.png, not '%s'",
                         value.text);
    }
    ShotList *shots = value.field;
    ShotRequest shot = {tick, text_equal(file, "-") ? FS_STDOUT_PATH
                                                    : files_typed_path(value.arena, file)};
    ARENA_PUSH(value.arena, shots->items, shots->count, shot);
    return true;
}

const Option OPTION_SHOT = {"--shot", "SECONDS:FILE.png",
                            "save a screenshot at that time; repeatable", parse_shot,
                            STORE_IN(shots)};

// The free camera is left out, because nothing would move it.
static bool parse_camera(OptionValue value) {
    const char *names[CAMERA_FREE + 1] = {0};
    memcpy(names, CAMERA_NAMES, CAMERA_FREE * sizeof *names);
    int index = option_choice(value, "camera", names);
    *(CameraKind *)value.field = (CameraKind)maxi(index, 0);
    return index >= 0;
}

const Option OPTION_CAMERA = {"--camera", "VIEW",
                              "cockpit, chase, target, flyby or missile, for --shot", parse_camera,
                              STORE_IN(camera)};

static char *lower_case(Arena *arena, const char *text) {
    char *lower = arena_format(arena, "%s", text);
    for (char *letter = lower; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return lower;
}

// The names are checked later, by options_resolve_wingmen.
static bool parse_wingmen(OptionValue value) {
    WingmanList *list = value.field;
    list->is_set = true;
    for (char *name = strtok(arena_format(value.arena, "%s", value.text), ", "); name;
         name = strtok(NULL, ", ")) {
        wingman_list_add(value.arena, list, name);
    }
    return true;
}

// Spells each name as the cast does, ignoring case and repeats.
static bool resolve_wingmen(WingmanList *list, WingmanList cast, Arena *arena, Error *error) {
    const char **known = ARENA_NEW(arena, const char *, cast.count + 1);
    for (int i = 0; i < cast.count; i++) {
        known[i] = lower_case(arena, cast.names[i]);
    }
    WingmanList typed = *list;
    *list = (WingmanList){.is_set = typed.is_set};
    for (int i = 0; i < typed.count; i++) {
        const char *name = lower_case(arena, typed.names[i]);
        int pilot = text_find(name, known);
        if (pilot < 0) {
            return error_unknown(error, "wingman", name, known);
        }
        wingman_list_add(arena, list, cast.names[pilot]);
    }
    return true;
}

bool options_resolve_wingmen(Options *options, Arena *arena, Error *error) {
    FlightSpec *flight = &options->flight;
    WingmanList cast;
    Error ignored; // the flight reports a broken campaign.json
    if (flight->dead.count + flight->wing.count == 0 ||
        !mission_cast_read(arena, options->operands[0], &cast, &ignored)) {
        return true;
    }
    return resolve_wingmen(&flight->dead, cast, arena, error) &&
           resolve_wingmen(&flight->wing, cast, arena, error);
}

const Option OPTION_DEAD = {"--dead", "NAME,NAME",
                            "treat these wingmen as killed in an earlier mission", parse_wingmen,
                            STORE_IN(flight.dead)};

static bool parse_wing(OptionValue value) {
    value.text = text_equal(value.text, "none") ? "" : value.text;
    return parse_wingmen(value);
}

const Option OPTION_WING = {"--wing", "NAME,NAME",
                            "fly with these wingmen instead of the mission's, or none", parse_wing,
                            STORE_IN(flight.wing)};

const Option OPTION_SHIP = {"--ship", "ID", "fly this hull, unless the mission names one",
                            parse_string, STORE_IN(flight.ship)};
const Option OPTION_STORE = {"--store", "ID",
                             "carry this store, such as rockets, unless the mission names one",
                             parse_string, STORE_IN(flight.store)};

static bool parse_flag(OptionValue value) {
    FlightSpec *flight = value.field;
    int length = (int)strcspn(value.text, "=");
    StoryFlag flag = {arena_format(value.arena, "%.*s", length, value.text),
                      value.text[length] ? value.text + length + 1 : "true"};
    ARENA_PUSH(value.arena, flight->flags, flight->flag_count, flag);
    return length > 0 ||
           error_set(value.error, "--flag takes NAME or NAME=VALUE, not '%s'", value.text);
}

const Option OPTION_FLAG = {"--flag", "NAME[=VALUE]",
                            "set a flag as an earlier mission would; repeatable", parse_flag,
                            STORE_IN(flight)};

static bool parse_loss(OptionValue value, DebugCommandKind kind) {
    int tick = option_ticks(value.text, ':');
    const char *name = tick < 0 ? "" : strchr(value.text, ':') + 1;
    if (!*name) {
        return error_set(value.error, "%s takes SECONDS:NAME, such as 80:Halyard, not '%s'",
                         value.option->name, value.text);
    }
    FlightSpec *flight = value.field;
    DebugCommand loss = {kind, maxi(tick, 1), name}; // no ship exists before tick 1
    ARENA_PUSH(value.arena, flight->debug_commands, flight->debug_command_count, loss);
    return true;
}

static bool parse_destroy(OptionValue value) {
    return parse_loss(value, DEBUG_DESTROY);
}

const Option OPTION_DESTROY = {"--destroy", "SECONDS:NAME",
                               "destroy that ship at that time; repeatable", parse_destroy,
                               STORE_IN(flight)};

static bool parse_flee(OptionValue value) {
    return parse_loss(value, DEBUG_FLEE);
}

const Option OPTION_FLEE = {"--flee", "SECONDS:NAME",
                            "make that ship jump away at that time; repeatable", parse_flee,
                            STORE_IN(flight)};

static bool parse_withdraw(OptionValue value) {
    return parse_loss(value, DEBUG_WITHDRAW);
}

const Option OPTION_WITHDRAW = {
    "--withdraw", "SECONDS:NAME",
    "take that wingman out, as if she had died after a checkpoint; repeatable", parse_withdraw,
    STORE_IN(flight)};

const Option OPTION_FROM = {"--from", "WHERE",
                            "start at this checkpoint, or at this second of a film", parse_string,
                            STORE_IN(from)};

int options_from_tick(const Options *options) {
    return options->from ? option_ticks(options->from, '\0') : 0;
}

bool options_check_from(const Options *options, Error *error) {
    const FlightSpec *flight = &options->flight;
    if (!film_is_path(options->operands[0])) {
        return true;
    }
    if (options_from_tick(options) < 0) {
        return error_set(error, "for a film, --from takes seconds, such as 92.5, not '%s'",
                         options->from);
    }
    bool sets_start = options_given(options, &flight->seed) || flight->dead.is_set ||
                      flight->wing.is_set || flight->ship || flight->store ||
                      flight->flag_count > 0;
    return !sets_start ||
           error_set(error,
                     "a film has its own --seed, --dead, --wing, --ship, --store and --flag");
}

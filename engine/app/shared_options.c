// The options that several commands take.
#include <ctype.h>
#include <string.h>

#include "app/options.h"
#include "base/files.h"
#include "base/text.h"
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

static char *lower_case(Arena *arena, const char *text) {
    char *lower = arena_format(arena, "%s", text);
    for (char *letter = lower; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return lower;
}

// Adds to the list, ignoring case and repeats.
static bool parse_wingmen(OptionValue value) {
    const char *known[WINGMAN_COUNT + 1] = {NULL};
    for (int i = 0; i < WINGMAN_COUNT; i++) {
        known[i] = lower_case(value.arena, WINGMAN_NAMES[i]);
    }
    WingmanList *list = value.field;
    list->is_set = true;
    for (char *name = strtok(lower_case(value.arena, value.text), ", "); name;
         name = strtok(NULL, ", ")) {
        int wingman = text_find(name, known);
        if (wingman < 0) {
            return error_unknown(value.error, "wingman", name, known);
        }
        if (text_find(WINGMAN_NAMES[wingman], list->names) < 0) {
            list->names[list->count++] = WINGMAN_NAMES[wingman];
        }
    }
    return true;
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

#include "app/options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/console.h"
#include "base/files.h"
#include "base/maths.h"
#include "base/text.h"
#include "picket/ai/autopilot.h"
#include "picket/sim/damage.h"

static const double MAX_SEED = 4294967295.0;
static const double MAX_RUNS = 1000000;
static const double MAX_SPEED = 1000;
static const double MAX_SECONDS = 86400;
enum { DEFAULT_SECONDS = 1200 };

static const char *const LANGUAGES[] = {"en", "ja", "ur", NULL};
const char *const OPTIONS_WINGMAN_NAMES[] = {"Vane", "Ash", "Koto", "Bril", NULL};

typedef struct Spelling {
    Option option;
    const char *name, *value, *help;
} Spelling;

static const Spelling SPELLINGS[] = {
    {OPTION_PILOT, "--pilot", "NAME_OR_FILE",
     "ace (the default), rookie, pacifist, idle or a Lua file"},
    {OPTION_AUTOPILOT, "--pilot", "NAME", "watch ace, rookie, pacifist or idle fly your ship"},
    {OPTION_SPEED, "--speed", "N", "fly N times as fast as real time"},
    {OPTION_DIFFICULTY, "--difficulty", "LEVEL", "easy, normal or hard"},
    {OPTION_SEED, "--seed", "N", "the flight's random seed (default 1)"},
    {OPTION_RUNS, "--runs", "N", "fly N times, adding 1 to the seed each time"},
    {OPTION_DEAD, "--dead", "NAME,NAME", "these wingmen died in an earlier mission"},
    {OPTION_WING, "--wing", "NAME,NAME", "these fly in place of the mission's wing; or none"},
    {OPTION_DESTROY, "--destroy", "SECONDS:NAME", "destroy that ship at that time; repeatable"},
    {OPTION_IDLE, "--idle", "FROM:TO", "the pilot lets go of the controls between these times"},
    {OPTION_FLAG, "--flag", "NAME[=VALUE]", "an earlier mission set this flag; repeatable"},
    {OPTION_SECONDS, "--seconds", "S", "stop there (default 1200; for check, four hours)"},
    {OPTION_SHOT, "--shot", "SECONDS:FILE.png", "save the cockpit view at that time; repeatable"},
    {OPTION_WAV, "--wav", "FILE", "save all that the player would hear"},
    {OPTION_HEAR_WAV, "--wav", "FILE", "save it instead; this needs no sound card"},
    {OPTION_HEAR_SECONDS, "--seconds", "S", "go on for this long (default: once through)"},
    {OPTION_JSON, "--json", NULL, "print one JSON object a line for each flight"},
    {OPTION_ROAD_JSON, "--json", NULL, "print the report as one JSON object"},
    {OPTION_LANGUAGE, "--lang", "en|ja|ur", "show the game in English, Japanese or Roman Urdu"},
    {OPTION_PNG, "--png", "FILE", "save one picture, and open no window"},
    {OPTION_SKY, "--sky", "LOCATION", "show the hull there"},
    {OPTION_LOOK, "--look", "YAW,PITCH", "which way the camera faces: degrees right of +z, and up"},
    {OPTION_AT, "--at", "X,Y,Z", "the point that it looks at"},
    {OPTION_RANGE, "--range", "METRES", "how far it is from that point"},
    {OPTION_SWEEP, "--sweep", NULL, "hunt soft-locks, with each ship destroyed at each stage"},
    {OPTION_LENGTH, "--length", "METRES", "scale it so that its longest side is this long"},
    {OPTION_NOSE, "--nose", "AXIS", "which way its nose points in the model (default -z)"},
    {OPTION_UP, "--up", "AXIS", "which way its top points in the model (default +y)"},
    {OPTION_NO_SHAKE, "--no-shake", NULL, "hold the view still"},
    {OPTION_NO_FLASHES, "--no-flashes", NULL, "let nothing flash, blink or flicker"},
    {OPTION_MOD, "--mod", "DIR_OR_ZIP", "lay a mod's files over the game's; repeatable"},
    {OPTION_VERSION, "--version", NULL, "print the version"},
    {OPTION_HELP, "--help", NULL, "print this"},
};

bool options_is_idle(const Options *options, int tick) {
    return tick >= options->idle_from && tick < options->idle_until;
}

ComfortOptions options_comfort(const Options *options) {
    return (ComfortOptions){options->given & OPTION_NO_SHAKE, options->given & OPTION_NO_FLASHES};
}

void options_print_help(Option allowed) {
    for (const Spelling *spelling = SPELLINGS; spelling < SPELLINGS + COUNT_OF(SPELLINGS);
         spelling++) {
        if (spelling->option & allowed) {
            int width = console_print(stdout, "  %s %s", spelling->name,
                                      spelling->value ? spelling->value : "");
            console_print(stdout, "%*s%s\n", 28 - width, "", spelling->help);
        }
    }
}

static bool read_whole(const char *name, const char *text, double least, double most,
                       uint32_t *whole, Error *error) {
    double number = strtod(text, NULL);
    if (!*text || text[strspn(text, "0123456789")] || number < least || number > most) {
        return error_set(error, "%s takes a whole number from %.0f to %.0f, not '%s'", name, least,
                         most, text);
    }
    *whole = (uint32_t)number;
    return true;
}

// The seconds must run up to the character `ending`. Returns -1 if they are not well formed.
static int read_ticks(const char *text, char ending) {
    char *end;
    double seconds = strtod(text, &end);
    bool valid = end > text && *end == ending && seconds >= 0 && seconds <= MAX_SECONDS;
    return valid ? (int)(seconds * TICKS_PER_SECOND + 0.5) : -1;
}

static const char *output_path(const char *typed) {
    return text_equal(typed, "-") ? FS_STDOUT_PATH : typed;
}

static bool read_output(const Spelling *spelling, const char *value, const char **path,
                        Error *error) {
    if (*path) {
        return error_set(error, "%s can be given only once", spelling->name);
    }
    *path = output_path(value);
    return true;
}

static bool read_shot(Options *options, Arena *arena, const char *value, Error *error) {
    int tick = read_ticks(value, ':');
    const char *path = tick < 0 ? "" : strchr(value, ':') + 1;
    bool is_minutes = path[strspn(path, "0123456789.")] == ':'; // as in 1:30:view.png
    if (!*path || is_minutes) {
        return error_set(error, "--shot takes SECONDS:FILE.png, such as 12.5:view.png, not '%s'",
                         value);
    }
    ARENA_PUSH(arena, options->shots, options->shot_count,
               ((ShotRequest){tick, output_path(path)}));
    return true;
}

static bool read_victim(Options *options, Arena *arena, const char *value, Error *error) {
    int tick = read_ticks(value, ':');
    const char *name = tick < 0 ? "" : strchr(value, ':') + 1;
    if (!*name) {
        return error_set(error, "--destroy takes SECONDS:NAME, such as 80:Halyard, not '%s'",
                         value);
    }
    // No ship is there before the script has launched.
    ARENA_PUSH(arena, options->debug_commands, options->debug_command_count,
               ((DebugCommand){DEBUG_DESTROY, maxi(tick, 1), name}));
    return true;
}

static bool read_idle(Options *options, const char *value, Error *error) {
    options->idle_from = read_ticks(value, ':');
    options->idle_until = options->idle_from < 0 ? -1 : read_ticks(strchr(value, ':') + 1, '\0');
    return options->idle_until > options->idle_from ||
           error_set(error, "--idle takes two times in seconds, such as 20:65.5, not '%s'", value);
}

// Adds to a list of at most OPTIONS_WINGMEN, in which nobody stands twice.
static bool read_wingmen(const char **list, int *count, Arena *arena, const char *value,
                         Error *error) {
    static const char *const TYPED[] = {"vane", "ash", "koto", "bril", NULL};
    char *names = arena_format(arena, "%s", value);
    for (char *letter = names; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    for (char *name = strtok(names, ", "); name; name = strtok(NULL, ", ")) {
        int wingman = text_find(name, TYPED);
        if (wingman < 0) {
            return error_unknown(error, "wingman", name, TYPED);
        }
        int place = 0;
        while (place < *count && list[place] != OPTIONS_WINGMAN_NAMES[wingman]) {
            place++;
        }
        list[place] = OPTIONS_WINGMAN_NAMES[wingman];
        *count = maxi(*count, place + 1);
    }
    return true;
}

static bool read_flag(Options *options, Arena *arena, const char *value, Error *error) {
    int length = (int)strcspn(value, "=");
    Flag flag = {arena_format(arena, "%.*s", length, value),
                 value[length] ? value + length + 1 : "true"};
    ARENA_PUSH(arena, options->flags, options->flag_count, flag);
    return length > 0 || error_set(error, "--flag takes NAME or NAME=VALUE, not '%s'", value);
}

static bool read_numbers(const Spelling *spelling, const char *text, float least, float *numbers,
                         int count, Error *error) {
    const char *rest = text;
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtof(rest, &end);
        if (end == rest || *end != (i + 1 < count ? ',' : '\0') ||
            !(numbers[i] >= least && numbers[i] <= OPTIONS_FARTHEST)) {
            return error_set(error, "%s takes %s, from %.0f to %.0f, not '%s'", spelling->name,
                             spelling->value, least, OPTIONS_FARTHEST, text);
        }
        rest = end + 1;
    }
    return true;
}

static bool read_axis(Arena *arena, const char *text, Axis *axis, Error *error) {
    const char *name = arena_format(arena, "%s%s", strlen(text) == 1 ? "+" : "", text);
    *axis = (Axis)maxi(text_find(name, AXIS_NAMES), 0);
    return text_find(name, AXIS_NAMES) >= 0 ||
           error_set(error, "an axis is +x, -x, +y, -y, +z or -z, not '%s'", text);
}

static bool read_word(const char *what, const char *text, const char *const *known, Error *error) {
    return text_find(text, known) >= 0 || error_unknown(error, what, text, known);
}

static bool take_value(Options *options, Arena *arena, const Spelling *spelling, const char *value,
                       Error *error) {
    switch (spelling->option) {
    case OPTION_MOD:
        ARENA_PUSH(arena, options->mods, options->mod_count, value);
        return true;
    case OPTION_PILOT:
        options->pilot = value;
        return true;
    case OPTION_AUTOPILOT:
        options->pilot = value;
        return read_word("pilot", value, AUTOPILOT_NAMES, error);
    case OPTION_LANGUAGE:
        options->language = value;
        return read_word("language", value, LANGUAGES, error);
    case OPTION_DIFFICULTY:
        options->difficulty = (Difficulty)maxi(text_find(value, DIFFICULTY_NAMES), 0);
        return read_word("difficulty", value, DIFFICULTY_NAMES, error);
    case OPTION_FLAG:
        return read_flag(options, arena, value, error);
    case OPTION_DEAD:
        return read_wingmen(options->dead, &options->dead_count, arena, value, error);
    case OPTION_WING:
        return text_equal(value, "none") ||
               read_wingmen(options->wing, &options->wing_count, arena, value, error);
    case OPTION_IDLE:
        return read_idle(options, value, error);
    case OPTION_DESTROY:
        return read_victim(options, arena, value, error);
    case OPTION_WAV:
    case OPTION_HEAR_WAV:
        return read_output(spelling, value, &options->wav, error);
    case OPTION_PNG:
        return read_output(spelling, value, &options->png, error);
    case OPTION_SKY:
        options->sky = value;
        return true;
    case OPTION_LOOK:
        return read_numbers(spelling, value, -OPTIONS_FARTHEST, options->look, 2, error);
    case OPTION_AT:
        return read_numbers(spelling, value, -OPTIONS_FARTHEST, options->at, 3, error);
    case OPTION_RANGE:
        return read_numbers(spelling, value, 0, &options->range, 1, error);
    case OPTION_LENGTH:
        return read_numbers(spelling, value, 1, &options->length, 1, error);
    case OPTION_NOSE:
        return read_axis(arena, value, &options->nose, error);
    case OPTION_UP:
        return read_axis(arena, value, &options->up, error);
    case OPTION_SHOT:
        return read_shot(options, arena, value, error);
    case OPTION_SECONDS:
    case OPTION_HEAR_SECONDS:
        options->most_ticks = read_ticks(value, '\0');
        return options->most_ticks >= 0 ||
               error_set(error, "--seconds takes a number from 0 to %.0f, not '%s'", MAX_SECONDS,
                         value);
    case OPTION_SEED:
        return read_whole(spelling->name, value, 0, MAX_SEED, &options->seed, error);
    case OPTION_SPEED:
        return read_whole(spelling->name, value, 1, MAX_SPEED, &options->speed, error);
    default:
        return read_whole(spelling->name, value, 1, MAX_RUNS, &options->runs, error);
    }
}

static const Spelling *find_spelling(const char *name, Option allowed, Error *error) {
    const char *known[COUNT_OF(SPELLINGS) + 1] = {NULL};
    int count = 0;
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (SPELLINGS[i].option & allowed) {
            if (text_equal(SPELLINGS[i].name, text_equal(name, "-h") ? "--help" : name)) {
                return &SPELLINGS[i];
            }
            known[count++] = SPELLINGS[i].name;
        }
    }
    error_unknown(error, "option", name, known);
    return NULL;
}

bool options_parse(Options *options, Arena *arena, char **arguments, Option allowed, Error *error) {
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    *options = (Options){.operands = ARENA_NEW(arena, const char *, count + 1),
                         .pilot = "ace",
                         .seed = 1,
                         .runs = 1,
                         .speed = 1,
                         .most_ticks = DEFAULT_SECONDS * TICKS_PER_SECOND};
    while (*arguments) {
        const char *argument = *arguments++;
        if (argument[0] != '-') {
            options->operands[options->operand_count++] = argument;
            continue;
        }
        int length = (int)strcspn(argument, "=");
        const Spelling *spelling =
            find_spelling(arena_format(arena, "%.*s", length, argument), allowed, error);
        if (!spelling) {
            return false;
        }
        options->given |= spelling->option;
        const char *value = argument[length] ? argument + length + 1 : NULL;
        if (spelling->value && !value && *arguments) {
            value = *arguments++;
        }
        if (!value != !spelling->value) {
            return error_set(error, "%s takes %s", spelling->name,
                             value ? "no value" : spelling->value);
        }
        if (value && !take_value(options, arena, spelling, value, error)) {
            return false;
        }
    }
    return true;
}

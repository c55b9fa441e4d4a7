// The command line.
#pragma once

#include <cJSON.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/controls.h"
#include "base/error.h"
#include "geom/skin.h"
#include "input/recording.h"
#include "view/fittings.h"

enum { EXIT_BAD_CONTENT = 1, EXIT_BAD_USAGE = 2 };
#define OPTIONS_FARTHEST 100000.0f // metres

typedef enum Option {
    OPTION_MOD = 1 << 0,
    OPTION_SEED = 1 << 1,
    OPTION_PILOT = 1 << 2,
    OPTION_RUNS = 1 << 3,
    OPTION_SECONDS = 1 << 4,
    OPTION_SHOT = 1 << 5,
    OPTION_WAV = 1 << 6,
    OPTION_JSON = 1 << 7,
    OPTION_HELP = 1 << 8,
    OPTION_VERSION = 1 << 9,
    OPTION_DEAD = 1 << 10,
    OPTION_PNG = 1 << 11,
    OPTION_SKY = 1 << 12,
    OPTION_LOOK = 1 << 13,
    OPTION_AT = 1 << 14,
    OPTION_RANGE = 1 << 15,
    OPTION_NO_SHAKE = 1 << 16,
    OPTION_NO_FLASHES = 1 << 17,
    OPTION_HEAR_SECONDS = 1 << 18,
    OPTION_HEAR_WAV = 1 << 19,
    OPTION_FLAG = 1 << 20,
    OPTION_DIFFICULTY = 1 << 21,
    OPTION_AUTOPILOT = 1 << 22,
    OPTION_SPEED = 1 << 23,
    OPTION_SWEEP = 1 << 24,
    OPTION_LENGTH = 1 << 25,
    OPTION_WING = 1 << 26,
    OPTION_DESTROY = 1 << 27,
    OPTION_NOSE = 1 << 28,
    OPTION_UP = 1 << 29,
    OPTION_IDLE = 1 << 30,
} Option;

enum { OPTIONS_WINGMEN = 4 };
extern const char *const OPTIONS_WINGMAN_NAMES[OPTIONS_WINGMEN + 1]; // ends with NULL

typedef struct Shot {
    int tick;
    const char *path;
} Shot;

typedef struct Flag {
    const char *name, *value;
} Flag;

typedef struct Options {
    const char *program;   // as it was run
    unsigned given;        // Option bits
    const char **operands; // the arguments that are not options, ending with NULL
    int operand_count;
    const char **mods;
    int mod_count;
    Shot *shots;
    int shot_count;
    const char *pilot, *wav, *png, *sky;
    float look[2], at[3], range, length;
    Axis nose, up;
    const char *dead[OPTIONS_WINGMEN], *wing[OPTIONS_WINGMEN]; // names
    Flag *flags;
    Meddling *meddlings;
    int dead_count, wing_count, flag_count, meddling_count;
    Difficulty difficulty;
    uint32_t seed, runs, speed;
    int most_ticks;
    int idle_from, idle_until; // the pilot lets go after the first of these ticks, up to the second
} Options;

// `allowed` is a set of Option bits. The result points into `arguments`, which ends with NULL.
bool options_parse(Options *options, Arena *arena, char **arguments, unsigned allowed,
                   Error *error);

// Whether --idle has the pilot's hands off for the tick after this one.
bool options_is_idle(const Options *options, int tick);

Comfort options_comfort(const Options *options);

// What --dead, --wing and --flag say that earlier missions left. The caller owns the result.
cJSON *options_situation(const Options *options);

void options_print_help(unsigned allowed);

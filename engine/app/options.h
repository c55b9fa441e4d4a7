// The command line.
#pragma once

#include <cJSON.h>
#include <stdint.h>

#include "authoring/obj_to_hull.h"
#include "base/arena.h"
#include "base/error.h"
#include "gfx/ui_assets.h"
#include "picket/flight/recording.h"
#include "picket/sim/controls.h"

enum { EXIT_BAD_CONTENT = 1, EXIT_BAD_USAGE = 2 };
#define OPTIONS_FARTHEST 100000.0f // metres

// One bit for each, so that they make sets. There are too many for an enum.
typedef uint64_t Option;
#define OPTION_MOD ((Option)1 << 0)
#define OPTION_SEED ((Option)1 << 1)
#define OPTION_PILOT ((Option)1 << 2)
#define OPTION_RUNS ((Option)1 << 3)
#define OPTION_SECONDS ((Option)1 << 4)
#define OPTION_SHOT ((Option)1 << 5)
#define OPTION_WAV ((Option)1 << 6)
#define OPTION_JSON ((Option)1 << 7)
#define OPTION_HELP ((Option)1 << 8)
#define OPTION_VERSION ((Option)1 << 9)
#define OPTION_DEAD ((Option)1 << 10)
#define OPTION_PNG ((Option)1 << 11)
#define OPTION_SKY ((Option)1 << 12)
#define OPTION_LOOK ((Option)1 << 13)
#define OPTION_AT ((Option)1 << 14)
#define OPTION_RANGE ((Option)1 << 15)
#define OPTION_NO_SHAKE ((Option)1 << 16)
#define OPTION_NO_FLASHES ((Option)1 << 17)
#define OPTION_HEAR_SECONDS ((Option)1 << 18)
#define OPTION_HEAR_WAV ((Option)1 << 19)
#define OPTION_FLAG ((Option)1 << 20)
#define OPTION_DIFFICULTY ((Option)1 << 21)
#define OPTION_AUTOPILOT ((Option)1 << 22)
#define OPTION_SPEED ((Option)1 << 23)
#define OPTION_SWEEP ((Option)1 << 24)
#define OPTION_LENGTH ((Option)1 << 25)
#define OPTION_WING ((Option)1 << 26)
#define OPTION_DESTROY ((Option)1 << 27)
#define OPTION_NOSE ((Option)1 << 28)
#define OPTION_UP ((Option)1 << 29)
#define OPTION_IDLE ((Option)1 << 30)
#define OPTION_LANGUAGE ((Option)1 << 31)
#define OPTION_ROAD_JSON ((Option)1 << 32)

enum { OPTIONS_WINGMEN = 4 };
extern const char *const OPTIONS_WINGMAN_NAMES[OPTIONS_WINGMEN + 1]; // ends with NULL

typedef struct ShotRequest {
    int tick;
    const char *path;
} ShotRequest;

typedef struct Flag {
    const char *name, *value;
} Flag;

typedef struct Options {
    const char *program; // as it was run
    Option given;
    const char **operands; // the arguments that are not options, ending with NULL
    int operand_count;
    const char **mods;
    int mod_count;
    ShotRequest *shots;
    int shot_count;
    const char *pilot, *wav, *png, *sky, *language;
    float look[2], at[3], range, length;
    Axis nose, up;
    const char *dead[OPTIONS_WINGMEN], *wing[OPTIONS_WINGMEN]; // names
    Flag *flags;
    DebugCommand *debug_commands;
    int dead_count, wing_count, flag_count, debug_command_count;
    Difficulty difficulty;
    uint32_t seed, runs, speed;
    int most_ticks;
    int idle_from, idle_until; // the pilot lets go after the first of these ticks, up to the second
} Options;

// The result points into `arguments`, which ends with NULL.
bool options_parse(Options *options, Arena *arena, char **arguments, Option allowed, Error *error);

// Whether --idle has the pilot's hands off for the tick after this one.
bool options_is_idle(const Options *options, int tick);

ComfortOptions options_comfort(const Options *options);

// What --dead, --wing and --flag say that earlier missions left. The caller owns the result.
cJSON *options_situation(const Options *options);

void options_print_help(Option allowed);

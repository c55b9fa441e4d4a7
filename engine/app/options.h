// Command-line options. Each is declared once, as an Option in the file of its command, or in
// shared_options.c if several commands take it. Parsing, errors, --help, the man page and the
// manual's tables all come from that row.
#pragma once

#include <stddef.h>

#include "authoring/flight_capture.h"
#include "authoring/obj_to_hull.h"
#include "authoring/shell_command_format.h"

// The parsed command line. A field is zero unless its option was given or has a default.
typedef struct Options {
    const char **operands; // the arguments that are not options, read as paths; ends with NULL
    int operand_count;
    const void **given; // the fields that the command line set; see options_given
    int given_count;

    bool help, version;
    ProgramInvocation invocation;
    ComfortOptions comfort;

    // play, sim and check
    FlightSpec flight; // all but its mission
    uint32_t speed, runs, home_after;
    bool json, sweep;
    ShotList shots;
    CameraKind camera;
    const char *map, *film, *from;

    // listen; sim uses `wav` too
    const char *wav;
    TimeLimit duration;

    // view
    const char *png, *sky;
    float look[2], at[3], range;

    // import-hull
    ImportSettings import;

    // causeway
    const char *language;
} Options;

typedef struct Option Option;

// One use of an option.
typedef struct OptionValue {
    const Option *option;
    const char *text; // NULL for a switch
    void *field;      // where the result goes
    Arena *arena;
    Error *error;
} OptionValue;

typedef bool OptionParser(OptionValue value);

struct Option {
    const char *name;
    const char *argument; // as --help shows it; NULL for a switch
    const char *help;
    OptionParser *parse;
    size_t offset;             // of its field in Options; write it with STORE_IN
    const char *default_value; // parsed before the command line, and shown in the help; or NULL
    double min, max;           // for parse_integer and parse_floats
};

#define OPTION_MAX_FLOAT 100000.0f // bounds distances in metres, and angles
#define STORE_IN(field) .offset = offsetof(Options, field)

// The common parsers, with the type of field that each needs.
OptionParser parse_switch;      // bool
OptionParser parse_string;      // const char *
OptionParser parse_path;        // const char *
OptionParser parse_output_path; // const char *; "-" is standard output
OptionParser parse_integer;     // uint32_t
OptionParser parse_floats;      // a float for each comma-separated word of the row's `argument`
OptionParser parse_seconds;     // TimeLimit

// For other parsers: the text's index in `choices`, or -1 after an "unknown `what`" error.
int option_choice(OptionValue value, const char *what, const char *const *choices);

// Reads seconds, which must be followed by the character `end`, as ticks. Returns -1 if invalid.
int option_ticks(const char *text, char end);

// `accepted` ends with a zeroed row, and `arguments` with NULL. The result points into `arguments`
// and the arena.
bool options_parse(Options *options, const Option *accepted, char **arguments, Arena *arena,
                   Error *error);

// Checks the names in --dead and --wing against the mission's cast. The mods must be open.
bool options_resolve_wingmen(Options *options, Arena *arena, Error *error);

// For a command whose MISSION can be a film: checks --from, and what cannot go with a film.
bool options_check_from(const Options *options, Error *error);

int options_from_tick(const Options *options); // for a film

// Whether the command line set this field, as in `options_given(options, &options->range)`.
bool options_given(const Options *options, const void *field);

// The two columns of an option's help: "--seed N", and the help text with any default.
const char *option_usage(const Option *option, Arena *arena);
const char *option_description(const Option *option, Arena *arena);

extern const Option OPTION_MOD, OPTION_NO_SHAKE, OPTION_NO_FLASHES, OPTION_SHOT, OPTION_CAMERA,
    OPTION_SEED, OPTION_DIFFICULTY, OPTION_DEAD, OPTION_WING, OPTION_SHIP, OPTION_STORE,
    OPTION_FLAG, OPTION_DESTROY, OPTION_FLEE, OPTION_WITHDRAW, OPTION_FROM;

#include "authoring/shell_command_format.h"

#include <inttypes.h>

#include "base/text.h"
#include "picket/sim/damage.h"

static void add(StringBuilder *line, const char *name, const char *value) {
    builder_print(line, " %s %s", name, shell_quote(line->arena, value));
}

static void add_unless_default(StringBuilder *line, const char *name, const char *value,
                               const char *default_value) {
    if (!text_equal(value, default_value)) {
        add(line, name, value);
    }
}

static void add_wingmen(StringBuilder *line, const char *name, const WingmanList *list) {
    const char *names = list->count > 0 ? list->names[0] : "none";
    for (int i = 1; i < list->count; i++) {
        names = arena_format(line->arena, "%s,%s", names, list->names[i]);
    }
    add(line, name, names);
}

// Two decimals are enough to round back to the same tick.
static const char *seconds(Arena *arena, int ticks) {
    return arena_format(arena, "%.2f", (double)ticks / TICKS_PER_SECOND);
}

const char *shell_sim_command(Arena *arena, const ProgramInvocation *invocation,
                              const FlightSpec *spec) {
    StringBuilder line = {.arena = arena};
    builder_print(&line, "%s", shell_quote(arena, invocation->program));
    add(&line, "sim", spec->mission);
    for (int i = 0; i < invocation->mod_count; i++) {
        add(&line, "--mod", invocation->mods[i]);
    }
    add_unless_default(&line, "--pilot", spec->pilot, SIM_DEFAULT_PILOT);
    add_unless_default(&line, "--seed", arena_format(arena, "%" PRIu32, spec->seed),
                       SIM_DEFAULT_SEED);
    if (spec->difficulty != DIFFICULTY_NORMAL) {
        add(&line, "--difficulty", DIFFICULTY_NAMES[spec->difficulty]);
    }
    if (spec->time_limit.is_set) {
        add(&line, "--seconds", seconds(arena, spec->time_limit.ticks));
    }
    if (spec->ship) {
        add(&line, "--ship", spec->ship);
    }
    if (spec->store) {
        add(&line, "--store", spec->store);
    }
    if (spec->dead.count > 0) {
        add_wingmen(&line, "--dead", &spec->dead);
    }
    if (spec->wing.is_set) {
        add_wingmen(&line, "--wing", &spec->wing);
    }
    for (int i = 0; i < spec->flag_count; i++) {
        StoryFlag flag = spec->flags[i];
        add(&line, "--flag", arena_format(arena, "%s=%s", flag.name, flag.value));
    }
    for (int i = 0; i < spec->debug_command_count; i++) {
        DebugCommand loss = spec->debug_commands[i];
        add(&line, arena_format(arena, "--%s", DEBUG_COMMAND_NAMES[loss.kind]),
            arena_format(arena, "%s:%s", seconds(arena, loss.tick), loss.text));
    }
    PilotIdlePeriod idle = spec->idle;
    if (idle.to > idle.from) {
        add(&line, "--idle",
            arena_format(arena, "%s:%s", seconds(arena, idle.from), seconds(arena, idle.to)));
    }
    return line.text;
}

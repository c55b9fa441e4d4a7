// A hull of any kind: read, drawn and flown.
#include <string.h>

#include "harness.h"
#include "trial_flight.h"

void fuzz_start(Arena *arena) {
    trial_flight_prepare(arena);
}

// Most of the files on these shelves would also pass as ships, so the size chooses among them.
static const char *shelf_for(TextFile file) {
    static const char *const SHELVES[] = {"hulls", "parts", "gates", "scenery"};
    return strstr(file.text, "\"speed\"") ? "hulls" : SHELVES[file.size % COUNT_OF(SHELVES)];
}

void fuzz_use(TextFile file, Arena *arena) {
    Error error;
    const Hull *hull =
        hull_read_file(&(HullCache){.arena = arena}, shelf_for(file), "it", file, &error);
    if (hull) {
        trial_flight(hull, arena);
    } else {
        fuzz_check_refusal(file.name, &error);
    }
}

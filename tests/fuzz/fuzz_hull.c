// Fuzzes hull files of every kind: reads, draws and flies each.
#include <string.h>

#include "harness.h"
#include "trial_flight.h"

void fuzz_start(Arena *arena) {
    trial_flight_prepare(arena);
}

// The folder decides a hull's kind. Most inputs are valid in any folder, so the size picks one.
static const char *folder_for(TextFile file) {
    static const char *const FOLDERS[] = {"hulls", "parts", "gates", "scenery"};
    return strstr(file.text, "\"speed\"") ? "hulls" : FOLDERS[file.size % COUNT_OF(FOLDERS)];
}

void fuzz_use(TextFile file, Arena *arena) {
    Error error;
    const Hull *hull =
        hull_read_file(&(HullCache){.arena = arena}, folder_for(file), "it", file, &error);
    if (hull) {
        trial_flight(hull, arena);
    } else {
        fuzz_check_refusal(file.name, &error);
    }
}

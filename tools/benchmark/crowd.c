// How the cost of a tick grows with the number of ships in a fight.
#include <stdio.h>

#include "bench.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/sortie.h"

enum { FEW = 50, MANY = 500, SEEDS = 7, TICKS = 30 * TICKS_PER_SECOND };

typedef struct Fight {
    double seconds; // for each tick
    double bolts;   // in flight, for each ship
} Fight;

static Fight fight(int ships, int seed) {
    char text[64];
    snprintf(text, sizeof text, "{\"flags\": {\"ships\": {\"number\": \"%d\"}}}", ships);
    cJSON *situation = cJSON_Parse(text);
    Sortie *sortie =
        sortie_open((SortieParams){.mission = PICKET_DATA "/tools/benchmark/subjects/crowd.lua",
                                   .pilot = "idle",
                                   .seed = seed,
                                   .situation = situation},
                    bind_mission_library);
    cJSON_Delete(situation);
    sortie_launch(sortie);
    Fight result = {0};
    double start = clock_cpu_seconds();
    for (int i = 0; i < TICKS && sortie->report.outcome == OUTCOME_OPEN; i++) {
        sortie_tick(sortie, (Controls){0});
        result.bolts += sortie->world->bolt_count / (double)(TICKS * ships);
    }
    result.seconds = (clock_cpu_seconds() - start) / TICKS;
    require(sortie->report.outcome == OUTCOME_OPEN, sortie->report.reason.text);
    sortie_close(sortie);
    return result;
}

void bench_crowd(void) {
    double few[SEEDS];
    double many[SEEDS];
    double bolts[2] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Fight small = fight(FEW, seed);
        Fight large = fight(MANY, seed);
        few[seed] = small.seconds;
        many[seed] = large.seconds;
        bolts[0] += small.bolts / SEEDS;
        bolts[1] += large.bolts / SEEDS;
    }
    double small = median_of(few, SEEDS);
    double large = median_of(many, SEEDS);
    printf(
        "a tick of %d ships %.3f ms, and of %d %.3f ms: %.1f times (%.2f and %.2f bolts a ship)\n",
        FEW, small * 1000, MANY, large * 1000, large / small, bolts[0], bolts[1]);
}

// The benchmark's command line and helpers. See docs/developing/performance.md.
#include <stdio.h>
#include <stdlib.h>

#include "app/register_actions.h"
#include "base/files.h"
#include "base/maths.h"
#include "base/text.h"
#include "bench.h"

// The parts that run child processes come first: a child inherits its parent's peak memory.
static const struct Part {
    const char *name;
    void (*run)(void);
} PARTS[] = {{"missions", bench_missions}, {"start", bench_start}, {"idle", bench_idle},
             {"fill", bench_fill},         {"synth", bench_synth}, {"frame", bench_frame},
             {"crowd", bench_crowd},       {"films", bench_films}};
enum { PART_COUNT = COUNT_OF(PARTS) };

static cJSON *campaign;
static cJSON *ratios; // what --json prints

void require(bool ok, const char *cause) {
    if (!ok) {
        fprintf(stderr, "bench: %s\n", cause);
        exit(EXIT_FAILURE);
    }
}

static int ascending(const void *one, const void *other) {
    double gap = *(const double *)one - *(const double *)other;
    return (gap > 0) - (gap < 0);
}

double median_of(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return samples[count / 2];
}

void report_ratio(const char *name, const char *what, double ours, double peer) {
    printf("%-58s ours %8.3f ms  peer %8.3f ms  ratio %5.2f\n", what, ours * 1000, peer * 1000,
           peer / ours);
    if (name) {
        cJSON_AddNumberToObject(ratios, name, (long)(peer / ours * 100) / 100.0);
    }
}

const cJSON *campaign_missions(void) {
    return cJSON_GetObjectItem(campaign, "missions");
}

int main(int argc, char **argv) {
    bool wants_json = false;
    unsigned wanted = 0;
    for (int i = 1; i < argc; i++) {
        int part = 0;
        while (part < PART_COUNT && !text_equal(argv[i], PARTS[part].name)) {
            part++;
        }
        require(part < PART_COUNT || text_equal(argv[i], "--json"),
                "usage: bench [--json] [fill] [synth] [frame] [crowd] [films] [missions] [start] "
                "[idle]");
        wants_json |= part == PART_COUNT;
        wanted |= part < PART_COUNT ? 1U << part : 0;
    }
    Error error;
    Arena arena = {0};
    TextFile file;
    register_game_actions();
    require(files_open(argv[0], PICKET_DATA, &error) &&
                files_read(&arena, "missions/campaign.json", &file, &error),
            error.text);
    campaign = cJSON_Parse(file.text);
    ratios = cJSON_CreateObject();
    for (int part = 0; part < PART_COUNT; part++) {
        if (!wanted || wanted >> part & 1) {
            PARTS[part].run();
            fflush(stdout);
        }
    }
    if (wants_json) {
        puts(cJSON_PrintUnformatted(ratios));
    }
    return EXIT_SUCCESS;
}

// Measures the real executable as a child process: mission speed, start-up time and idle load.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): asks for wait4

#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/files.h"
#include "bench.h"

#define OUTPUT SCRATCH "/output"
#define IDLE_SECONDS "4"
enum { STARTS = 21, FLIGHTS = 3 };

extern char **environ;

typedef struct Cost {
    double seconds, cpu_seconds, megabytes;
} Cost;

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static Cost run(char *const *words) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, OUTPUT, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    double start = clock_seconds();
    pid_t child;
    int status;
    struct rusage usage = {0};
    require(posix_spawnp(&child, words[0], &actions, NULL, words, environ) == 0 &&
                wait4(child, &status, 0, &usage) == child && status == 0,
            "a program that was being measured failed");
    posix_spawn_file_actions_destroy(&actions);
    return (Cost){clock_seconds() - start, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                  (double)usage.ru_maxrss / 1024};
}

static double seconds_flown(void) {
    Arena arena = {0};
    TextFile file;
    Error error;
    require(files_read_system(&arena, OUTPUT, &file, &error), error.text);
    cJSON *report = cJSON_Parse(file.text);
    double seconds = cJSON_GetNumberValue(cJSON_GetObjectItem(report, "seconds"));
    cJSON_Delete(report);
    arena_free(&arena);
    return seconds;
}

void bench_missions(void) {
    double slowest = INFINITY;
    double largest = 0;
    const cJSON *mission;
    cJSON_ArrayForEach(mission, campaign_missions()) {
        double speeds[FLIGHTS];
        double megabytes = 0;
        for (int i = 0; i < FLIGHTS; i++) {
            Cost cost = run((char *[]){PICKET, "sim", mission->valuestring, "--json", NULL});
            speeds[i] = seconds_flown() / cost.seconds;
            megabytes = fmax(megabytes, cost.megabytes);
        }
        double speed = median_of(speeds, FLIGHTS);
        printf("  %-20s %5.0f times real time, in %4.1f MB\n", mission->valuestring, speed,
               megabytes);
        slowest = fmin(slowest, speed);
        largest = fmax(largest, megabytes);
    }
    printf("picket sim: at least %.0f times real time, in at most %.1f MB\n", slowest, largest);
}

// With no display, this uses SDL's dummy video driver.
static void set_up_probe(const char *seconds) {
    setenv("SDL_VIDEODRIVER", getenv("DISPLAY") || getenv("WAYLAND_DISPLAY") ? "" : "dummy", false);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("XDG_DATA_HOME", SCRATCH "/home", true);
    setenv("LD_PRELOAD", FRAME_PROBE, true);
    setenv("PROBE_SECONDS", seconds, true);
}

void bench_start(void) {
    set_up_probe("0");
    double empty[STARTS];
    double picket[STARTS];
    double causeway[STARTS];
    for (int i = 0; i < STARTS; i++) {
        empty[i] = run((char *[]){EMPTY_PROGRAM, NULL}).seconds;
        picket[i] = run((char *[]){PICKET, NULL}).seconds;
        causeway[i] = run((char *[]){PICKET, "causeway", NULL}).seconds;
    }
    report_ratio("start", "Picket's first frame, an empty program's", median_of(picket, STARTS),
                 median_of(empty, STARTS));
    report_ratio(NULL, "Causeway's first frame, an empty program's", median_of(causeway, STARTS),
                 median_of(empty, STARTS));
}

static void report_idling(const char *what, char *const *words) {
    Cost cost = run(words);
    printf("%-58s %4.1f%% of a core\n", what, cost.cpu_seconds / cost.seconds * 100);
}

void bench_idle(void) {
    set_up_probe(IDLE_SECONDS);
    report_idling("Picket's title", (char *[]){PICKET, NULL});
    report_idling("Causeway's title", (char *[]){PICKET, "causeway", NULL});
    setenv("PROBE_PAUSE", "1", true);
    report_idling("Picket, paused", (char *[]){PICKET, "play", "proving-ground", NULL});
    report_idling("Causeway, paused", (char *[]){PICKET, "causeway", "play", "1", NULL});
    unsetenv("PROBE_PAUSE");
}

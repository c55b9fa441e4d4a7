// What a flight keeps in memory. This has a process to itself, because earlier work would have
// touched the same pages.
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "authoring/headless_flight.h"
#include "synth/sound_player.h"

// Skips the test on a system that has no /proc.
static long resident_kilobytes(void) {
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) {
        skip();
    }
    char line[256];
    long kilobytes = 0;
    while (fgets(line, sizeof line, status)) {
        if (strncmp(line, "RssAnon:", 8) == 0) {
            kilobytes = strtol(line + 8, NULL, 10);
        }
    }
    fclose(status);
    return kilobytes;
}

TEST(an_undrawn_flight_and_the_sounds_take_under_10_megabytes) {
    long before = resident_kilobytes();
    HeadlessFlight flight =
        headless_flight_open((FlightSpec){.mission = "1", .pilot = "ace"}, NULL, NULL);
    Error error;
    SoundPlayer *sound = sound_new(&error);
    assert_non_null(sound);
    assert_int_equal(flight.sortie->report.outcome, OUTCOME_OPEN);
    assert_in_range(resident_kilobytes() - before, 1, 10 * 1024);
    sound_free(sound);
    headless_flight_close(&flight);
}

int main(void) {
#ifdef __linux__
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0); // huge pages would round each block up to 2 MB
#endif
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_undrawn_flight_and_the_sounds_take_under_10_megabytes)};
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

#include "authoring/progress_meter.h"

#include "base/console.h"
#include "os/clock.h"
#include "os/terminal.h"

static const double TERMINAL_SECONDS = 0.2;
static const double LOG_SECONDS = 5;

ProgressMeter progress_begin(const char *job, const char *units, int total) {
    double now = clock_seconds();
    return (ProgressMeter){.job = job, .units = units, .total = total, .began = now, .shown = now};
}

void progress_show(ProgressMeter *progress, int done, double share) {
    bool in_place = terminal_is_interactive();
    double now = clock_seconds();
    if (share <= 0 || now < progress->shown + (in_place ? TERMINAL_SECONDS : LOG_SECONDS)) {
        return;
    }
    progress_end(progress);
    int width = console_print(stderr, "%s: %d of %d %s, about %.0f s to go%s", progress->job, done,
                              progress->total, progress->units,
                              (now - progress->began) * (1 - share) / share, in_place ? "" : "\n");
    progress->width = in_place ? width : 0;
    progress->shown = now;
}

void progress_end(ProgressMeter *progress) {
    if (progress->width > 0) {
        console_erase_line(progress->width);
    }
    progress->width = 0;
}

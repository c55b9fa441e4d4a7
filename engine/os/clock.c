#include "os/clock.h"

#include <time.h>

void clock_timestamp(char *text, size_t size) {
    time_t now = time(NULL);
    strftime(text, size, "%Y%m%d-%H%M%S", localtime(&now));
}

#include "os/clock.h"

#include <time.h>

void clock_timestamp(char *text, size_t size) {
    time_t now = time(NULL);
    strftime(text, size, "%Y%m%d-%H%M%S", localtime(&now));
}

int clock_utc_date(void) {
    time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    return (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
}

// The operating system's clocks. No simulation may depend on them.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Real time since an arbitrary moment. It never goes back, and is cheap to read.
double clock_seconds(void);

// CPU time that this thread or its process has used. It is slow to read.
double clock_cpu_seconds(void);

// Calendar time since 1970, for seeds and unique ids.
uint64_t clock_unix_nanoseconds(void);

// Today's date in UTC, as 20270102.
int clock_utc_date(void);

// Writes the local date and time as "20270102-161500".
void clock_timestamp(char *text, size_t size);

// How much memory the process holds.
#pragma once

// Bytes that have been allocated and not freed, or -1 where the C library cannot say.
long memory_in_use(void);

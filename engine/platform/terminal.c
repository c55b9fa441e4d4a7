#include <unistd.h>

#include "platform/platform.h"

bool platform_has_terminal(void) {
    return isatty(STDERR_FILENO);
}

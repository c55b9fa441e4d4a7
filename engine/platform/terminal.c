#include <fcntl.h>
#include <unistd.h>

#include "platform/platform.h"

void terminal_guard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/", O_RDONLY); // takes the lowest free number, and a folder cannot be written to
        }
    }
}

bool terminal_is_interactive(void) {
    return isatty(STDERR_FILENO);
}

#include "os/terminal.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

char **terminal_arguments(char **argv) {
    return argv;
}

void terminal_open(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/", O_RDONLY); // takes the lowest free number, and a folder cannot be written to
        }
    }
}

void terminal_close(bool failed) {
    (void)failed;
}

void terminal_write(FILE *stream, const char *text, size_t size) {
    fwrite(text, 1, size, stream);
}

bool terminal_is_interactive(void) {
    return isatty(STDERR_FILENO);
}

// SDL turns SIGTERM into a request to quit, but does not handle SIGHUP.
static void raise_sigterm(int signal_number) {
    (void)signal_number;
    raise(SIGTERM);
}

void terminal_quit_on_hangup(void) {
    if (signal(SIGHUP, raise_sigterm) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN); // the user ran the game under nohup
    }
}

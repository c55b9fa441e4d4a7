// The program's only main loop. A port whose host owns the loop replaces this file.
#include "app/lifecycle.h"
#include "os/terminal.h"

int main(int argc, char **argv) {
    (void)argc;
    App *app = app_init(terminal_arguments(argv), PICKET_DATA, PICKET_VERSION);
    while (app_frame(app)) {
    }
    return app_quit(app);
}

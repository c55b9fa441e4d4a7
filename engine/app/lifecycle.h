// The whole program as three calls: init, frame and quit. No state lives on the stack between them.
#pragma once

#include <stdbool.h>

typedef struct App App;

// Parses the command line and starts its command. A command that needs no window or sound card
// does all its work here. `argv` ends with NULL, and must last until app_quit. `data_folder` is as
// for files_open. Errors are printed, and show in the exit status.
App *app_init(char **argv, const char *data_folder, const char *version);

// Runs one frame. Returns false when it is time to call app_quit.
bool app_frame(App *app);

// Frees the app, and returns the exit status.
int app_quit(App *app);

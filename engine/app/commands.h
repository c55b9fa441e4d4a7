// Each command prints its own errors and returns the exit status.
#pragma once

#include "app/options.h"

// With no mission, starts at the title screen.
int command_play(const Options *options);
int command_sim(const Options *options);
int command_listen(const Options *options);
int command_view(const Options *options);
int command_key_plate(const Options *options);

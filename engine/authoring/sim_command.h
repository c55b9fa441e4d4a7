// The command line that has `picket sim` fly a mission with these options, quoted for a shell.
#pragma once

#include <stdio.h>

#include "app/options.h"

void sim_command_print(FILE *stream, const char *mission, const Options *options);

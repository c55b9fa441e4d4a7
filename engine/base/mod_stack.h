// What files.c asks of the stack of mods.
#pragma once

#include "base/files.h"

// In the mod that wins, or else among the game's own, whether or not it is there.
ModFile files_mods_locate(Arena *arena, const char *path);

bool files_mods_is_left_out(int index);

// Takes them all off, and forgets which was in front.
void files_mods_close(void);

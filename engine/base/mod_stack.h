// What files.c asks of the stack of mods.
#pragma once

#include "base/files.h"

// In the mod that wins, or else among the game's own, whether or not it is there.
ModFile mod_stack_locate(Arena *arena, const char *path);

bool mod_stack_is_excluded(int index);

// Takes them all off, and forgets which was in front.
void mod_stack_close(void);

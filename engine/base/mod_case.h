// Windows and macOS ignore the case of names, so a mod that was made there may have it wrong.
#pragma once

#include "base/mod.h"

// Prints a warning for each file or folder in the mod whose name or extension differs only in case
// from the one that the game looks for.
void mod_case_warn(const MountedMod *mod);

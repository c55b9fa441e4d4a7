// Saves a mod as one zip, which can then be installed or replaced in a single atomic write.
#pragma once

#include "base/mod.h"

// A zip is copied as it is. A folder's files are packed, apart from those that a mod cannot
// provide.
bool mod_pack(const MountedMod *mod, const char *system_path, Error *error);

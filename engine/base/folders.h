#pragma once

#include "base/error.h"

// Makes a folder, and any above it that are missing. One that is already there is no failure.
bool folders_make(const char *system_path, Error *error);

// The same, but only this user can open those that it makes.
bool folders_make_private(const char *system_path, Error *error);

// True too if there is no such folder. Hidden files do not count.
bool folders_is_empty(const char *system_path);

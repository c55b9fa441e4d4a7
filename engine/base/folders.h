#pragma once

#include "base/error.h"

// Makes a folder, and any above it that are missing. One that is already there is no failure.
bool files_make_folder(const char *system_path, Error *error);

// The same, but only this user can open those that it makes.
bool files_make_private_folder(const char *system_path, Error *error);

// True too if there is no such folder. Hidden files do not count.
bool files_folder_is_empty(const char *system_path);

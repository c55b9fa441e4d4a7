// The list of loaded mods, and the rule for which of them provides a file. Mods are numbered from
// 0, in the order that they were added.
#pragma once

#include "base/mod.h"

// Adds a folder or zip, unless it is already loaded. mod_stack_add also prints a warning for each
// name in the mod that has the wrong case.
bool mod_stack_add(const char *system_path, Error *error);
bool mod_stack_add_quietly(const char *system_path, Error *error);

// If the file is directly inside one of MOD_CONTENT_FOLDERS, adds the mod that holds that folder.
bool mod_stack_add_containing(const char *system_path, Error *error);

// A zip's table of contents is read only when the zip is opened, so call this before a reload.
bool mod_stack_reopen(Error *error);

// The index of the loaded mod that is this folder or zip, or -1.
int mod_stack_index_of(const char *system_path);

// Unloads one mod. The later mods move down, and are opened again, which can fail.
bool mod_stack_remove(int index, Error *error);

// Unloads all but the first `count` mods.
void mod_stack_truncate(int count);

// Unloads every mod, and resets the priority.
void mod_stack_close(void);

int mod_stack_count(void);
const MountedMod *mod_stack_at(int index);

typedef enum ModOverrideMode {
    MODS_LAST_WINS = -1,         // the default: each mod overrides earlier mods and the game
    MODS_WITHOUT_CAMPAIGNS = -2, // the same, but excluding every mod that has a campaign
    MODS_DISABLED = -3,
} ModOverrideMode;

// Takes a ModOverrideMode or a mod's index, and returns the previous setting. A mod that is chosen
// by index overrides all others. Other mods with campaigns then provide only what nothing else
// does.
int mod_stack_set_priority(int priority);
bool mod_stack_is_excluded(int index);

// Returns the index of the mod that provides the file, or -1 if none does.
int mod_stack_find(Arena *arena, const char *path, ModFile *found);

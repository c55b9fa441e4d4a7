// The part of files.h that stacks the mods, and decides whose file wins.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath

#include "base/mod_stack.h"

#include <errno.h>
#include <limits.h>
#include <physfs.h>
#include <stdlib.h>
#include <string.h>

#include "base/console.h"
#include "base/file_name.h"
#include "base/mod_case.h"
#include "base/text.h"

static struct {
    Arena arena;
    MountedMod *list; // oldest first
    int count;
    bool has_warned_of_folder; // each flight of a series would warn again
    int front;                 // one of them, or a ModPriority
} mods = {.front = MODS_LAST_WINS};

bool mod_stack_add_quietly(const char *system_path, Error *error) {
    char resolved[PATH_MAX];
    if (!realpath(system_path, resolved)) {
        return error_set(error, "%s: %s", system_path, strerror(errno));
    }
    console_add_name(resolved);
    if (PHYSFS_getMountPoint(resolved)) {
        return true; // it is here already, or is the game's own folder
    }
    MountedMod mod = {0};
    if (!mod_open(&mod, arena_format(&mods.arena, "%s", resolved), mods.count, error)) {
        return false;
    }
    ARENA_PUSH(&mods.arena, mods.list, mods.count, mod);
    return true;
}

bool mod_stack_add(const char *system_path, Error *error) {
    int count = mods.count;
    bool ok = mod_stack_add_quietly(system_path, error);
    if (mods.count > count) {
        mod_case_warn(&mods.list[count]);
    }
    return ok;
}

bool mod_stack_reopen(Error *error) {
    for (int i = 0; i < mods.count; i++) {
        mod_close(&mods.list[i]);
        if (!mod_open(&mods.list[i], mods.list[i].system_path, i, error)) {
            return false;
        }
    }
    return true;
}

int mod_stack_count(void) {
    return mods.count;
}

const MountedMod *mod_stack_at(int index) {
    return &mods.list[index];
}

void mod_stack_truncate(int count) {
    while (mods.count > count) {
        mod_close(&mods.list[--mods.count]);
    }
}

void mod_stack_close(void) {
    mod_stack_truncate(0);
    arena_free(&mods.arena);
    mods.front = MODS_LAST_WINS;
}

int mod_stack_set_priority(int front) {
    int before = mods.front;
    mods.front = front;
    return before;
}

typedef enum Depth { IN_FRONT, OVER_THE_GAME, UNDER_THE_GAME, LEFT_OUT } Depth;

static Depth depth_of(int index) {
    if (index == mods.front) {
        return IN_FRONT;
    }
    if (mods.front == MODS_DISABLED) {
        return LEFT_OUT;
    }
    if (mods.front == MODS_LAST_WINS || !mods.list[index].has_campaign) {
        return OVER_THE_GAME;
    }
    return mods.front == MODS_WITHOUT_CAMPAIGNS ? LEFT_OUT : UNDER_THE_GAME;
}

bool mod_stack_is_excluded(int index) {
    return depth_of(index) == LEFT_OUT;
}

static int find_winner(Arena *arena, const char *path, ModFile *found) {
    for (Depth depth = IN_FRONT; depth < LEFT_OUT; depth++) {
        if (depth == UNDER_THE_GAME && PHYSFS_exists(path)) {
            break;
        }
        for (int i = mods.count - 1; i >= 0; i--) {
            if (depth_of(i) == depth && mod_find(arena, &mods.list[i], path, found)) {
                return i;
            }
        }
    }
    *found = (ModFile){.path = path,
                       .name = arena_format(arena, "%s", path),
                       .system_path = arena_format(arena, "%s/%s", files_data_folder(), path)};
    return -1;
}

ModFile mod_stack_locate(Arena *arena, const char *path) {
    ModFile found;
    find_winner(arena, path, &found);
    return found;
}

int mod_stack_provider(const char *path) {
    Arena scratch = {0};
    ModFile found;
    int index = find_winner(&scratch, path, &found);
    arena_free(&scratch);
    return index;
}

// The mod around a file is not found if the file's folder has its case wrong.
static void warn_of_folder_case(const char *path, const char *expected) {
    const char *ending =
        strlen(path) < strlen(expected) ? "" : strchr(path, '\0') - strlen(expected);
    if (!mods.has_warned_of_folder && file_name_equal_ignoring_case(ending, expected)) {
        mods.has_warned_of_folder = true;
        console_print(stderr, "%s: warning: if this is part of a mod, " MOD_CASE_HINT "\n", path,
                      ending + 1, expected + 1);
    }
}

bool mod_stack_add_containing(const char *system_path, Error *error) {
    static const char *const FOLDERS[] = {"/missions",
                                          "/hulls",
                                          "/locations",
                                          "/assets/music",
                                          "/assets/sounds/effects",
                                          "/assets/sounds/patches",
                                          NULL};
    char *path = realpath(system_path, NULL);
    if (!path) {
        return true; // a pipe, which is in no folder
    }
    *strrchr(path, '/') = '\0';
    bool ok = true;
    for (const char *const *folder = FOLDERS; *folder; folder++) {
        if (text_ends_with(path, *folder)) {
            path[strlen(path) - strlen(*folder) + 1] = '\0';
            ok = mod_stack_add(path, error);
            break;
        }
        warn_of_folder_case(path, *folder);
    }
    free(path);
    return ok;
}

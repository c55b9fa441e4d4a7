#include "base/mod_stack.h"

#include <physfs.h>
#include <string.h>

#include "base/console.h"
#include "base/file_name_encoding.h"
#include "base/text.h"
#include "os/fs.h"

static struct {
    Arena arena;
    MountedMod *list; // oldest first
    int count;
    bool has_warned_of_case; // or every run in a series would repeat the warning
    int priority;            // a ModOverrideMode, or a mod's index
} mods = {.priority = MODS_LAST_WINS};

bool mod_stack_add_quietly(const char *system_path, Error *error) {
    char resolved[FS_PATH_SIZE];
    if (!fs_real_path(system_path, resolved)) {
        return error_from_errno(error, system_path);
    }
    console_add_name(resolved);
    if (PHYSFS_getMountPoint(resolved)) {
        return true; // already loaded, or the game's own folder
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
        mod_warn_about_case(&mods.list[count]);
    }
    return ok;
}

static bool reopen_from(int first, Error *error) {
    for (int i = first; i < mods.count; i++) {
        mod_close(&mods.list[i]);
        if (!mod_open(&mods.list[i], mods.list[i].system_path, i, error)) {
            return false;
        }
    }
    return true;
}

bool mod_stack_reopen(Error *error) {
    return reopen_from(0, error);
}

int mod_stack_index_of(const char *system_path) {
    int index = mods.count - 1;
    while (index >= 0 && !fs_same_file(mods.list[index].system_path, system_path)) {
        index--;
    }
    return index;
}

bool mod_stack_remove(int index, Error *error) {
    mod_close(&mods.list[index]);
    mods.count--;
    memmove(&mods.list[index], &mods.list[index + 1],
            sizeof *mods.list * (size_t)(mods.count - index));
    if (mods.priority >= index) {
        mods.priority = mods.priority == index ? MODS_LAST_WINS : mods.priority - 1;
    }
    if (mods.count == 0) {
        arena_free(&mods.arena); // the Mods menu opens and closes mods without end
        mods.list = NULL;
    }
    return reopen_from(index, error);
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
    mods.priority = MODS_LAST_WINS;
}

int mod_stack_set_priority(int priority) {
    int previous = mods.priority;
    mods.priority = priority;
    return previous;
}

// In order of precedence.
typedef enum ModPrecedence { CHOSEN, ABOVE_GAME, BELOW_GAME, EXCLUDED } ModPrecedence;

static ModPrecedence precedence_of(int index) {
    if (index == mods.priority) {
        return CHOSEN;
    }
    if (mods.priority == MODS_DISABLED) {
        return EXCLUDED;
    }
    if (mods.priority == MODS_LAST_WINS || !mods.list[index].has_campaign) {
        return ABOVE_GAME;
    }
    return mods.priority == MODS_WITHOUT_CAMPAIGNS ? EXCLUDED : BELOW_GAME;
}

bool mod_stack_is_excluded(int index) {
    return precedence_of(index) == EXCLUDED;
}

int mod_stack_find(Arena *arena, const char *path, ModFile *found) {
    for (ModPrecedence layer = CHOSEN; layer < EXCLUDED; layer++) {
        if (layer == BELOW_GAME && PHYSFS_exists(path)) {
            break;
        }
        for (int i = mods.count - 1; i >= 0; i--) {
            if (precedence_of(i) == layer && mod_find(arena, &mods.list[i], path, found)) {
                return i;
            }
        }
    }
    return -1;
}

// The mod that holds a file is not found if the file's folder has the wrong case.
static void warn_of_folder_case(const char *path, const char *expected) {
    const char *ending =
        strlen(path) < strlen(expected) ? "" : strchr(path, '\0') - strlen(expected);
    if (!mods.has_warned_of_case && file_name_equal_ignoring_case(ending, expected)) {
        mods.has_warned_of_case = true;
        console_print(stderr, "%s: warning: if this is part of a mod, " MOD_CASE_HINT "\n", path,
                      ending + 1, expected + 1);
    }
}

bool mod_stack_add_containing(const char *system_path, Error *error) {
    char path[FS_PATH_SIZE];
    if (!fs_real_path(system_path, path)) {
        return true; // a pipe, which is in no folder
    }
    *strrchr(path, '/') = '\0';
    for (const char *const *folder = MOD_CONTENT_FOLDERS; *folder; folder++) {
        if (text_ends_with(path, *folder)) {
            path[strlen(path) - strlen(*folder) + 1] = '\0';
            return mod_stack_add(path, error);
        }
        warn_of_folder_case(path, *folder);
    }
    return true;
}

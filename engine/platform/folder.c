#include <SDL.h>
#include <stdlib.h>

#include "base/console.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "platform/platform.h"

#ifdef __unix__

// The XDG specification says to ignore a path that is empty or relative. SDL does not.
static const char *absolute_path_in(const char *variable) {
    const char *path = getenv(variable);
    return path && *path == '/' ? path : NULL;
}

static const char *make_player_folder(Arena *arena, Error *error) {
    const char *data = absolute_path_in("XDG_DATA_HOME"), *home = absolute_path_in("HOME");
    if (!data && !home) {
        error_set(error, "neither HOME nor XDG_DATA_HOME is set to an absolute path");
        return NULL;
    }
    const char *base = data ? data : arena_format(arena, "%s/.local/share", home);
    const char *folder =
        arena_format(arena, "%s%spicket/", base, text_ends_with(base, "/") ? "" : "/");
    if (files_make_private_folder(folder, error)) {
        return folder;
    }
    if (!data && fs_type(home) == FILE_MISSING) {
        error_set(error, "the home folder, %s, does not exist", home);
    }
    return NULL;
}

#else

static const char *make_player_folder(Arena *arena, Error *error) {
    char *path = SDL_GetPrefPath(NULL, "picket");
    if (!path) {
        error_set(error, "%s", SDL_GetError());
        return NULL;
    }
    const char *folder = arena_format(arena, "%s", path);
    SDL_free(path);
    return folder;
}

#endif

const char *files_user_path(Arena *arena, const char *name, Error *error) {
    const char *folder = make_player_folder(arena, error);
    if (!folder) {
        error_set(error, "there is no folder to save in: %s", error->text);
        return NULL;
    }
    console_add_name(folder);
    return arena_format(arena, "%s%s", folder, name);
}

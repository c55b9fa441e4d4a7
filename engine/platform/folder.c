#include <SDL.h>

#include "platform/platform.h"

const char *platform_player_file(Arena *arena, const char *name, Error *error) {
    char *folder = SDL_GetPrefPath(NULL, "picket");
    if (!folder) {
        error_set(error, "there is no folder to save in: %s", SDL_GetError());
        return NULL;
    }
    const char *path = arena_format(arena, "%s%s", folder, name);
    SDL_free(folder);
    return path;
}

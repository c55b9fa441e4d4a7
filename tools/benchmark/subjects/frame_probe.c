// An LD_PRELOAD library that ends a program PROBE_SECONDS after its first frame. If PROBE_PAUSE is
// set, it also presses Esc to pause the game.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): asks for RTLD_NEXT

#include <SDL.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

enum { PAUSE_FRAME = 5 };

void SDL_RenderPresent(SDL_Renderer *renderer) {
    static int frames;
    static Uint64 first_ms;
    void (*present)(SDL_Renderer *) = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    first_ms = frames++ == 0 ? SDL_GetTicks64() : first_ms;
    const char *seconds = getenv("PROBE_SECONDS");
    if (!seconds || SDL_GetTicks64() - first_ms >= 1000 * strtoul(seconds, NULL, 10)) {
        _exit(0);
    }
    if (frames == PAUSE_FRAME && getenv("PROBE_PAUSE")) {
        SDL_PushEvent(&(SDL_Event){
            .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_ESCAPE}});
    }
}

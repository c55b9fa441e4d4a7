// Shows frames in a desktop window, through SDL's renderer.
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/terminal.h"
#include "platform/display.h"
#include "platform/platform.h"

enum { DEFAULT_REFRESH_RATE = 60 };
static const double MAX_SECONDS_BETWEEN_REDRAWS = 0.25;

static struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height;
    uint16_t *last_frame;
    double last_present, redraw_at;
} display;

// SDL falls back on drivers that show nothing, and a game that nobody can see looks like a hang.
static bool is_unwanted_headless_driver(void) {
    static const char *const HEADLESS_DRIVERS[] = {"offscreen", "dummy", "evdev", NULL};
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    return !(asked_for && *asked_for) &&
           text_find(SDL_GetCurrentVideoDriver(), HEADLESS_DRIVERS) >= 0;
}

// The tallest multiple of 240 that leaves room for the title bar.
static int initial_window_height(void) {
    SDL_Rect desktop = {.w = 800, .h = 600};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return clampi(mini(desktop.h - 40, desktop.w * 3 / 4) / 240, 2, 5) * 240;
}

// SDL has no hint for the window class. It reads this variable under both X11 and Wayland.
void platform_set_desktop_name(const char *name) {
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", name, false);
}

SDL_Window *display_open(const char *title, int width, int height, Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || is_unwanted_headless_driver()) {
        error_set(error, "there is no display to open a window on");
        return NULL;
    }
    terminal_quit_on_hangup();
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    int window_height = initial_window_height();
    display.width = width;
    display.height = height;
    // Making the renderer may replace the window, and a visible one would then lose the focus.
    display.window = SDL_CreateWindow(
        title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, window_height * 4 / 3, window_height,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    display.renderer = SDL_CreateRenderer(display.window, -1, SDL_RENDERER_PRESENTVSYNC);
    display.texture = SDL_CreateTexture(display.renderer, SDL_PIXELFORMAT_RGB444,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    display.last_frame = SDL_malloc(sizeof *display.last_frame * (size_t)(width * height));
    if (!display.texture || !display.last_frame) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        return NULL;
    }
    SDL_SetWindowMinimumSize(display.window, width, width * 3 / 4);
    SDL_ShowWindow(display.window);
    return display.window;
}

void display_close(void) {
    SDL_free(display.last_frame);
    SDL_DestroyRenderer(display.renderer);
    SDL_DestroyWindow(display.window);
    memset(&display, 0, sizeof display);
}

void display_invalidate(void) {
    display.redraw_at = 0;
}

// A controller does not count as activity, so the screen saver would start during play.
void display_set_gameplay(bool is_gameplay) {
    (is_gameplay ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

// Not every driver has vsync, and none has it for a hidden window.
static void limit_frame_rate(void) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display.window), &mode);
    double period = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_REFRESH_RATE);
    // Rounding down leaves the exact timing to vsync, where there is any.
    int early_ms = (int)((display.last_present + period - clock_seconds()) * 1000);
    if (early_ms > 1) {
        SDL_Delay((Uint32)early_ms);
    }
    display.last_present = clock_seconds();
}

static void draw_frame(const uint16_t *pixels) {
    int width;
    int height;
    SDL_GetRendererOutputSize(display.renderer, &width, &height);
    SDL_Rect picture = letterbox(width, height);
    SDL_UpdateTexture(display.texture, NULL, pixels, display.width * (int)sizeof *pixels);
    if (picture.w < width || picture.h < height) {
        SDL_RenderClear(display.renderer);
    }
    SDL_RenderCopy(display.renderer, display.texture, NULL, &picture);
    SDL_RenderPresent(display.renderer);
}

// Without a graphics card, showing a frame costs far more than drawing it, so an unchanged
// frame is shown again only now and then.
void platform_present(const uint16_t *pixels) {
    size_t size = sizeof *pixels * (size_t)(display.width * display.height);
    double now = clock_seconds();
    if (now >= display.redraw_at || memcmp(pixels, display.last_frame, size) != 0) {
        draw_frame(pixels);
        memcpy(display.last_frame, pixels, size);
        display.redraw_at = now + MAX_SECONDS_BETWEEN_REDRAWS;
    }
    limit_frame_rate();
}

void platform_set_icon(void *rgba, int width, int height) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(rgba, width, height, 32, width * 4,
                                                           SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(display.window, icon);
    SDL_FreeSurface(icon);
}

void platform_set_full_screen(bool full) {
    SDL_SetWindowFullscreen(display.window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool platform_is_full_screen(void) {
    return SDL_GetWindowFlags(display.window) & SDL_WINDOW_FULLSCREEN;
}

const char *platform_clipboard(Arena *arena) {
    char *text = SDL_GetClipboardText();
    const char *copy = arena_format(arena, "%s", text);
    SDL_free(text);
    return copy;
}

bool platform_set_clipboard(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

bool platform_idle(double seconds) {
    SDL_Delay((Uint32)(seconds * 1000));
    return !SDL_QuitRequested();
}

bool platform_is_browser(void) {
    return false;
}

bool platform_uses_touch(void) {
    return false;
}

void platform_choose_file(void) {
}

// SDL hands the text to xdg-open or ShellExecute, which take a plain path. macOS needs a URL.
bool platform_show_folder(const char *system_path) {
    Arena arena = {0};
    bool needs_url = text_equal(SDL_GetPlatform(), "Mac OS X");
    const char *target = needs_url ? "file://" : system_path;
    for (const char *byte = system_path; needs_url && *byte; byte++) {
        target = *byte == '/' ? arena_format(&arena, "%s/", target)
                              : arena_format(&arena, "%s%%%02X", target, (unsigned char)*byte);
    }
    bool is_shown = SDL_OpenURL(target) == 0;
    arena_free(&arena);
    return is_shown;
}

void platform_set_unsaved(bool has_unsaved_work) {
    (void)has_unsaved_work; // closing the window is an event, which the screens answer
}

const char *platform_download_folder(void) {
    return NULL;
}

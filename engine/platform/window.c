// The window and its event loop, through SDL: showing frames, and the keyboard and mouse.
#include <SDL.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/terminal.h"
#include "platform/event_handlers.h"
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
    bool capture_changed;
    InputMode mode;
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

static Modifiers modifier_of(SDL_Keycode code) {
    if (code == SDLK_LCTRL || code == SDLK_RCTRL || code == SDLK_LGUI || code == SDLK_RGUI) {
        return MODIFIER_CONTROL;
    }
    if (code == SDLK_LSHIFT || code == SDLK_RSHIFT) {
        return MODIFIER_SHIFT;
    }
    return code == SDLK_LALT || code == SDLK_RALT ? MODIFIER_ALT : 0;
}

static void read_keyboard_layout(void) {
    for (Key key = KEY_NONE; key < KEYBOARD_KEYS; key++) {
        SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
        device_registry()->key_characters[key] = (uint32_t)code;
        device_registry()->key_modifiers[key] = modifier_of(code);
    }
}

// SDL has no hint for the window class. It reads this variable under both X11 and Wayland.
void platform_set_desktop_name(const char *name) {
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", name, false);
}

bool platform_open(const char *title, int width, int height, Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || is_unwanted_headless_driver()) {
        SDL_Quit();
        return error_set(error, "there is no display to open a window on");
    }
    terminal_quit_on_hangup();
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    SDL_StopTextInput();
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
    display.redraw_at = 0;
    if (!display.texture || !display.last_frame) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        platform_close();
        return false;
    }
    SDL_SetWindowMinimumSize(display.window, width, width * 3 / 4);
    SDL_ShowWindow(display.window);
    read_keyboard_layout();
    return true;
}

void platform_close(void) {
    controllers_stop();
    SDL_free(display.last_frame);
    SDL_DestroyRenderer(display.renderer);
    SDL_DestroyWindow(display.window);
    SDL_Quit();
}

// The largest 4:3 picture in the middle of an area.
static SDL_Rect letterbox(int width, int height) {
    int picture_width = maxi(4, mini(width, height * 4 / 3));
    int picture_height = picture_width * 3 / 4;
    return (SDL_Rect){(width - picture_width) / 2, (height - picture_height) / 2, picture_width,
                      picture_height};
}

static void move_pointer(Input *input, int x, int y) {
    int width;
    int height;
    SDL_GetWindowSize(display.window, &width, &height);
    SDL_Rect picture = letterbox(width, height);
    input->pointer_x = (float)(x - picture.x) * display.width / picture.w;
    input->pointer_y = (float)(y - picture.y) * display.height / picture.h;
}

static void handle_key(Input *input, const SDL_KeyboardEvent *event) {
    int key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    Modifiers modifiers = input_modifiers(input);
    bool with_control = modifiers & MODIFIER_CONTROL;
    if (down && key == KEY_ENTER && (modifiers & MODIFIER_ALT)) {
        if (!event->repeat) {
            platform_set_full_screen(!platform_is_full_screen());
        }
    } else if (down && input->text.on && with_control &&
               keyboard_shortcut_letter((Key)key) == 'v') {
        char *pasted = SDL_GetClipboardText();
        text_input_add_text(&input->text, pasted);
        SDL_free(pasted);
    } else if (key < KEYBOARD_KEYS) {
        input_key(input, key, down);
        text_input_add_key(&input->text, down ? (Key)key : KEY_NONE, with_control);
    }
}

static void handle_mouse_button(Input *input, const SDL_MouseButtonEvent *event) {
    move_pointer(input, event->x, event->y);
    if (event->button <= SDL_BUTTON_X2) {
        input_key(input, KEY_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT,
                  event->state == SDL_PRESSED);
    }
}

static void handle_event(Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        input->wants_quit = true;
        break;
    case SDL_WINDOWEVENT:
        display.redraw_at = 0;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            input->interruption = PAUSE_REASON_FOCUS;
        }
        break;
    case SDL_KEYMAPCHANGED:
        read_keyboard_layout();
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        // X11 also sends a shortcut's letter as text, with Cmd or on a non-Latin layout.
        if (!(input_modifiers(input) & MODIFIER_CONTROL)) {
            text_input_add_text(&input->text, event->text.text);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_mouse_button(input, &event->button);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(input, event->motion.x, event->motion.y);
        // A window that opens under a still pointer gets one event with no movement.
        input->pointer_moved |= event->motion.xrel != 0 || event->motion.yrel != 0;
        input->mouse_dx += event->motion.xrel;
        input->mouse_dy += event->motion.yrel;
        break;
    case SDL_MOUSEWHEEL:
        input_wheel(input, event->wheel.y);
        break;
    default:
        controllers_handle_event(input, event);
        break;
    }
}

void platform_poll(Input *input) {
    input->mode = display.mode;
    input_begin_frame(input);
    input->text.on = SDL_IsTextInputActive();
    bool audio_device_added = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        audio_device_added |= event.type == SDL_AUDIODEVICEADDED;
        handle_event(input, &event);
    }
    controllers_read_axes(input);
    audio_reconnect(audio_device_added);
    input_end_frame(input, clock_seconds());
    // Capturing or releasing the mouse causes motion that is not the player's.
    if (display.capture_changed) {
        display.capture_changed = input->pointer_moved = false;
        input->mouse_dx = input->mouse_dy = 0;
    }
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

void platform_set_title(const char *title) {
    SDL_SetWindowTitle(display.window, title);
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

void platform_capture_mouse(bool captured) {
    display.mode = captured ? INPUT_GAMEPLAY : INPUT_MENUS;
    // A controller does not count as activity, so the screen saver would start during play.
    (captured ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    if (captured != (bool)SDL_GetRelativeMouseMode()) {
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
        display.capture_changed = true;
    }
}

void platform_set_text_input(bool on) {
    if (on != (bool)SDL_IsTextInputActive()) {
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
    }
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

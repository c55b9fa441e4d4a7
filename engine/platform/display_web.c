// Shows frames in a web page, and takes the page's events that SDL does not. The page is in web/.
#include "platform/display.h"
#include "platform/platform.h"

// Defined in web/wasm_imports.js.
bool page_open(int width, int height);
void page_present(const uint32_t *rgba);
void page_set_gameplay(bool is_gameplay);
void page_set_full_screen(bool full);
bool page_is_full_screen(void);
char *page_read_clipboard(void); // the caller frees the text
void page_write_clipboard(const char *text);
bool page_uses_touch(void);
void page_choose_file(void);
void page_set_unsaved(bool has_unsaved_work);

static struct {
    SDL_Window *window;
    uint32_t *rgba;
    int pixel_count;
} display;

SDL_Window *display_open(const char *title, int width, int height, Error *error) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    if (!page_open(width, height) || SDL_Init(SDL_INIT_VIDEO) != 0) {
        error_set(error, "there is no page to open a window in");
        return NULL;
    }
    display.pixel_count = width * height;
    display.rgba = SDL_calloc((size_t)display.pixel_count, sizeof *display.rgba);
    // SDL takes a resizable window's size from the page.
    display.window = SDL_CreateWindow(title, 0, 0, width, height, SDL_WINDOW_RESIZABLE);
    return display.window;
}

void display_close(void) {
    SDL_free(display.rgba);
    SDL_DestroyWindow(display.window);
}

void display_invalidate(void) {
}

void display_set_gameplay(bool is_gameplay) {
    page_set_gameplay(is_gameplay);
}

// The browser paces the frames, so this does not wait.
void platform_present(const uint16_t *pixels) {
    uint32_t *rgba = display.rgba, changed = 0;
    for (int i = 0, count = display.pixel_count; i < count; i++) {
        uint32_t pixel = pixels[i];
        uint32_t color = (pixel >> 8 & 15) | (pixel & 0xf0) << 4 | (pixel & 15) << 16;
        color = color * 17 | 0xff000000;
        changed |= color ^ rgba[i];
        rgba[i] = color;
    }
    if (changed) {
        page_present(rgba);
    }
}

void platform_set_desktop_name(const char *name) {
    (void)name;
}

void platform_set_icon(void *rgba, int width, int height) {
    (void)rgba, (void)width, (void)height; // the page has its own
}

void platform_set_full_screen(bool full) {
    page_set_full_screen(full);
}

bool platform_is_full_screen(void) {
    return page_is_full_screen();
}

const char *platform_clipboard(Arena *arena) {
    char *text = page_read_clipboard();
    const char *copy = arena_format(arena, "%s", text);
    SDL_free(text);
    return copy;
}

bool platform_set_clipboard(const char *text) {
    page_write_clipboard(text);
    return true;
}

bool platform_idle(double seconds) {
    (void)seconds;
    return true;
}

bool platform_is_browser(void) {
    return true;
}

bool platform_uses_touch(void) {
    return page_uses_touch();
}

void platform_choose_file(void) {
    page_choose_file();
}

bool platform_show_folder(const char *system_path) {
    (void)system_path;
    return false;
}

void platform_set_unsaved(bool has_unsaved_work) {
    page_set_unsaved(has_unsaved_work);
}

const char *platform_download_folder(void) {
    return "Downloads/";
}

// The page calls the rest.

// Takes ownership of the path.
void web_drop_file(char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
}

void web_lose_focus(void) {
    SDL_ResetKeyboard();
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

// Presses or releases the action's key, whichever that is now. Takes ownership of the name.
void web_hold_action(char *name, bool down) {
    Action action = action_named(name);
    const Chord *fixed = action_defaults(action, DEVICE_KEYBOARD);
    Chord chord = *fixed & FIXED ? *fixed : device_at(KEYBOARD_DEVICE)->bindings[action][0];
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down,
                                       .keysym.scancode = (SDL_Scancode)chord_key(chord)}});
    SDL_free(name);
}

// SDL ignores the side buttons in a browser. They are numbered from 0 here.
void web_mouse_button(int side_button, bool down) {
    SDL_MouseButtonEvent event = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = (Uint8)(SDL_BUTTON_X1 + side_button),
                                  .state = down};
    SDL_GetMouseState(&event.x, &event.y);
    SDL_PushEvent(&(SDL_Event){.button = event});
}

// The window's event loop, through SDL: the keyboard, the mouse and dropped files.
#include <SDL.h>

#include "base/maths.h"
#include "os/clock.h"
#include "platform/display.h"
#include "platform/event_handlers.h"
#include "platform/platform.h"

enum { MAX_DROPPED_FILES = 16 }; // in one frame; any more are ignored

static struct {
    SDL_Window *handle;
    int frame_width, frame_height;
    bool capture_changed;
    InputMode mode;
    char *dropped_files[MAX_DROPPED_FILES + 1];
    int dropped_count;
} window;

static Modifiers modifier_of(SDL_Keycode code) {
    if (code == SDLK_LCTRL || code == SDLK_RCTRL || code == SDLK_LGUI || code == SDLK_RGUI) {
        return MODIFIER_CONTROL;
    }
    if (code == SDLK_LSHIFT || code == SDLK_RSHIFT) {
        return MODIFIER_SHIFT;
    }
    return code == SDLK_LALT || code == SDLK_RALT ? MODIFIER_ALT : 0;
}

static void set_key_code(Key key, SDL_Keycode code) {
    device_registry()->key_characters[key] = (uint32_t)code;
    device_registry()->key_modifiers[key] = modifier_of(code);
}

static void read_keyboard_layout(void) {
    for (Key key = KEY_NONE; key < KEYBOARD_KEYS; key++) {
        set_key_code(key, SDL_GetKeyFromScancode((SDL_Scancode)key));
    }
}

static void clear_dropped_files(void) {
    while (window.dropped_count > 0) {
        SDL_free(window.dropped_files[--window.dropped_count]);
        window.dropped_files[window.dropped_count] = NULL;
    }
}

bool platform_open(const char *title, int width, int height, Error *error) {
    window.handle = display_open(title, width, height, error);
    if (!window.handle) {
        platform_close();
        return false;
    }
    window.frame_width = width;
    window.frame_height = height;
    SDL_StopTextInput();
    read_keyboard_layout();
    return true;
}

void platform_close(void) {
    controllers_stop();
    clear_dropped_files();
    display_close();
    SDL_Quit();
}

SDL_Rect letterbox(int width, int height) {
    int picture_width = maxi(4, mini(width, height * 4 / 3));
    int picture_height = picture_width * 3 / 4;
    return (SDL_Rect){(width - picture_width) / 2, (height - picture_height) / 2, picture_width,
                      picture_height};
}

static void move_pointer(Input *input, int x, int y) {
    int width;
    int height;
    SDL_GetWindowSize(window.handle, &width, &height);
    SDL_Rect picture = letterbox(width, height);
    input->pointer_x = (float)(x - picture.x) * window.frame_width / picture.w;
    input->pointer_y = (float)(y - picture.y) * window.frame_height / picture.h;
}

static void handle_key(Input *input, const SDL_KeyboardEvent *event) {
    int key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    if (key < KEYBOARD_KEYS && event->keysym.sym != SDLK_UNKNOWN) {
        set_key_code((Key)key, event->keysym.sym); // a browser tells its layout only key by key
    }
    Modifiers modifiers = input_modifiers(input);
    bool with_control = modifiers & MODIFIER_CONTROL;
    if (down && key == KEY_ENTER && (modifiers & MODIFIER_ALT)) {
        if (!event->repeat) {
            platform_set_full_screen(!platform_is_full_screen());
        }
    } else if (down && input->text.on && with_control &&
               keyboard_shortcut_letter((Key)key) == 'v') {
        Arena scratch = {0};
        text_input_add_text(&input->text, platform_clipboard(&scratch));
        arena_free(&scratch);
    } else if (key < KEYBOARD_KEYS) {
        // The Enter that opened a text field must not close it by repeating.
        bool is_stroke = down && !(event->repeat && (key == KEY_ENTER || key == KEY_PAD_ENTER));
        input_key(input, key, down);
        text_input_add_key(&input->text, is_stroke ? (Key)key : KEY_NONE, with_control);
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
        display_invalidate();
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
    case SDL_DROPFILE:
        if (window.dropped_count < MAX_DROPPED_FILES) {
            window.dropped_files[window.dropped_count++] = event->drop.file;
        } else {
            SDL_free(event->drop.file);
        }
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
    input->mode = window.mode;
    input_begin_frame(input);
    clear_dropped_files();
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
    if (window.capture_changed) {
        window.capture_changed = input->pointer_moved = false;
        input->mouse_dx = input->mouse_dy = 0;
    }
}

const char *const *platform_dropped_files(void) {
    return (const char *const *)window.dropped_files;
}

void platform_set_title(const char *title) {
    SDL_SetWindowTitle(window.handle, title);
}

void platform_capture_mouse(bool captured) {
    window.mode = captured ? INPUT_GAMEPLAY : INPUT_MENUS;
    display_set_gameplay(captured);
    if (captured != (bool)SDL_GetRelativeMouseMode()) {
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
        window.capture_changed = true;
    }
}

void platform_set_text_input(bool on) {
    if (on != (bool)SDL_IsTextInputActive()) {
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

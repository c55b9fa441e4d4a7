#include "input/text_input.h"

#include <string.h>

#include "base/text.h"
#include "input/device_registry.h"

const char *const EDITING_KEY_NAMES[EDIT_COUNT] = {[EDIT_DELETE_WORD] = "delete_word",
                                                   [EDIT_DELETE_LINE] = "delete_line",
                                                   [EDIT_ENTER] = "enter",
                                                   [EDIT_TAB] = "tab",
                                                   [EDIT_BACKSPACE] = "backspace",
                                                   [EDIT_DELETE] = "delete",
                                                   [EDIT_LEFT] = "left",
                                                   [EDIT_RIGHT] = "right",
                                                   [EDIT_HOME] = "home",
                                                   [EDIT_END] = "end",
                                                   [EDIT_UP] = "up",
                                                   [EDIT_DOWN] = "down",
                                                   [EDIT_PAGE_UP] = "page_up",
                                                   [EDIT_PAGE_DOWN] = "page_down"};

static const char CODES[KEY_MOUSE_LEFT] = {[KEY_ENTER] = EDIT_ENTER,
                                           [KEY_PAD_ENTER] = EDIT_ENTER,
                                           [KEY_TAB] = EDIT_TAB,
                                           [KEY_BACKSPACE] = EDIT_BACKSPACE,
                                           [KEY_DELETE] = EDIT_DELETE,
                                           [KEY_LEFT] = EDIT_LEFT,
                                           [KEY_RIGHT] = EDIT_RIGHT,
                                           [KEY_HOME] = EDIT_HOME,
                                           [KEY_END] = EDIT_END,
                                           [KEY_UP] = EDIT_UP,
                                           [KEY_DOWN] = EDIT_DOWN,
                                           [KEY_PAGE_UP] = EDIT_PAGE_UP,
                                           [KEY_PAGE_DOWN] = EDIT_PAGE_DOWN};

static char code_with_control(Key key) {
    char cap = keyboard_shortcut_letter(key);
    if (cap == 'w' || key == KEY_BACKSPACE) {
        return EDIT_DELETE_WORD;
    }
    return (char)(cap == 'u'   ? EDIT_DELETE_LINE
                  : cap == 'a' ? EDIT_HOME
                  : cap == 'e' ? EDIT_END
                               : CODES[key]);
}

bool text_input_uses_key(const TextInput *input, Key key) {
    bool is_function_key = key >= KEY_F1 && key <= KEY_F12;
    return input->on && key < KEY_MOUSE_LEFT && !is_function_key && key != KEY_ESCAPE;
}

void text_input_add_text(TextInput *input, const char *text) {
    char *end = strchr(input->typed, '\0');
    text_copy(end, (size_t)(input->typed + sizeof input->typed - end), text);
    for (; *end; end++) {
        *end = (unsigned char)*end < ' ' && *end != '\n' ? (char)' ' : *end;
    }
}

void text_input_add_key(TextInput *input, Key key, bool with_control) {
    size_t used = strlen(input->typed);
    if (text_input_uses_key(input, key) && used + 1 < sizeof input->typed) {
        input->typed[used] = with_control ? code_with_control(key) : CODES[key];
        input->typed[used + 1] = '\0';
    }
}

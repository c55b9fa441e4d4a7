#include "input/text_input.h"

#include <string.h>

#include "base/text.h"
#include "input/device_registry.h"

static const char EDITING_KEYS[KEYBOARD_KEYS] = {
    [KEY_ENTER] = EDIT_ENTER,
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
    [KEY_PAGE_DOWN] = EDIT_PAGE_DOWN,
};

static char editing_key_with_control(Key key) {
    static const char BY_LETTER['z' + 1] = {
        ['w'] = EDIT_DELETE_WORD, ['u'] = EDIT_DELETE_LINE, ['a'] = EDIT_HOME, ['e'] = EDIT_END};
    char shortcut = key == KEY_BACKSPACE ? (char)EDIT_DELETE_WORD
                                         : BY_LETTER[(int)keyboard_shortcut_letter(key)];
    return (char)(shortcut ? shortcut : EDITING_KEYS[key]);
}

bool text_input_uses_key(const TextInput *input, Key key) {
    bool is_function_key = key >= KEY_F1 && key <= KEY_F12;
    return input->on && key < KEYBOARD_KEYS && !is_function_key && key != KEY_ESCAPE;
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
        input->typed[used] = with_control ? editing_key_with_control(key) : EDITING_KEYS[key];
        input->typed[used + 1] = '\0';
    }
}

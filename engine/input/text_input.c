// Collects the text and editing keys that the player types during one frame.
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "input/input.h"

// An editing key is stored in the text as a control code: FIRST_CODE plus its index here.
enum { FIRST_CODE = '\n' + 1 };
static const struct {
    const char *name;
    Key key;
    char control_letter; // Ctrl with this letter does the same
} EDITING_KEYS[] = {
    {"enter", KEY_ENTER, 0},         {"enter", KEY_PAD_ENTER, 0}, {"tab", KEY_TAB, 0},
    {"backspace", KEY_BACKSPACE, 0}, {"delete", KEY_DELETE, 0},   {"delete_word", KEY_NONE, 'w'},
    {"delete_line", KEY_NONE, 'u'},  {"left", KEY_LEFT, 0},       {"right", KEY_RIGHT, 0},
    {"home", KEY_HOME, 'a'},         {"end", KEY_END, 'e'},       {"up", KEY_UP, 0},
    {"down", KEY_DOWN, 0},           {"page_up", KEY_PAGE_UP, 0}, {"page_down", KEY_PAGE_DOWN, 0},
};
_Static_assert(FIRST_CODE + COUNT_OF(EDITING_KEYS) <= ' ', "the codes are not printable");

const char *text_input_key_name(uint32_t character) {
    bool is_key = character >= FIRST_CODE && character < FIRST_CODE + COUNT_OF(EDITING_KEYS);
    return is_key ? EDITING_KEYS[character - FIRST_CODE].name : NULL;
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
    if (key == KEY_NONE || !text_input_uses_key(input, key) || used + 1 >= sizeof input->typed) {
        return;
    }
    // Ctrl+Backspace is the same as Ctrl+W.
    int letter = !with_control ? 0 : key == KEY_BACKSPACE ? 'w' : keyboard_shortcut_letter(key);
    for (int i = 0; i < COUNT_OF(EDITING_KEYS); i++) {
        if (letter ? letter == EDITING_KEYS[i].control_letter : key == EDITING_KEYS[i].key) {
            input->typed[used] = (char)(FIRST_CODE + i);
            input->typed[used + 1] = '\0';
        }
    }
}

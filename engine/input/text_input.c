#include "input/text_input.h"

#include <string.h>

#include "base/text.h"
#include "input/device_registry.h"

const char *const EDITING_KEY_NAMES[EDIT_COUNT] = {[EDIT_RUB_OUT_WORD] = "rub_out_word",
                                                   [EDIT_RUB_OUT_LINE] = "rub_out_line",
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
    char cap = rig_shortcut_letter(key);
    if (cap == 'w' || key == KEY_BACKSPACE) {
        return EDIT_RUB_OUT_WORD;
    }
    return (char)(cap == 'u'   ? EDIT_RUB_OUT_LINE
                  : cap == 'a' ? EDIT_HOME
                  : cap == 'e' ? EDIT_END
                               : CODES[key]);
}

bool typing_takes(const Typing *typing, Key key) {
    bool is_function_key = key >= KEY_F1 && key <= KEY_F12;
    return typing->on && key < KEY_MOUSE_LEFT && !is_function_key && key != KEY_ESCAPE;
}

void typing_add_text(Typing *typing, const char *text) {
    char *end = strchr(typing->typed, '\0');
    text_copy(end, (size_t)(typing->typed + sizeof typing->typed - end), text);
    for (; *end; end++) {
        *end = (unsigned char)*end < ' ' && *end != '\n' ? (char)' ' : *end;
    }
}

void typing_add_key(Typing *typing, Key key, bool with_control) {
    size_t used = strlen(typing->typed);
    if (typing_takes(typing, key) && used + 1 < sizeof typing->typed) {
        typing->typed[used] = with_control ? code_with_control(key) : CODES[key];
        typing->typed[used + 1] = '\0';
    }
}

#include "input/typing.h"

#include <string.h>

#include "base/text.h"

const char *const EDITING_KEY_NAMES[EDIT_COUNT] = {
    [EDIT_ENTER] = "enter",   [EDIT_TAB] = "tab",         [EDIT_BACKSPACE] = "backspace",
    [EDIT_DELETE] = "delete", [EDIT_LEFT] = "left",       [EDIT_RIGHT] = "right",
    [EDIT_HOME] = "home",     [EDIT_END] = "end",         [EDIT_UP] = "up",
    [EDIT_DOWN] = "down",     [EDIT_PAGE_UP] = "page_up", [EDIT_PAGE_DOWN] = "page_down"};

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

bool typing_takes(const Typing *typing, Key key) {
    bool is_function_key = key >= KEY_F1 && key <= KEY_F12;
    return typing->on && key < KEY_MOUSE_LEFT && !is_function_key && key != KEY_ESCAPE;
}

void typing_add_text(Typing *typing, const char *text) {
    char *end = strchr(typing->typed, '\0');
    text_copy(end, (size_t)(typing->typed + sizeof typing->typed - end), text);
    for (; *end; end++) {
        *end = (unsigned char)*end < ' ' ? (char)' ' : *end;
    }
}

void typing_add_key(Typing *typing, Key key) {
    size_t used = strlen(typing->typed);
    if (typing_takes(typing, key) && used + 1 < sizeof typing->typed) {
        typing->typed[used] = CODES[key];
        typing->typed[used + 1] = '\0';
    }
}

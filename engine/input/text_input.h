// Collects the text and editing keys that the player types during one frame.
#pragma once

#include "input/keys.h"

typedef enum EditingKey {
    EDIT_ENTER = '\n' + 1,
    EDIT_TAB,
    EDIT_BACKSPACE,
    EDIT_DELETE_WORD,
    EDIT_DELETE_LINE,
    EDIT_DELETE,
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_HOME,
    EDIT_END,
    EDIT_UP,
    EDIT_DOWN,
    EDIT_PAGE_UP,
    EDIT_PAGE_DOWN,
    EDIT_COUNT
} EditingKey;

typedef struct TextInput {
    bool on;
    char typed[8192]; // UTF-8, with each EditingKey as a control code
} TextInput;

// Whether typing is on and uses this key, which then triggers no action.
bool text_input_uses_key(const TextInput *input, Key key);

// Whatever does not fit is dropped. Control characters in `text`, except '\n', become spaces.
void text_input_add_text(TextInput *input, const char *text);
void text_input_add_key(TextInput *input, Key key, bool with_control);

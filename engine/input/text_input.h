// What has been typed in one frame, in order: text as UTF-8, and editing keys as control codes.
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

// As scripts spell them.
extern const char *const EDITING_KEY_NAMES[EDIT_COUNT];

typedef struct TextInput {
    bool on;
    char typed[8192];
} TextInput;

// Whether a key of the keyboard is for typing with, and so asks for no action meanwhile.
bool text_input_uses_key(const TextInput *input, Key key);

// What there is no room for is dropped. Control characters in the text, but for '\n', become
// spaces.
void text_input_add_text(TextInput *input, const char *text);
void text_input_add_key(TextInput *input, Key key, bool with_control);

#include "input/input.h"

void input_begin_frame(Input *input) {
    input->press_count = 0;
    input->mouse_dx = input->mouse_dy = input->wheel = 0;
    input->pointer_moved = input->focus_lost = false;
}

void input_key(Input *input, int key, bool down) {
    if (key <= KEY_NONE || key >= KEY_COUNT) {
        return;
    }
    if (down && !input->held[key] && input->press_count < INPUT_MOST_PRESSES) {
        input->presses[input->press_count++] = (Key)key;
    }
    input->held[key] = down;
}

bool input_key_means(Key key, Action action) {
    for (int i = 0; i < BINDING_MOST_KEYS; i++) {
        if (BINDINGS[action].keys[i] == key) {
            return true;
        }
    }
    return false;
}

bool input_held(const Input *input, Action action) {
    for (int i = 0; i < BINDING_MOST_KEYS; i++) {
        if (input->held[BINDINGS[action].keys[i]]) {
            return true;
        }
    }
    return false;
}

bool input_pressed(const Input *input, Action action) {
    for (int i = 0; i < input->press_count; i++) {
        if (input_key_means(input->presses[i], action)) {
            return true;
        }
    }
    return false;
}

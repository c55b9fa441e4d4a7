// The state of the keyboard and mouse, as the platform reports it frame by frame.
#pragma once

#include <stdbool.h>

#include "input/actions.h"

enum { INPUT_MOST_PRESSES = 32 };

typedef struct Input {
    bool held[KEY_COUNT];

    // What happened during this frame. Presses are kept in order, since a press and its release,
    // or several presses, can fall between two frames.
    Key presses[INPUT_MOST_PRESSES];
    int press_count;
    float mouse_dx, mouse_dy, wheel;
    bool pointer_moved, focus_lost;

    float pointer_x, pointer_y; // in canvas pixels
    bool wants_quit;
} Input;

void input_begin_frame(Input *input);
void input_key(Input *input, int key, bool down);

bool input_key_means(Key key, Action action);
bool input_held(const Input *input, Action action);
bool input_pressed(const Input *input, Action action);

// The state of every device, as the platform reports it frame by frame, and what it asks for.
#pragma once

#include "input/device_registry.h"
#include "input/text_input.h"

enum { INPUT_MAX_PRESSES = 32 };

typedef enum InputMode {
    INPUT_PLAIN,  // every key means all that it is bound to
    INPUT_MENUS,  // and the key that leaves them does nothing in the flight that follows
    INPUT_FLIGHT, // nothing repeats, and nothing means `back`
} InputMode;

typedef enum Interruption {
    INTERRUPTION_NONE,
    INTERRUPTION_FOCUS,
    INTERRUPTION_CONTROLLER
} Interruption;

typedef struct Press {
    int device;
    Key key;
    bool shifted; // by the shift action
    Modifiers modifiers;
    ActionSet actions;
} Press;

typedef struct KeyState {
    bool down;
    bool rested;    // an axis counts only once it has been seen where this way of it rests
    ActionSet asks; // settled when it goes down, so letting go of shift changes nothing
    bool has_acted; // a modifier key that has served an action is no modifier until it is released
} KeyState;

typedef struct DeviceState {
    KeyState keys[KEY_COUNT];
    float axes[MAX_AXES];
    bool reported[MAX_AXES];
} DeviceState;

typedef struct Input {
    DeviceState devices[MAX_DEVICES]; // in the rig's order
    InputMode mode;

    // While a binding is chosen, presses ask for nothing. That must be asked for again every frame,
    // so that no mishap on a screen can leave the keys dead.
    bool muted, mute_next_frame;

    // What happened during this frame. Presses are kept in order, since a press and its release,
    // or several presses, can fall between two frames.
    Press presses[INPUT_MAX_PRESSES];
    int press_count;
    float mouse_dx, mouse_dy, wheel;
    bool pointer_moved;
    Interruption interruption;
    TextInput text;

    Press repeating;
    double next_repeat; // 0 until the press has been timed

    float pointer_x, pointer_y; // in canvas pixels
    bool wants_quit;
} Input;

// For the platform. Axes run from -1 to 1.
void input_begin_frame(Input *input);
void input_key(Input *input, int key, bool down); // on the keyboard or mouse
void input_wheel(Input *input, int notches);
void input_device_key(Input *input, int device, Key key, bool down);
void input_device_axis(Input *input, int device, int axis, float position);
void input_unplug(Input *input, int device);
void input_end_frame(Input *input, double now);

// A switch that was already on when its device was plugged in has not been pressed.
void input_set_already_down(Input *input, int device, Key key);

// The modifiers that a shortcut would have now. A key that is held for an action, such as the left
// Shift for the burner, is not among them. Nor is Ctrl with Alt, which some layouts type with.
Modifiers input_modifiers(const Input *input);

bool input_held(const Input *input, Action action);
bool input_pressed(const Input *input, Action action);

// How much of a graded action the axes ask for, from 0 to 1.
float input_pressure(const Input *input, Action action);

// Where a device's throttle lever is, from 0 to 1. False if it has none.
bool input_lever(const Input *input, int device, float *setting);

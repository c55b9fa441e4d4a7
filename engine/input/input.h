// The state of every key and axis, and the actions that they trigger, frame by frame.
#pragma once

#include "input/device_registry.h"

enum { INPUT_MAX_PRESSES = 32 }; // in one frame; later presses are dropped

typedef enum InputMode {
    INPUT_PLAIN,    // a key triggers everything that it is bound to
    INPUT_MENUS,    // the key that leaves a menu does nothing in the gameplay that follows
    INPUT_GAMEPLAY, // nothing auto-repeats, and no key triggers "back"
} InputMode;

// A reason to pause the game.
typedef enum PauseReason {
    PAUSE_REASON_NONE,
    PAUSE_REASON_FOCUS,     // the window lost the focus
    PAUSE_REASON_CONTROLLER // a controller was unplugged
} PauseReason;

typedef struct Press {
    int device;
    Key key;
    bool shifted; // the shift action was held
    Modifiers modifiers;
    ActionSet actions;
} Press;

typedef struct KeyState {
    bool down;
    bool seen_at_rest;   // an axis is ignored until then, in case it was plugged in while pushed
    bool used_by_action; // such a key does not count as a modifier until it is released
    ActionSet actions;   // decided when the key goes down, so releasing shift changes nothing
} KeyState;

typedef struct DeviceState {
    KeyState keys[KEY_COUNT];
    float axes[MAX_AXES];
    bool axis_reported[MAX_AXES];
} DeviceState;

typedef struct TextInput {
    bool on;
    char typed[8192]; // this frame's, in UTF-8, with editing keys as control codes
} TextInput;

typedef struct Input {
    DeviceState devices[MAX_DEVICES]; // indexed as in the DeviceRegistry
    InputMode mode;

    // While the player chooses a binding, presses trigger no actions. The screen must renew its
    // request every frame, so that an error in the screen cannot leave the keys dead.
    bool muted, mute_next_frame;

    // This frame's events. Presses are queued because a key can go down and up between two frames.
    Press presses[INPUT_MAX_PRESSES];
    int press_count;
    float mouse_dx, mouse_dy, wheel;
    bool pointer_moved;
    PauseReason interruption;
    TextInput text;

    Press repeating;
    double next_repeat; // seconds; 0 until the end of the frame with the first press

    float pointer_x, pointer_y; // canvas pixels
    bool wants_quit;
} Input;

// The platform calls these. Axes run from -1 to 1, and `now` is in seconds.
void input_begin_frame(Input *input);
void input_key(Input *input, int key, bool down); // on the keyboard or mouse
void input_wheel(Input *input, int notches);
void input_device_key(Input *input, int device, Key key, bool down);
void input_device_axis(Input *input, int device, int axis, float position);
void input_unplug(Input *input, int device);
void input_end_frame(Input *input, double now);

// Makes this frame's presses do nothing more, even while their keys stay down.
void input_discard_presses(Input *input);

// For a switch that is already on when its device is plugged in. This does not count as a press.
void input_set_already_down(Input *input, int device, Key key);

// The modifiers that a shortcut would have now. A Shift, Ctrl or Alt that is held for an action is
// left out. So is Ctrl while Alt is down, because some layouts type characters that way.
Modifiers input_modifiers(const Input *input);

// An axis never holds or presses an ACTION_ANALOG action. Use input_axis_amount for those.
ActionSet input_held_actions(const Input *input);
bool input_held(const Input *input, const char *action);
bool input_any_held(const Input *input, ActionFlags flags);
bool input_pressed(const Input *input, const char *action); // during this frame

// How far the axes bound to an action are pushed, from 0 to 1.
float input_axis_amount(const Input *input, Action action);

// Gets the position of an ACTION_LEVER action on one device, from 0 to 1. Returns false if the
// device has no axis bound to the action, or the axis has not reported yet.
bool input_lever(const Input *input, int device, Action action, float *position);

// Whatever does not fit is dropped. Control characters in `text`, except '\n', become spaces.
void text_input_add_text(TextInput *input, const char *text);
void text_input_add_key(TextInput *input, Key key, bool with_control);

// Whether typing is on and uses this key, which then triggers no action.
bool text_input_uses_key(const TextInput *input, Key key);

// The editing key that a typed character stands for, or NULL if the character is text.
const char *text_input_key_name(uint32_t character);

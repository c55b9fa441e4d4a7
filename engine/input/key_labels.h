// What keys and axes are called. A name is stored in controls.json and must never change. A label
// is shown to the player.
#pragma once

#include <stddef.h>

#include "input/device.h"

typedef struct KeyLabel {
    char text[40];
} KeyLabel;

KeyLabel label_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef struct KeyNameAndLabel {
    KeyLabel name, label;
} KeyNameAndLabel;

// Keyboard labels are those of the US layout. Both strings are empty for a key that this kind of
// device cannot have.
KeyNameAndLabel key_names_of_key(const Device *device, Key key);
KeyNameAndLabel key_names_of_axis(const Device *device, int axis);

// A chord is written as "x" or "shift+x". Reading an unknown name gives KEY_NONE.
KeyLabel key_names_write_chord(const Device *device, Chord chord);
Chord key_names_read_chord(const Device *device, const char *name);

// These labels follow the player's keyboard layout and bindings.
KeyLabel label_of_key(const Device *device, Key key);
KeyLabel label_of_chord(const Device *device, Chord chord); // such as "LB+X"

// Labels the action's first binding, preferring the device that was used last. Gives "(unbound)" if
// no connected device can trigger the action.
KeyLabel label_of_action(Action action);

typedef enum SteeringDevice {
    STEERING_KEYS,
    STEERING_MOUSE,
    STEERING_CONTROLLER,
    STEERING_DEVICE_COUNT
} SteeringDevice;
extern const char *const STEERING_DEVICE_NAMES[];

// Copies what is for this device. Text after {device:NAME} is only for that one, up to the next
// such tag or {device:any}. `to` needs as much room as `text`.
void key_labels_for_device(char *to, const char *text, SteeringDevice device);

// Copies what is for the device in use, replacing each {key:ACTION} with that action's label. An
// unknown placeholder is copied as it is. The copy is cut to fit `size`, and is at most
// KEY_EXPANSION_FACTOR times as long.
enum { KEY_EXPANSION_FACTOR = sizeof(KeyLabel) / (sizeof "{key:x}" - 1) + 1 };
void key_labels_expand(char *to, size_t size, const char *text);

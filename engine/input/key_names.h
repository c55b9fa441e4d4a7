// What keys and axes are called. The name is stored in controls.json and must never change. The
// label is shown to the player.
#pragma once

#include "input/device.h"

typedef struct KeyLabel {
    char text[40];
} KeyLabel;

KeyLabel label_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef struct KeyNames {
    KeyLabel name, label;
} KeyNames;

// Keyboard labels are those of the US layout; key_labels.h follows the player's layout. Both
// strings are empty for a key that this kind of device cannot have.
KeyNames key_names_of_key(const Device *device, Key key);
KeyNames key_names_of_axis(const Device *device, int axis);

// A chord is written as "x" or "shift+x". Reading an unknown name gives KEY_NONE.
KeyLabel key_names_write_chord(const Device *device, Chord chord);
Chord key_names_read_chord(const Device *device, const char *name);

// What keys are called: a name for files, which never changes, and a label for the player.
#pragma once

#include "input/device.h"

typedef struct KeyLabel {
    char text[40];
} KeyLabel;

KeyLabel label_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef struct KeyNames {
    KeyLabel name, label;
} KeyNames;

// The keyboard's labels here are those of a US layout. The name is empty for a key that such a
// device cannot have.
KeyNames key_names_of_key(const Device *device, Key key);
KeyNames key_names_of_axis(const Device *device, int axis);

// "x", or "shift+x". Reading gives KEY_NONE for a name that is not known.
KeyLabel key_names_write_chord(const Device *device, Chord chord);
Chord key_names_read_chord(const Device *device, const char *name);

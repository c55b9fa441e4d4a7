// What keys are called: a name for files, which never changes, and a label for the player.
#pragma once

#include "input/device.h"

typedef struct Label {
    char text[40];
} Label;

Label label_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef struct Naming {
    Label name, label;
} Naming;

// The keyboard's labels here are those of a US layout. The name is empty for a key that such a
// device cannot have.
Naming key_names_of_key(const Device *device, Key key);
Naming key_names_of_axis(const Device *device, int axis);

// "x", or "shift+x". Reading gives KEY_NONE for a name that is not known.
Label key_names_write_chord(const Device *device, Chord chord);
Chord key_names_read_chord(const Device *device, const char *name);

// The labels that tell the player what to press, given the current bindings and keyboard layout.
#pragma once

#include <stddef.h>

#include "input/key_names.h"

KeyLabel label_of_key(const Device *device, Key key);

// For a chord as it is bound, such as "LB+X".
KeyLabel label_of_chord(const Device *device, Chord chord);

// Labels the action's first binding, preferring the device that was used last. Gives "(unbound)" if
// no connected device can trigger the action.
KeyLabel label_of_action(Action action);

// Copies `text`, replacing each {key:ACTION} with that action's label. An unknown placeholder is
// copied as it is. The copy is cut to fit `size`, and is at most KEY_EXPANSION_FACTOR times as
// long.
enum { KEY_EXPANSION_FACTOR = sizeof(KeyLabel) / (sizeof "{key:x}" - 1) + 1 };
void key_labels_expand(char *to, size_t size, const char *text);

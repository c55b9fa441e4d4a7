// What to tell the player to press, given the rig as it is now.
#pragma once

#include "input/key_names.h"

// As it reads on the keyboard layout in use.
KeyLabel label_of_key(const Device *device, Key key);

// Of a bound chord: "LB+X".
KeyLabel label_of_chord(const Device *device, Chord chord);

// Of its first binding, on the device last used if it has one there.
KeyLabel label_of_action(Action action);

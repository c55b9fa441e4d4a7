// What each kind of device does before the player has changed anything.
#pragma once

#include "input/device.h"

// These cannot be changed, so that there is always a way to pause and to work the menus.
extern const Bindings FIXED_BINDINGS[DEVICE_KIND_COUNT];

// Gives a device the bindings and tunings that suit its kind and shape.
void defaults_apply(Device *device);

// A three-axis stick's third axis is a lever, or a twist if a throttle unit is plugged in. These
// are the actions that follow that guess, because the player has not bound them.
ActionSet defaults_guessed_actions(const Device *device);
void defaults_guess_third_axis(Device *device);

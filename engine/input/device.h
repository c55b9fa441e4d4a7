// One thing that the player holds, and what its keys are bound to.
#pragma once

#include "input/actions.h"
#include "input/device_identity.h"
#include "input/keys.h"

enum { MAX_CHORDS = 3 }; // for one action on one device

// Each action's chords come first in its row, and KEY_NONE fills the rest.
typedef Chord Bindings[ACTION_COUNT][MAX_CHORDS];

typedef struct AxisSettings {
    bool invert;
    float dead_zone;   // the share of its travel that does nothing
    float sensitivity; // the slope of its response as it leaves the dead zone
} AxisSettings;

typedef struct DeviceLayout {
    int axes, buttons, hats;
    uint32_t off_centre; // a bit for each axis that was far from its middle when plugged in
    bool playstation;    // a gamepad whose buttons have shapes for letters
} DeviceLayout;

typedef struct Device {
    DeviceIdentity identity; // that its controls are saved under
    DeviceIdentity reported; // by the device that has them, or last had them
    DeviceKind kind;
    DeviceKind guessed_kind; // the player may know better
    DeviceLayout layout;
    bool connected;
    bool customised;      // so it is remembered while unplugged
    bool beside_throttle; // a throttle unit is plugged in
    Bindings bindings;
    ActionSet rebound; // the actions whose bindings the player has set
    AxisSettings axis_settings[MAX_AXES];
    bool mouse_steers; // the keyboard's only, whose two axes are the mouse's
} Device;

// The key that must really be pressed for a bound one, since its axis may be inverted.
Key device_real_key(const Device *device, Key key);

// What a key does whatever is bound to it.
ActionSet device_fixed_actions(const Device *device, Key key);

// All that a press asks for. A key with no shifted binding keeps its plain one.
ActionSet device_meaning(const Device *device, Key key, bool shifted);

// How hard one way of an axis is pressed, from 0 to 1, when the axis is at -1 to 1.
float device_pressure(const Device *device, Key key, float position);

// Where an axis is when this way of it is not pressed at all.
float device_resting_position(Key key);

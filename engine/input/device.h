// One input device, with its bindings and axis settings.
#pragma once

#include "input/actions.h"

// Recognises a device from one run to the next.
typedef struct DeviceIdentity {
    char guid[33], name[128], serial[64];
    int instance; // counts from 1 among devices whose other fields are equal
} DeviceIdentity;

typedef struct DeviceLayout {
    int axes, buttons, hats;
    uint32_t off_centre; // a bit for each axis that was far from its centre when plugged in
    bool playstation;    // the buttons are labelled with shapes
} DeviceLayout;

typedef struct AxisSettings {
    bool invert;
    float dead_zone;   // the fraction of the travel that does nothing
    float sensitivity; // the slope of the response at the edge of the dead zone
} AxisSettings;

typedef struct Device {
    DeviceIdentity identity; // the settings are saved under this
    DeviceIdentity reported; // by the hardware that uses these settings, or last used them
    DeviceKind kind;
    DeviceKind detected_kind; // differs from `kind` if the player has corrected it
    DeviceLayout layout;
    bool connected;
    bool customised;        // the settings are saved, and kept while the device is unplugged
    bool has_throttle_unit; // a separate throttle is plugged in
    bool mouse_steers;      // for the keyboard only, whose two axes are the mouse's
    Chord bindings[MAX_ACTIONS][MAX_CHORDS]; // padded with KEY_NONE; never FIXED
    ActionSet rebound;                       // the actions that the player has bound
    AxisSettings axis_settings[MAX_AXES];
} Device;

// Gives the device the default bindings and axis settings for its kind and layout.
void device_reset(Device *device);

// A three-axis stick's third axis is taken for a lever, or for a twist while a separate throttle is
// plugged in. An action follows that guess until the player binds it.
bool device_binding_is_guessed(const Device *device, Action action);
void device_update_guessed_bindings(Device *device);

// Converts between a bound key and the key that is physically pressed. These differ on an inverted
// axis.
Key device_apply_invert(const Device *device, Key key);

// The actions that have a FIXED binding to this physical key.
ActionSet device_fixed_actions(const Device *device, Key key);

// Every action that a press of this physical key triggers. A key with no SHIFTED binding keeps its
// plain bindings while shifted.
ActionSet device_actions(const Device *device, Key key, bool shifted);

// How far an axis at `position` (-1 to 1) is pushed in the key's direction, from 0 to 1.
float device_axis_amount(const Device *device, Key key, float position);

// The rig, for the screen that changes it and the file that keeps it. Devices and axes count
// from 1.
// `device` is a Device's id. A chord is the name of a key, such as "space", "button_3" or
// "axis_2_plus", with "shift+" before it if the shift action must be held.
#include <string.h>

#include "base/text.h"
#include "input/default_bindings.h"
#include "input/key_labels.h"
#include "input/mouse_stick.h"
#include "lua/bindings.h"
#include "lua/marshal.h"
#include "lua/modules.h"

static const char *const KINDS[DEVICE_KIND_COUNT + 1] = {"keyboard", "gamepad", "stick", "throttle",
                                                         "other"};

static Input *input_of(lua_State *L) {
    return bindings_screens(L)->input;
}

static void set_hundredths(lua_State *L, const char *field, float number) {
    marshal_set_number(L, field, round(number * 100.0) / 100);
}

static void append(lua_State *L) {
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

// The device is always the first argument.
static Device *check_device(lua_State *L) {
    return device_at(marshal_index(L, 1, device_registry()->count));
}

static Action check_action(lua_State *L, int argument) {
    return (Action)luaL_checkoption(L, argument, NULL, ACTION_NAMES);
}

static Chord check_chord(lua_State *L, int argument) {
    Chord chord = key_names_read_chord(check_device(L), luaL_checkstring(L, argument));
    luaL_argcheck(L, chord != KEY_NONE, argument, "the device has no such key");
    return chord;
}

/// @alias DeviceKind "keyboard"|"gamepad"|"stick"|"throttle"|"other"

/// @class Device
/// @field id integer its place in controls.devices(), where the keyboard and mouse come first
/// @field kind DeviceKind
/// @field name string
/// @field guid string
/// @field serial string
/// @field twin integer from 1, among devices that are alike in all else
/// @field axes integer
/// @field hats integer
/// @field connected boolean
/// @field customised boolean
/// @field in_use boolean it was the last to be pressed
/// @field mouse_steers boolean

/// @class AxisSettings
/// @field invert boolean
/// @field dead_zone number
/// @field sensitivity number

/// @class Axis: AxisSettings
/// @field name string with "_plus", "_minus", "_rising" or "_falling" after it, it names a key
/// @field label string
/// @field position? number from -1 to 1, before its tuning, once it has reported

/// @class KeyPress
/// @field device integer
/// @field key string
/// @field shifted boolean

/// @return table<string, "flight"|"road"|"editor"|"menus"|"everywhere"> scopes where each action
/// works
static int controls_actions(lua_State *L) {
    lua_newtable(L);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        ActionSet bit = ACTION_BIT(action);
        marshal_set_text(L, ACTION_NAMES[action],
                         bit & FLIGHT_ACTIONS   ? "flight"
                         : bit & EDITOR_ACTIONS ? "editor"
                         : bit & ROAD_ACTIONS   ? "road"
                         : bit & MENU_ACTIONS   ? "menus"
                                                : "everywhere");
    }
    return 1;
}

/// @return Device[] devices plugged in, remembered, or seen since the game started
static int controls_devices(lua_State *L) {
    const DeviceRegistry *registry = device_registry();
    lua_newtable(L);
    for (int i = 0; i < registry->count; i++) {
        const Device *device = &registry->devices[i];
        lua_newtable(L);
        marshal_set_integer(L, "id", i + 1);
        marshal_set_text(L, "kind", KINDS[device->kind]);
        marshal_set_text(L, "name", device->identity.name);
        marshal_set_text(L, "guid", device->identity.guid);
        marshal_set_text(L, "serial", device->identity.serial);
        marshal_set_integer(L, "twin", device->identity.twin);
        marshal_set_integer(L, "axes", device->layout.axes);
        marshal_set_integer(L, "hats", device->layout.hats);
        marshal_set_boolean(L, "connected", device->connected);
        marshal_set_boolean(L, "customised", device->customised);
        marshal_set_boolean(L, "in_use", i == registry->last_used);
        marshal_set_boolean(L, "mouse_steers", device->mouse_steers);
        append(L);
    }
    return 1;
}

/// Finds a device, or adds it unplugged with its defaults.
/// @param kind DeviceKind
/// @param name string
/// @param guid string
/// @param serial string
/// @param twin integer
/// @param axes integer
/// @return integer? device nil if there is no room
static int controls_remember(lua_State *L) {
    DeviceIdentity identity = {.twin = marshal_int(L, 5)};
    text_copy(identity.name, sizeof identity.name, luaL_checkstring(L, 2));
    text_copy(identity.guid, sizeof identity.guid, luaL_checkstring(L, 3));
    text_copy(identity.serial, sizeof identity.serial, luaL_checkstring(L, 4));
    DeviceLayout layout = {
        .axes = clampi(marshal_int(L, 6), 0, MAX_AXES), .buttons = MAX_BUTTONS, .hats = MAX_HATS};
    int device =
        devices_find_or_add(identity, (DeviceKind)luaL_checkoption(L, 1, NULL, KINDS), layout);
    if (device == NO_DEVICE) {
        return 0;
    }
    lua_pushinteger(L, device + 1);
    return 1;
}

/// Brings back its defaults: those of `kind`, or else of what it was first taken for.
/// @param device integer
/// @param kind? DeviceKind a stick, a throttle and an "other" can each become another
static int controls_reset(lua_State *L) {
    Device *device = check_device(L);
    DeviceKind kind = (DeviceKind)luaL_checkoption(L, 2, KINDS[device->guessed_kind], KINDS);
    bool changed = kind != device->guessed_kind;
    luaL_argcheck(L, !changed || mini(kind, device->kind) >= DEVICE_STICK, 2, "it cannot be that");
    devices_mark_customised(device);
    device->kind = kind;
    defaults_apply(device);
    device->customised = changed;
    devices_update_sticks();
    return 0;
}

/// @param kind DeviceKind
/// @param chord string
/// @return boolean
static int controls_knows(lua_State *L) {
    Device device = {.kind = (DeviceKind)luaL_checkoption(L, 1, NULL, KINDS)};
    lua_pushboolean(L, key_names_read_chord(&device, luaL_checkstring(L, 2)) != KEY_NONE);
    return 1;
}

static int push_chords(lua_State *L, const Device *device) {
    const Chord *chords = device->bindings[check_action(L, 2)];
    lua_newtable(L);
    for (int i = 0; i < MAX_CHORDS && chords[i]; i++) {
        lua_pushstring(L, key_names_write_chord(device, chords[i]).text);
        append(L);
    }
    return 1;
}

/// @param device integer
/// @param action string
/// @return string[] chords
static int controls_bound(lua_State *L) {
    return push_chords(L, check_device(L));
}

/// Whether the action's binding changes with the other devices that are plugged in, and so must not
/// be saved.
/// @param device integer
/// @param action string
/// @return boolean
static int controls_is_guessed(lua_State *L) {
    ActionSet guessed = defaults_guessed_actions(check_device(L));
    lua_pushboolean(L, (guessed & ACTION_BIT(check_action(L, 2))) != 0);
    return 1;
}

/// @param device integer
/// @param action string
/// @return string[] chords that it has by default
static int controls_usual(lua_State *L) {
    Device fresh = *check_device(L);
    defaults_apply(&fresh);
    return push_chords(L, &fresh);
}

/// Replaces the action's chords on this device.
/// @param device integer
/// @param action string
/// @param ... string at most three
static int controls_bind(lua_State *L) {
    Device *device = check_device(L);
    Chord chords[MAX_CHORDS] = {KEY_NONE};
    int count = lua_gettop(L) - 2;
    luaL_argcheck(L, count <= MAX_CHORDS, lua_gettop(L), "there are too many");
    for (int i = 0; i < count; i++) {
        chords[i] = check_chord(L, 3 + i);
    }
    Action action = check_action(L, 2);
    devices_mark_customised(device);
    memcpy(device->bindings[action], chords, sizeof chords);
    device->rebound |= ACTION_BIT(action);
    return 0;
}

/// @param device integer
/// @param chord string
/// @return string
static int controls_label(lua_State *L) {
    lua_pushstring(L, label_of_chord(check_device(L), check_chord(L, 2)).text);
    return 1;
}

/// @param device integer
/// @param action string
/// @return string? label of a key that asks for it whatever is bound
static int controls_fixed_label(lua_State *L) {
    const Device *device = check_device(L);
    Key key = (Key)FIXED_BINDINGS[device->kind][check_action(L, 2)][0];
    KeyLabel label = label_of_key(device, key);
    lua_pushstring(L, key ? label.text : NULL);
    return 1;
}

/// @param device integer
/// @param chord string
/// @return table<string, true> actions what its key asks for whatever is bound
static int controls_fixed_actions(lua_State *L) {
    const Device *device = check_device(L);
    ActionSet actions =
        device_fixed_actions(device, device_real_key(device, chord_key(check_chord(L, 2))));
    lua_newtable(L);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (actions & ACTION_BIT(action)) {
            marshal_set_boolean(L, ACTION_NAMES[action], true);
        }
    }
    return 1;
}

/// @param device integer
/// @param axis integer
/// @return Axis
static int controls_axis(lua_State *L) {
    const Device *device = check_device(L);
    int axis = marshal_index(L, 2, MAX_AXES);
    const DeviceState *state = &input_of(L)->devices[device - device_registry()->devices];
    KeyNames naming = key_names_of_axis(device, axis);
    AxisSettings settings = device->axis_settings[axis];
    lua_newtable(L);
    marshal_set_text(L, "name", naming.name.text);
    marshal_set_text(L, "label", naming.label.text);
    marshal_set_boolean(L, "invert", settings.invert);
    set_hundredths(L, "dead_zone", settings.dead_zone);
    set_hundredths(L, "sensitivity", settings.sensitivity);
    if (state->reported[axis]) {
        set_hundredths(L, "position", state->axes[axis]);
    }
    return 1;
}

/// @param device integer
/// @param axis integer
/// @param invert boolean
/// @param dead_zone number
/// @param sensitivity number
static int controls_tune(lua_State *L) {
    Device *device = check_device(L);
    AxisSettings settings = {lua_toboolean(L, 3), marshal_float(L, 4), marshal_float(L, 5)};
    luaL_argcheck(L, settings.dead_zone >= 0 && settings.dead_zone < 1, 4, "is out of range");
    luaL_argcheck(L, settings.sensitivity > 0, 5, "is out of range");
    int axis = marshal_index(L, 2, MAX_AXES);
    devices_mark_customised(device);
    device->axis_settings[axis] = settings;
    return 0;
}

/// @param device integer
/// @param chord string one way of an axis
/// @param position number
/// @return number pressure from 0 to 1, after its tuning
static int controls_pressure(lua_State *L) {
    const Device *device = check_device(L);
    Key key = device_real_key(device, chord_key(check_chord(L, 2)));
    luaL_argcheck(L, key_is_axis(key), 2, "is not a way of an axis");
    lua_pushnumber(L, device_pressure(device, key, marshal_float(L, 3)));
    return 1;
}

/// @param steers boolean
static int controls_steer_by_mouse(lua_State *L) {
    Device *keyboard = device_at(KEYBOARD_DEVICE);
    devices_mark_customised(keyboard);
    keyboard->mouse_steers = lua_toboolean(L, 1);
    return 0;
}

/// Where this frame's motion would leave the mouse's stick, and what it would ask for there.
/// @param x number
/// @param y number
/// @return number x, number y, number response_x, number response_y
static int controls_move_mouse_stick(lua_State *L) {
    MouseStick stick =
        mouse_stick_moved((MouseStick){marshal_float(L, 1), marshal_float(L, 2)}, input_of(L));
    MouseStick response = mouse_stick_response(stick);
    lua_pushnumber(L, stick.x);
    lua_pushnumber(L, stick.y);
    lua_pushnumber(L, response.x);
    lua_pushnumber(L, response.y);
    return 4;
}

/// Makes the next frame's presses ask for nothing, and gives this frame's if they were treated so.
/// Axes are left out.
/// @return KeyPress[] presses, boolean shift_held
static int controls_listen(lua_State *L) {
    Input *input = input_of(L);
    input->mute_next_frame = true;
    lua_newtable(L);
    for (int i = 0; i < input->press_count && input->muted; i++) {
        Press press = input->presses[i];
        if (!key_is_axis(press.key)) {
            lua_newtable(L);
            marshal_set_integer(L, "device", press.device + 1);
            marshal_set_text(L, "key",
                             key_names_write_chord(device_at(press.device), press.key).text);
            marshal_set_boolean(L, "shifted", press.shifted);
            append(L);
        }
    }
    lua_pushboolean(L, input_held(input, ACTION_SHIFT));
    return 2;
}

void bind_controls(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"actions", controls_actions},
                                         {"devices", controls_devices},
                                         {"remember", controls_remember},
                                         {"reset", controls_reset},
                                         {"knows", controls_knows},
                                         {"bound", controls_bound},
                                         {"is_guessed", controls_is_guessed},
                                         {"usual", controls_usual},
                                         {"bind", controls_bind},
                                         {"label", controls_label},
                                         {"fixed_label", controls_fixed_label},
                                         {"fixed_actions", controls_fixed_actions},
                                         {"axis", controls_axis},
                                         {"tune", controls_tune},
                                         {"pressure", controls_pressure},
                                         {"steer_by_mouse", controls_steer_by_mouse},
                                         {"move_mouse_stick", controls_move_mouse_stick},
                                         {"listen", controls_listen},
                                         {NULL, NULL}};
    modules_register(L, "native.controls", FUNCTIONS);
}

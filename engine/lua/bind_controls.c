// native.controls: the actions, devices and bindings, for the screens that change them and for
// controls.json. `device` is a Device's id, and axes count from 1. A chord is the name of a key,
// such as "space", "button_3" or "axis_2_plus", with "shift+" in front if the shift action must be
// held.
#include <string.h>

#include "base/text.h"
#include "input/key_labels.h"
#include "input/mouse_stick.h"
#include "lua/bindings.h"

/// @alias DeviceKind "keyboard"|"gamepad"|"stick"|"throttle"|"other"
static const char *const KINDS[] = {"keyboard", "gamepad", "stick", "throttle", "other", NULL};

static void set_hundredths(lua_State *L, const char *field, float number) {
    marshal_set_number(L, field, round(number * 100.0) / 100);
}

// The device is always the first argument.
static Device *check_device(lua_State *L) {
    return device_at(marshal_index(L, 1, device_registry()->count));
}

// The action is always the second argument.
static Action check_action(lua_State *L) {
    Action action = action_find(luaL_checkstring(L, 2));
    luaL_argcheck(L, action != NO_ACTION, 2, "unknown action");
    return action;
}

static Chord check_chord(lua_State *L, int argument) {
    Chord chord = key_names_read_chord(check_device(L), luaL_checkstring(L, argument));
    luaL_argcheck(L, chord != KEY_NONE, argument, "the device has no such key");
    return chord;
}

/// A row of an action table. engine/input/actions.h describes the fields.
/// @class ActionInfo
/// @field name string
/// @field game? string
/// @field heading string
/// @field context string
/// @field scope "gameplay"|"tool"|"global"|"menus"
/// @field caption? string
/// @field caption_key? string
/// @field axis? string
/// @field lever_label? string
/// @field note? string
/// @field help? string
/// @field help_after? string
/// @field browser_key? string the label of its default key in a browser, if that differs
/// @field is_lever boolean
/// @field is_shift boolean
/// @field must_be_held boolean
/// @field in_help boolean
/// @field in_options boolean

/// @return ActionInfo[]
static int controls_actions(lua_State *L) {
    static const char *const SCOPES[] = {[SCOPE_GAMEPLAY] = "gameplay",
                                         [SCOPE_TOOL] = "tool",
                                         [SCOPE_GLOBAL] = "global",
                                         [SCOPE_MENUS] = "menus"};
    lua_newtable(L);
    for (Action action = 0; action < action_count(); action++) {
        const ActionInfo *info = action_info(action);
        lua_newtable(L);
        marshal_set_text(L, "name", info->name);
        marshal_set_text(L, "game", action_table(action)->game);
        marshal_set_text(L, "heading", info->group->heading);
        marshal_set_text(L, "context", info->group->context);
        marshal_set_text(L, "scope", SCOPES[info->group->scope]);
        marshal_set_text(L, "caption", info->caption);
        marshal_set_text(L, "caption_key", info->caption_key);
        marshal_set_text(L, "axis", info->axis);
        marshal_set_text(L, "lever_label", info->lever_label);
        marshal_set_text(L, "note", info->note);
        marshal_set_text(L, "help", info->help);
        marshal_set_text(L, "help_after", info->help_after);
        if (info->browser[0]) {
            marshal_set_text(L, "browser_key",
                             label_of_chord(device_at(KEYBOARD_DEVICE), info->browser[0]).text);
        }
        marshal_set_boolean(L, "is_lever", action_is(action, ACTION_LEVER));
        marshal_set_boolean(L, "is_shift", action_is(action, ACTION_SHIFT));
        marshal_set_boolean(L, "must_be_held", action_is(action, ACTION_HELD));
        marshal_set_boolean(L, "in_help", !action_is(action, ACTION_NOT_IN_HELP));
        marshal_set_boolean(L, "in_options", !action_is(action, ACTION_NOT_IN_OPTIONS));
        marshal_append(L);
    }
    return 1;
}

/// @class Device
/// @field id integer the index in controls.devices(); the keyboard and mouse are 1
/// @field kind DeviceKind
/// @field name string
/// @field guid string
/// @field serial string
/// @field instance integer counts from 1 among identical devices
/// @field axes integer
/// @field hats integer
/// @field connected boolean
/// @field customised boolean
/// @field mouse_steers boolean

static void push_device(lua_State *L, int index) {
    const Device *device = device_at(index);
    lua_newtable(L);
    marshal_set_integer(L, "id", index + 1);
    marshal_set_text(L, "kind", KINDS[device->kind]);
    marshal_set_text(L, "name", device->identity.name);
    marshal_set_text(L, "guid", device->identity.guid);
    marshal_set_text(L, "serial", device->identity.serial);
    marshal_set_integer(L, "instance", device->identity.instance);
    marshal_set_integer(L, "axes", device->layout.axes);
    marshal_set_integer(L, "hats", device->layout.hats);
    marshal_set_boolean(L, "connected", device->connected);
    marshal_set_boolean(L, "customised", device->customised);
    marshal_set_boolean(L, "mouse_steers", device->mouse_steers);
}

/// Every device that has saved settings or has been plugged in since the program started.
/// @return Device[]
static int controls_devices(lua_State *L) {
    lua_newtable(L);
    for (int i = 0; i < device_registry()->count; i++) {
        push_device(L, i);
        marshal_append(L);
    }
    return 1;
}

/// The device that was pressed last.
/// @return Device
static int controls_active_device(lua_State *L) {
    push_device(L, device_registry()->last_used);
    return 1;
}

/// Finds a device, or adds it, unplugged and with default settings.
/// @param kind DeviceKind
/// @param name string
/// @param guid string
/// @param serial string
/// @param instance integer
/// @param axes integer
/// @return integer? device nil if the registry is full
static int controls_find_or_add(lua_State *L) {
    DeviceKind kind = (DeviceKind)luaL_checkoption(L, 1, NULL, KINDS);
    DeviceIdentity identity = {.instance = marshal_int(L, 5)};
    text_copy(identity.name, sizeof identity.name, luaL_checkstring(L, 2));
    text_copy(identity.guid, sizeof identity.guid, luaL_checkstring(L, 3));
    text_copy(identity.serial, sizeof identity.serial, luaL_checkstring(L, 4));
    DeviceLayout layout = {
        .axes = clampi(marshal_int(L, 6), 0, MAX_AXES), .buttons = MAX_BUTTONS, .hats = MAX_HATS};
    int index = devices_find_or_add(identity, kind, layout);
    if (index == NO_DEVICE) {
        return 0;
    }
    lua_pushinteger(L, index + 1);
    return 1;
}

/// Restores the defaults of `kind`, or else of the kind that the device was detected as.
/// @param device integer
/// @param kind? DeviceKind only "stick", "throttle" and "other" can be exchanged
static int controls_reset(lua_State *L) {
    Device *device = check_device(L);
    DeviceKind kind = (DeviceKind)luaL_checkoption(L, 2, KINDS[device->detected_kind], KINDS);
    bool changed = kind != device->detected_kind;
    luaL_argcheck(L, !changed || mini(kind, device->kind) >= DEVICE_STICK, 2,
                  "the device cannot be of that kind");
    devices_mark_customised(device);
    device->kind = kind;
    device_reset(device);
    device->customised = changed;
    devices_update_sticks();
    return 0;
}

/// @param kind DeviceKind
/// @param chord string
/// @return boolean
static int controls_is_valid_chord(lua_State *L) {
    Device device = {.kind = (DeviceKind)luaL_checkoption(L, 1, NULL, KINDS)};
    lua_pushboolean(L, key_names_read_chord(&device, luaL_checkstring(L, 2)) != KEY_NONE);
    return 1;
}

static int push_chords(lua_State *L, const Device *device) {
    const Chord *chords = device->bindings[check_action(L)];
    lua_newtable(L);
    for (int i = 0; i < MAX_CHORDS && chords[i]; i++) {
        lua_pushstring(L, key_names_write_chord(device, chords[i]).text);
        marshal_append(L);
    }
    return 1;
}

/// @param device integer
/// @param action string
/// @return string[] chords
static int controls_bound(lua_State *L) {
    return push_chords(L, check_device(L));
}

/// @param device integer
/// @param action string
/// @return string[] chords
static int controls_defaults(lua_State *L) {
    Device fresh = *check_device(L);
    device_reset(&fresh);
    return push_chords(L, &fresh);
}

/// Whether the binding depends on which other devices are plugged in, and so must not be saved.
/// @param device integer
/// @param action string
/// @return boolean
static int controls_is_guessed(lua_State *L) {
    lua_pushboolean(L, device_binding_is_guessed(check_device(L), check_action(L)));
    return 1;
}

/// Replaces the action's chords on this device.
/// @param device integer
/// @param action string
/// @param ... string at most three chords
static int controls_bind(lua_State *L) {
    Device *device = check_device(L);
    Action action = check_action(L);
    Chord chords[MAX_CHORDS] = {KEY_NONE};
    int count = lua_gettop(L) - 2;
    luaL_argcheck(L, count <= MAX_CHORDS, lua_gettop(L), "too many chords");
    for (int i = 0; i < count; i++) {
        chords[i] = check_chord(L, 3 + i);
    }
    devices_mark_customised(device);
    memcpy(device->bindings[action], chords, sizeof chords);
    action_set_put(&device->rebound, action, true);
    return 0;
}

/// @param device integer
/// @param chord string
/// @return string
static int controls_label(lua_State *L) {
    lua_pushstring(L, label_of_chord(check_device(L), check_chord(L, 2)).text);
    return 1;
}

/// The labels of the action's bindings that the player cannot remove.
/// @param device integer
/// @param action string
/// @return string[]
static int controls_fixed_labels(lua_State *L) {
    const Device *device = check_device(L);
    const Chord *chords = action_defaults(check_action(L), device->kind);
    lua_newtable(L);
    for (int i = 0; i < MAX_CHORDS && (chords[i] & FIXED); i++) {
        lua_pushstring(L, label_of_key(device, chord_key(chords[i])).text);
        marshal_append(L);
    }
    return 1;
}

/// The actions that have a fixed binding to the chord's key.
/// @param device integer
/// @param chord string
/// @return table<string, true>
static int controls_fixed_actions(lua_State *L) {
    const Device *device = check_device(L);
    ActionSet actions =
        device_fixed_actions(device, device_apply_invert(device, chord_key(check_chord(L, 2))));
    lua_newtable(L);
    for (Action action = 0; action < action_count(); action++) {
        if (action_set_has(actions, action)) {
            marshal_set_boolean(L, action_info(action)->name, true);
        }
    }
    return 1;
}

/// @class AxisSettings
/// @field invert boolean
/// @field dead_zone number
/// @field sensitivity number

/// @class Axis: AxisSettings
/// @field name string add "_plus", "_minus", "_rising" or "_falling" to make a chord
/// @field label string
/// @field position? number from -1 to 1, before the settings apply; nil until the axis reports

/// @param device integer
/// @param axis integer
/// @return Axis
static int controls_axis(lua_State *L) {
    int index = marshal_index(L, 1, device_registry()->count);
    int axis = marshal_index(L, 2, MAX_AXES);
    const DeviceState *state = &bindings_screens(L)->input->devices[index];
    KeyNameAndLabel names = key_names_of_axis(device_at(index), axis);
    AxisSettings settings = device_at(index)->axis_settings[axis];
    lua_newtable(L);
    marshal_set_text(L, "name", names.name.text);
    marshal_set_text(L, "label", names.label.text);
    marshal_set_boolean(L, "invert", settings.invert);
    set_hundredths(L, "dead_zone", settings.dead_zone);
    set_hundredths(L, "sensitivity", settings.sensitivity);
    if (state->axis_reported[axis]) {
        set_hundredths(L, "position", state->axes[axis]);
    }
    return 1;
}

/// @param device integer
/// @param axis integer
/// @param invert boolean
/// @param dead_zone number
/// @param sensitivity number
static int controls_set_axis(lua_State *L) {
    Device *device = check_device(L);
    int axis = marshal_index(L, 2, MAX_AXES);
    AxisSettings settings = {lua_toboolean(L, 3), marshal_float(L, 4), marshal_float(L, 5)};
    luaL_argcheck(L, settings.dead_zone >= 0 && settings.dead_zone < 1, 4, "out of range");
    luaL_argcheck(L, settings.sensitivity > 0, 5, "out of range");
    devices_mark_customised(device);
    device->axis_settings[axis] = settings;
    return 0;
}

/// How far an axis at `position` is pushed in the chord's direction, after its settings apply.
/// @param device integer
/// @param chord string
/// @param position number
/// @return number amount from 0 to 1
static int controls_axis_amount(lua_State *L) {
    const Device *device = check_device(L);
    Key key = device_apply_invert(device, chord_key(check_chord(L, 2)));
    luaL_argcheck(L, key_is_axis(key), 2, "not an axis direction");
    lua_pushnumber(L, device_axis_amount(device, key, marshal_float(L, 3)));
    return 1;
}

/// @param steers boolean
static int controls_set_mouse_steers(lua_State *L) {
    Device *keyboard = device_at(KEYBOARD_DEVICE);
    devices_mark_customised(keyboard);
    keyboard->mouse_steers = lua_toboolean(L, 1);
    return 0;
}

/// Moves a mouse stick by this frame's mouse motion. Returns its new position and its response.
/// @param x number
/// @param y number
/// @return number x, number y, number response_x, number response_y
static int controls_move_mouse_stick(lua_State *L) {
    MouseStick stick = {marshal_float(L, 1), marshal_float(L, 2)};
    stick = mouse_stick_moved(stick, bindings_screens(L)->input);
    MouseStick response = mouse_stick_response(stick);
    lua_pushnumber(L, stick.x);
    lua_pushnumber(L, stick.y);
    lua_pushnumber(L, response.x);
    lua_pushnumber(L, response.y);
    return 4;
}

/// @class KeyPress
/// @field device integer
/// @field key string
/// @field shifted boolean

/// Stops the next frame's presses from triggering actions. Returns this frame's presses if they
/// were stopped in that way, leaving out axes.
/// @return KeyPress[] presses, boolean shift_held
static int controls_capture_presses(lua_State *L) {
    Input *input = bindings_screens(L)->input;
    input->mute_next_frame = true;
    lua_newtable(L);
    for (int i = 0; i < input->press_count && input->muted; i++) {
        Press press = input->presses[i];
        if (!key_is_axis(press.key)) {
            KeyLabel name = key_names_write_chord(device_at(press.device), press.key);
            lua_newtable(L);
            marshal_set_integer(L, "device", press.device + 1);
            marshal_set_text(L, "key", name.text);
            marshal_set_boolean(L, "shifted", press.shifted);
            marshal_append(L);
        }
    }
    lua_pushboolean(L, input_any_held(input, ACTION_SHIFT));
    return 2;
}

void bind_controls(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"actions", controls_actions},
                                         {"devices", controls_devices},
                                         {"active_device", controls_active_device},
                                         {"find_or_add", controls_find_or_add},
                                         {"reset", controls_reset},
                                         {"is_valid_chord", controls_is_valid_chord},
                                         {"bound", controls_bound},
                                         {"defaults", controls_defaults},
                                         {"is_guessed", controls_is_guessed},
                                         {"bind", controls_bind},
                                         {"label", controls_label},
                                         {"fixed_labels", controls_fixed_labels},
                                         {"fixed_actions", controls_fixed_actions},
                                         {"axis", controls_axis},
                                         {"set_axis", controls_set_axis},
                                         {"axis_amount", controls_axis_amount},
                                         {"set_mouse_steers", controls_set_mouse_steers},
                                         {"move_mouse_stick", controls_move_mouse_stick},
                                         {"capture_presses", controls_capture_presses},
                                         {NULL, NULL}};
    modules_register(L, "native.controls", FUNCTIONS);
}

// native.input: this frame's presses, pointer and typed text.
#include "base/text.h"
#include "input/key_labels.h"
#include "lua/bindings.h"
#include "platform/platform.h"

static const char *check_action_name(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    luaL_argcheck(L, action_find(name) != NO_ACTION, 1, "unknown action");
    return name;
}

static KeyLabel label_of_press(Press press) {
    int letter = press.modifiers & MODIFIER_CONTROL ? keyboard_shortcut_letter(press.key) : 0;
    return letter ? label_printf("%c", letter - 'a' + 'A')
                  : label_of_key(device_at(press.device), press.key);
}

/// One press of a key or button. Each action's name maps to whether the press triggers it.
/// `by_axis` is true for a stick or trigger. `with_shift_key` and `with_control_key` are true if
/// that modifier is down and not held for an action; Cmd counts as Ctrl. `label` is what is printed
/// on the key or, with Ctrl, the Latin letter that the key stands for.
/// @alias Press table<string, boolean>|{ label: string? }

/// @return Press[] presses this frame's, in order
static int native_presses(lua_State *L) {
    const Input *input = bindings_screens(L)->input;
    lua_newtable(L);
    for (int i = 0; i < input->press_count; i++) {
        Press press = input->presses[i];
        lua_newtable(L);
        for (Action action = 0; action < action_count(); action++) {
            marshal_set_boolean(L, action_info(action)->name,
                                action_set_has(press.actions, action));
        }
        marshal_set_boolean(L, "by_axis", key_is_axis(press.key));
        marshal_set_boolean(L, "with_shift_key", press.modifiers & MODIFIER_SHIFT);
        marshal_set_boolean(L, "with_control_key", press.modifiers & MODIFIER_CONTROL);
        marshal_set_text(L, "label", label_of_press(press).text);
        marshal_append(L);
    }
    return 1;
}

/// Makes this frame's presses do nothing more, even while their keys stay down.
static int native_discard_presses(lua_State *L) {
    input_discard_presses(bindings_screens(L)->input);
    return 0;
}

/// @param action string
/// @return boolean
static int native_held(lua_State *L) {
    lua_pushboolean(L, input_held(bindings_screens(L)->input, check_action_name(L)));
    return 1;
}

/// @param action string
/// @return number amount from 0 to 1; a held key gives 1
static int native_amount(lua_State *L) {
    const char *action = check_action_name(L);
    const Input *input = bindings_screens(L)->input;
    lua_pushnumber(L,
                   input_held(input, action) ? 1 : input_axis_amount(input, action_named(action)));
    return 1;
}

/// With `text`, copies it to the clipboard and returns whether that worked. Without, returns the
/// clipboard's text.
/// @param text string
/// @return boolean
/// @overload fun(): string
static int native_clipboard(lua_State *L) {
    if (!lua_isnone(L, 1)) {
        lua_pushboolean(L, platform_set_clipboard(luaL_checkstring(L, 1)));
        return 1;
    }
    lua_pushstring(L, platform_clipboard(modules_scratch(L)));
    return 1;
}

/// @alias EditingKey
/// | "enter"|"tab"|"backspace"|"delete"|"left"|"right"|"home"|"end"|"up"|"down"|"page_up"
/// | "page_down"|"delete_word"|"delete_line"

/// The characters and editing keys that were typed in this frame, in order.
/// @return { text?: string, key?: EditingKey }[]
static int native_typed(lua_State *L) {
    const char *cursor = bindings_screens(L)->input->text.typed;
    lua_newtable(L);
    while (*cursor) {
        uint32_t character = text_next(&cursor);
        const char *key = text_input_key_name(character);
        lua_newtable(L);
        if (key) {
            lua_pushstring(L, key);
        } else {
            lua_pushfstring(L, "%U", (long)character);
        }
        lua_setfield(L, -2, key ? "key" : "text");
        marshal_append(L);
    }
    return 1;
}

/// While typing is on, the only keyboard keys that trigger actions are Esc and the function keys.
/// @param on? boolean
static int native_set_typing(lua_State *L) {
    platform_set_text_input(lua_toboolean(L, 1));
    return 0;
}

/// The mouse pointer in canvas pixels, and whether it moved in this frame.
/// @return number x, number y, boolean moved
static int native_pointer(lua_State *L) {
    const Input *input = bindings_screens(L)->input;
    lua_pushnumber(L, input->pointer_x);
    lua_pushnumber(L, input->pointer_y);
    lua_pushboolean(L, input->pointer_moved);
    return 3;
}

/// Whether the window lost the focus, or a controller was unplugged, in this frame.
/// @return "focus"|"controller"|nil
static int native_interrupted(lua_State *L) {
    static const char *const CAUSES[] = {
        [PAUSE_REASON_FOCUS] = "focus", [PAUSE_REASON_CONTROLLER] = "controller"};
    lua_pushstring(L, CAUSES[bindings_screens(L)->input->interruption]);
    return 1;
}

/// Replaces each {key:ACTION} with the label of that action's key.
/// @param text string
/// @return string
static int native_expand_keys(lua_State *L) {
    size_t length;
    const char *text = luaL_checklstring(L, 1, &length);
    size_t size = KEY_EXPANSION_FACTOR * length + 1;
    char *expanded = lua_newuserdatauv(L, size, 0);
    key_labels_expand(expanded, size, text);
    lua_pushstring(L, expanded);
    return 1;
}

/// @param captured? boolean
static int native_capture_mouse(lua_State *L) {
    platform_capture_mouse(lua_toboolean(L, 1));
    return 0;
}

void bind_input(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"presses", native_presses},
                                         {"discard_presses", native_discard_presses},
                                         {"held", native_held},
                                         {"amount", native_amount},
                                         {"clipboard", native_clipboard},
                                         {"typed", native_typed},
                                         {"set_typing", native_set_typing},
                                         {"pointer", native_pointer},
                                         {"interrupted", native_interrupted},
                                         {"expand_keys", native_expand_keys},
                                         {"capture_mouse", native_capture_mouse},
                                         {NULL, NULL}};
    modules_register(L, "native.input", FUNCTIONS);
}

// native.input: this frame's presses, pointer and typed text.
#include "base/text.h"
#include "input/key_labels.h"
#include "lua/bindings.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "platform/platform.h"

static KeyLabel label_of_press(Press press) {
    int letter = press.modifiers & MODIFIER_CONTROL ? keyboard_shortcut_letter(press.key) : 0;
    return letter ? label_printf("%c", letter - 'a' + 'A')
                  : label_of_key(device_at(press.device), press.key);
}

/// One press of a key or button: for each action, whether it means that. `by_axis` is true of a
/// stick or trigger, and `with_shift_key` and `with_control_key` if one is down and is not held for
/// an action. Cmd counts as Ctrl. `label` is what is printed on the key, or with Ctrl the Latin
/// letter that it stands for.
/// @alias Press table<string, boolean>|{ label: string? }

/// @return Press[] presses of this frame, in order
static int l_presses(lua_State *L) {
    const Input *input = bindings_screens(L)->input;
    lua_newtable(L);
    for (int i = 0; i < input->press_count; i++) {
        lua_newtable(L);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            marshal_set_boolean(L, ACTION_NAMES[action],
                                (input->presses[i].actions & ACTION_BIT(action)) != 0);
        }
        marshal_set_boolean(L, "by_axis", key_is_axis(input->presses[i].key));
        marshal_set_boolean(L, "with_shift_key", input->presses[i].modifiers & MODIFIER_SHIFT);
        marshal_set_boolean(L, "with_control_key", input->presses[i].modifiers & MODIFIER_CONTROL);
        marshal_set_text(L, "label", label_of_press(input->presses[i]).text);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

/// @param action string
/// @return boolean
static int l_held(lua_State *L) {
    Action action = (Action)luaL_checkoption(L, 1, NULL, ACTION_NAMES);
    lua_pushboolean(L, input_held(bindings_screens(L)->input, action));
    return 1;
}

/// @param action string
/// @return number amount from 0 to 1; a key gives all
static int l_pressure(lua_State *L) {
    Action action = (Action)luaL_checkoption(L, 1, NULL, ACTION_NAMES);
    const Input *input = bindings_screens(L)->input;
    lua_pushnumber(L, input_held(input, action) ? 1 : input_pressure(input, action));
    return 1;
}

/// With text, puts it on the desktop's clipboard and says whether that worked. With none, gives
/// what is there.
/// @param text string
/// @return boolean
/// @overload fun(): string
static int l_clipboard(lua_State *L) {
    if (!lua_isnone(L, 1)) {
        lua_pushboolean(L, platform_set_clipboard(luaL_checkstring(L, 1)));
        return 1;
    }
    Arena scratch = {0};
    lua_pushstring(L, platform_clipboard(&scratch));
    arena_free(&scratch);
    return 1;
}

/// @alias EditingKey
/// | "enter"|"tab"|"backspace"|"delete"|"left"|"right"|"home"|"end"|"up"|"down"|"page_up"
/// | "page_down"
/// | "delete_word"|"delete_line"

/// @return { text?: string, key?: EditingKey }[] strokes of this frame, in order: a character or a
/// key
static int l_typed(lua_State *L) {
    const char *cursor = bindings_screens(L)->input->text.typed;
    lua_newtable(L);
    for (int i = 1; *cursor; i++) {
        uint32_t character = text_next(&cursor);
        bool is_key = character >= EDIT_ENTER && character < EDIT_COUNT;
        lua_newtable(L);
        if (is_key) {
            lua_pushstring(L, EDITING_KEY_NAMES[character]);
        } else {
            lua_pushfstring(L, "%U", (long)character);
        }
        lua_setfield(L, -2, is_key ? "key" : "text");
        lua_rawseti(L, -2, i);
    }
    return 1;
}

/// While it is on, only Esc and the function keys ask for actions.
/// @param on? boolean
static int l_set_typing(lua_State *L) {
    platform_set_text_input(lua_toboolean(L, 1));
    return 0;
}

/// @return number x, number y, boolean moved in this frame
static int l_pointer(lua_State *L) {
    const Input *input = bindings_screens(L)->input;
    lua_pushnumber(L, input->pointer_x);
    lua_pushnumber(L, input->pointer_y);
    lua_pushboolean(L, input->pointer_moved);
    return 3;
}

/// Whether, in this frame, the window lost the focus or a controller was unplugged.
/// @return "focus"|"controller"|nil
static int l_interrupted(lua_State *L) {
    static const char *const CAUSES[] = {
        [INTERRUPTION_FOCUS] = "focus", [INTERRUPTION_CONTROLLER] = "controller"};
    lua_pushstring(L, CAUSES[bindings_screens(L)->input->interruption]);
    return 1;
}

/// Puts the name of its key in place of each {key:ACTION}.
/// @param text string
/// @return string
static int l_expand_keys(lua_State *L) {
    size_t length;
    const char *text = luaL_checklstring(L, 1, &length);
    size_t size = KEY_EXPANSION_FACTOR * length + 1;
    char *spelt = lua_newuserdatauv(L, size, 0);
    key_labels_expand(spelt, size, text);
    lua_pushstring(L, spelt);
    return 1;
}

/// @param captured? boolean
static int l_capture_mouse(lua_State *L) {
    platform_capture_mouse(lua_toboolean(L, 1));
    return 0;
}

void bind_input(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"presses", l_presses},
                                         {"held", l_held},
                                         {"pressure", l_pressure},
                                         {"clipboard", l_clipboard},
                                         {"typed", l_typed},
                                         {"set_typing", l_set_typing},
                                         {"pointer", l_pointer},
                                         {"interrupted", l_interrupted},
                                         {"expand_keys", l_expand_keys},
                                         {"capture_mouse", l_capture_mouse},
                                         {NULL, NULL}};
    modules_register(L, "native.input", FUNCTIONS);
}

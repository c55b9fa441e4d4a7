// The machine, as the screens see it: keys and pointer, window, sound and terminal.

#include "base/console.h"
#include "base/text.h"
#include "input/key_labels.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "platform/platform.h"

static KeyLabel label_of_press(Press press) {
    int letter = press.modifiers & MODIFIER_CONTROL ? keyboard_shortcut_letter(press.key) : 0;
    return letter ? label_printf("%c", letter - 'a' + 'A')
                  : label_of_key(device_at(press.device), press.key);
}

static int host_presses(lua_State *L) {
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

static int host_held(lua_State *L) {
    Action action = (Action)luaL_checkoption(L, 1, NULL, ACTION_NAMES);
    lua_pushboolean(L, input_held(bindings_screens(L)->input, action));
    return 1;
}

static int host_pressure(lua_State *L) {
    Action action = (Action)luaL_checkoption(L, 1, NULL, ACTION_NAMES);
    const Input *input = bindings_screens(L)->input;
    lua_pushnumber(L, input_held(input, action) ? 1 : input_pressure(input, action));
    return 1;
}

static int host_clipboard(lua_State *L) {
    if (!lua_isnone(L, 1)) {
        lua_pushboolean(L, platform_set_clipboard(luaL_checkstring(L, 1)));
        return 1;
    }
    Arena scratch = {0};
    lua_pushstring(L, platform_clipboard(&scratch));
    arena_free(&scratch);
    return 1;
}

static int host_typed(lua_State *L) {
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

static int host_set_typing(lua_State *L) {
    platform_set_text_input(lua_toboolean(L, 1));
    return 0;
}

static int host_pointer(lua_State *L) {
    const Input *input = bindings_screens(L)->input;
    lua_pushnumber(L, input->pointer_x);
    lua_pushnumber(L, input->pointer_y);
    lua_pushboolean(L, input->pointer_moved);
    return 3;
}

static int host_interrupted(lua_State *L) {
    static const char *const CAUSES[] = {
        [INTERRUPTION_FOCUS] = "focus", [INTERRUPTION_CONTROLLER] = "controller"};
    lua_pushstring(L, CAUSES[bindings_screens(L)->input->interruption]);
    return 1;
}

static int host_spell_keys(lua_State *L) {
    size_t length;
    const char *text = luaL_checklstring(L, 1, &length);
    size_t size = KEY_EXPANSION_FACTOR * length + 1;
    char *spelt = lua_newuserdatauv(L, size, 0);
    key_labels_expand(spelt, size, text);
    lua_pushstring(L, spelt);
    return 1;
}

static int host_set_title(lua_State *L) {
    platform_set_title(luaL_checkstring(L, 1));
    return 0;
}

static int host_capture_mouse(lua_State *L) {
    platform_capture_mouse(lua_toboolean(L, 1));
    return 0;
}

static int play_by_name(lua_State *L, bool (*play)(Sound *, const char *)) {
    const char *name = luaL_optstring(L, 1, NULL);
    platform_lock_audio();
    bool known = play(bindings_screens(L)->sound, name);
    platform_unlock_audio();
    return known ? 0 : luaL_error(L, "there is no sound called '%s'", name);
}

static int host_play_effect(lua_State *L) {
    luaL_checkstring(L, 1);
    return play_by_name(L, sound_play_effect);
}

static int host_hold_effect(lua_State *L) {
    int slot = marshal_index(L, 1, SOURCE_COUNT);
    const char *name = luaL_optstring(L, 2, NULL);
    PlayParams manner = {.gain = (float)luaL_optnumber(L, 3, 1),
                         .bend = (float)luaL_optnumber(L, 4, 0),
                         .brightness = (float)luaL_optnumber(L, 5, 1)};
    platform_lock_audio();
    bool known = sound_hold_effect(bindings_screens(L)->sound, slot, name, manner);
    platform_unlock_audio();
    return known ? 0 : luaL_error(L, "there is no sound called '%s'", name);
}

static int host_play_music(lua_State *L) {
    return play_by_name(L, sound_play_music);
}

// The files are read outside the lock, so that the music does not stutter.
static int host_reload_sounds(lua_State *L) {
    if (sound_is_mute(bindings_screens(L)->sound) && mod_stack_count() == 0) {
        return 0; // the game's own are read as soon as the first frame is up
    }
    Error error;
    SoundAssets *kit = mod_stack_reopen(&error) ? sound_assets_read(&error) : NULL;
    if (!kit) {
        return marshal_raise(L, &error);
    }
    platform_lock_audio();
    sound_set_assets(bindings_screens(L)->sound, kit);
    platform_unlock_audio();
    return 0;
}

static int host_hush(lua_State *L) {
    platform_lock_audio();
    sound_stop_loops(bindings_screens(L)->sound);
    platform_unlock_audio();
    return 0;
}

static int host_set_volumes(lua_State *L) {
    float music = (float)luaL_checknumber(L, 1);
    float effects = (float)luaL_checknumber(L, 2);
    platform_lock_audio();
    sound_set_volumes(bindings_screens(L)->sound, music, effects);
    platform_unlock_audio();
    return 0;
}

static int host_full_screen(lua_State *L) {
    if (!lua_isnone(L, 1)) {
        platform_set_full_screen(lua_toboolean(L, 1));
    }
    lua_pushboolean(L, platform_is_full_screen());
    return 1;
}

static int host_complain(lua_State *L) {
    console_print(stderr, "%s\n", luaL_checkstring(L, 1));
    return 0;
}

static int host_set_failed(lua_State *L) {
    bindings_screens(L)->failed = lua_toboolean(L, 1);
    return 0;
}

static int host_closing(lua_State *L) {
    Input *input = bindings_screens(L)->input;
    if (!lua_isnone(L, 1)) {
        input->wants_quit = lua_toboolean(L, 1);
    }
    lua_pushboolean(L, input->wants_quit);
    return 1;
}

static int host_quit(lua_State *L) {
    bindings_screens(L)->finished = true;
    return 0;
}

void bind_host(lua_State *L) {
    static const luaL_Reg INPUT_FUNCTIONS[] = {{"presses", host_presses},
                                               {"held", host_held},
                                               {"pressure", host_pressure},
                                               {"clipboard", host_clipboard},
                                               {"typed", host_typed},
                                               {"set_typing", host_set_typing},
                                               {"pointer", host_pointer},
                                               {"interrupted", host_interrupted},
                                               {"expand_keys", host_spell_keys},
                                               {"capture_mouse", host_capture_mouse},
                                               {NULL, NULL}};
    modules_register(L, "native.input", INPUT_FUNCTIONS);
    static const luaL_Reg FUNCTIONS[] = {{"set_title", host_set_title},
                                         {"play_effect", host_play_effect},
                                         {"hold_effect", host_hold_effect},
                                         {"play_music", host_play_music},
                                         {"reload_sounds", host_reload_sounds},
                                         {"hush", host_hush},
                                         {"set_volumes", host_set_volumes},
                                         {"full_screen", host_full_screen},
                                         {"complain", host_complain},
                                         {"set_failed", host_set_failed},
                                         {"closing", host_closing},
                                         {"quit", host_quit},
                                         {NULL, NULL}};
    modules_register(L, "native.host", FUNCTIONS);
}

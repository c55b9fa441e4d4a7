// native.host: the window, sound and terminal, for the screens.
#include "base/console.h"
#include "lua/bindings.h"
#include "platform/platform.h"

/// @param title string
static int host_set_title(lua_State *L) {
    platform_set_title(luaL_checkstring(L, 1));
    return 0;
}

static int check_sound_exists(lua_State *L, bool exists, const char *name) {
    return exists ? 0 : luaL_error(L, "there is no sound called '%s'", name);
}

/// @param name string
static int host_play_effect(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    platform_lock_audio();
    bool exists = sound_play_effect(bindings_screens(L)->sound, name, DEFAULT_PLAY_PARAMS);
    platform_unlock_audio();
    return check_sound_exists(L, exists, name);
}

/// Loops an effect until `stop_loops`. Calling it again glides to the new settings.
/// @param slot integer from 1 to 6
/// @param name? string nil stops the slot
/// @param gain? number
/// @param bend? number semitones
/// @param brightness? number
static int host_loop_effect(lua_State *L) {
    int slot = marshal_index(L, 1, MIXER_SLOTS);
    const char *name = luaL_optstring(L, 2, NULL);
    PlayParams params = {.gain = (float)luaL_optnumber(L, 3, 1),
                         .bend = (float)luaL_optnumber(L, 4, 0),
                         .brightness = (float)luaL_optnumber(L, 5, 1)};
    platform_lock_audio();
    bool exists = sound_loop_effect(bindings_screens(L)->sound, slot, name, params);
    platform_unlock_audio();
    return check_sound_exists(L, exists, name);
}

/// @param name? string nil fades to silence
static int host_play_music(lua_State *L) {
    const char *name = luaL_optstring(L, 1, NULL);
    platform_lock_audio();
    bool exists = sound_play_music(bindings_screens(L)->sound, name);
    platform_unlock_audio();
    return check_sound_exists(L, exists, name);
}

/// @return string? name of the tune that was asked for last
static int host_music(lua_State *L) {
    lua_pushstring(L, sound_music_name(bindings_screens(L)->sound));
    return 1;
}

// Reads every patch, effect and tune again. An error in one is raised, and the old sounds stay.
static int host_reload_sounds(lua_State *L) {
    if (sound_is_mute(bindings_screens(L)->sound) && mod_stack_count() == 0) {
        return 0; // the game's own sounds are read after the first frame
    }
    Error error;
    SoundBank *bank = mod_stack_reopen(&error) ? sound_bank_read(&error) : NULL;
    if (!bank) {
        return marshal_raise(L, &error);
    }
    platform_lock_audio();
    sound_set_bank(bindings_screens(L)->sound, bank);
    platform_unlock_audio();
    return 0;
}

/// Stops every looping effect.
static int host_stop_loops(lua_State *L) {
    platform_lock_audio();
    sound_stop_loops(bindings_screens(L)->sound);
    platform_unlock_audio();
    return 0;
}

/// @param music number 0 to 1
/// @param effects number
static int host_set_volumes(lua_State *L) {
    float music = (float)luaL_checknumber(L, 1);
    float effects = (float)luaL_checknumber(L, 2);
    platform_lock_audio();
    sound_set_volumes(bindings_screens(L)->sound, music, effects);
    platform_unlock_audio();
    return 0;
}

/// Returns whether the window fills the screen. Given `on`, sets that first.
/// @param on? boolean
/// @return boolean
static int host_full_screen(lua_State *L) {
    if (!lua_isnone(L, 1)) {
        platform_set_full_screen(lua_toboolean(L, 1));
    }
    lua_pushboolean(L, platform_is_full_screen());
    return 1;
}

/// Prints to standard error.
/// @param message string
static int host_print_error(lua_State *L) {
    console_print(stderr, "%s\n", luaL_checkstring(L, 1));
    return 0;
}

/// @param failed boolean whether the game would exit with status 1
static int host_set_failed(lua_State *L) {
    bindings_screens(L)->failed = lua_toboolean(L, 1);
    return 0;
}

/// Returns whether the window will close after this frame. Given `on`, sets that first.
/// @param on? boolean
/// @return boolean
static int host_close_requested(lua_State *L) {
    Input *input = bindings_screens(L)->input;
    if (!lua_isnone(L, 1)) {
        input->wants_quit = lua_toboolean(L, 1);
    }
    lua_pushboolean(L, input->wants_quit);
    return 1;
}

/// Exits without saving or asking. The screens call lib/quit.lua instead.
static int host_quit(lua_State *L) {
    bindings_screens(L)->finished = true;
    return 0;
}

/// @return boolean
static int host_is_browser(lua_State *L) {
    lua_pushboolean(L, platform_is_browser());
    return 1;
}

/// Whether the player has only the page's touch controls, so that no key should be named.
/// @return boolean
static int host_uses_touch(lua_State *L) {
    lua_pushboolean(L, platform_uses_touch());
    return 1;
}

/// @return string[] paths of the files that were dropped on the window in this frame
static int host_dropped_files(lua_State *L) {
    Arena *scratch = modules_scratch(L);
    lua_newtable(L);
    for (const char *const *file = platform_dropped_files(); *file; file++) {
        lua_pushstring(L, files_typed_path(scratch, *file));
        marshal_append(L);
    }
    return 1;
}

/// Opens the browser's file picker. The chosen file arrives as a drop. Does nothing on a desktop.
static int host_choose_file(lua_State *L) {
    (void)L;
    platform_choose_file();
    return 0;
}

/// Shows a folder in the desktop's file manager.
/// @param path string
/// @return boolean is_shown
static int host_show_folder(lua_State *L) {
    lua_pushboolean(L, platform_show_folder(luaL_checkstring(L, 1)));
    return 1;
}

/// While this is on, a browser asks before it closes the page. Does nothing on a desktop.
/// @param has_unsaved_work boolean
static int host_set_unsaved(lua_State *L) {
    platform_set_unsaved(lua_toboolean(L, 1));
    return 0;
}

void bind_host(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"set_title", host_set_title},
                                         {"play_effect", host_play_effect},
                                         {"loop_effect", host_loop_effect},
                                         {"play_music", host_play_music},
                                         {"music", host_music},
                                         {"reload_sounds", host_reload_sounds},
                                         {"stop_loops", host_stop_loops},
                                         {"set_volumes", host_set_volumes},
                                         {"full_screen", host_full_screen},
                                         {"print_error", host_print_error},
                                         {"set_failed", host_set_failed},
                                         {"close_requested", host_close_requested},
                                         {"quit", host_quit},
                                         {"is_browser", host_is_browser},
                                         {"uses_touch", host_uses_touch},
                                         {"dropped_files", host_dropped_files},
                                         {"show_folder", host_show_folder},
                                         {"choose_file", host_choose_file},
                                         {"set_unsaved", host_set_unsaved},
                                         {NULL, NULL}};
    modules_register(L, "native.host", FUNCTIONS);
}

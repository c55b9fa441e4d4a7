// The Lua module `virtual_devices`: SDL's virtual joysticks, and a keyboard and mouse that push SDL
// events. Axes and buttons have SDL's numbers.
#include <SDL.h>

#include "base/maths.h"
#include "gfx/canvas.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "lua_modules.h"

static SDL_Joystick *check_joystick(lua_State *L) {
    luaL_checktype(L, 1, LUA_TLIGHTUSERDATA);
    return lua_touserdata(L, 1);
}

// plug(type, name, axes, buttons, hats, [vendor, product])
static int virtual_plug(lua_State *L) {
    static const char *const NAMES[] = {"unknown", "gamepad", "stick", "throttle", NULL};
    static const Uint16 TYPES[] = {SDL_JOYSTICK_TYPE_UNKNOWN, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   SDL_JOYSTICK_TYPE_FLIGHT_STICK, SDL_JOYSTICK_TYPE_THROTTLE};
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = TYPES[luaL_checkoption(L, 1, NULL, NAMES)],
                                           .name = luaL_checkstring(L, 2),
                                           .naxes = (Uint16)marshal_int(L, 3),
                                           .nbuttons = (Uint16)marshal_int(L, 4),
                                           .nhats = (Uint16)marshal_int(L, 5),
                                           .vendor_id = (Uint16)luaL_optinteger(L, 6, 0),
                                           .product_id = (Uint16)luaL_optinteger(L, 7, 0)};
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    lua_pushlightuserdata(L, joystick);
    return joystick ? 1 : luaL_error(L, "%s", SDL_GetError());
}

static int virtual_unplug(lua_State *L) {
    SDL_Joystick *joystick = check_joystick(L);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(joystick);
    return 0;
}

static int check_sdl(lua_State *L, int status) {
    return status < 0 ? luaL_error(L, "%s", SDL_GetError()) : 0;
}

static int virtual_axis(lua_State *L) {
    Sint16 value = (Sint16)clampf(marshal_float(L, 3) * 32768, INT16_MIN, INT16_MAX);
    return check_sdl(L, SDL_JoystickSetVirtualAxis(check_joystick(L), marshal_int(L, 2), value));
}

static int virtual_button(lua_State *L) {
    return check_sdl(L, SDL_JoystickSetVirtualButton(check_joystick(L), marshal_int(L, 2),
                                                     (Uint8)lua_toboolean(L, 3)));
}

static int virtual_hat(lua_State *L) {
    return check_sdl(L, SDL_JoystickSetVirtualHat(check_joystick(L), 0, (Uint8)marshal_int(L, 2)));
}

static int push(lua_State *L, SDL_Event event) {
    return check_sdl(L, SDL_PushEvent(&event));
}

static void push_key(lua_State *L, SDL_Scancode scancode, bool down) {
    push(L, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                .state = down,
                                .keysym.scancode = scancode}});
}

// key(name, is_down, [with_ctrl])
static int virtual_key(lua_State *L) {
    SDL_Scancode scancode = SDL_GetScancodeFromName(luaL_checkstring(L, 1));
    luaL_argcheck(L, scancode != SDL_SCANCODE_UNKNOWN, 1, "no such key");
    bool with_control = lua_toboolean(L, 3);
    if (with_control) {
        push_key(L, SDL_SCANCODE_LCTRL, true);
    }
    push_key(L, scancode, lua_toboolean(L, 2));
    if (with_control) {
        push_key(L, SDL_SCANCODE_LCTRL, false);
    }
    return 0;
}

static int virtual_text(lua_State *L) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, luaL_checkstring(L, 1), sizeof event.text.text);
    return push(L, event);
}

// Converts two arguments, a position on the canvas, to a position in the game's window.
static SDL_Point check_position(lua_State *L, int index) {
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window && id < 100; id++) {
        window = SDL_GetWindowFromID(id);
    }
    SDL_Point size = {0};
    SDL_GetWindowSize(window, &size.x, &size.y);
    return (SDL_Point){(int)(marshal_float(L, index) * size.x / CANVAS_WIDTH),
                       (int)(marshal_float(L, index + 1) * size.y / CANVAS_HEIGHT)};
}

static int virtual_mouse_button(lua_State *L) {
    bool down = lua_toboolean(L, 2);
    SDL_Point at = check_position(L, 3);
    return push(L, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = (Uint8)marshal_int(L, 1),
                                          .state = down,
                                          .x = at.x,
                                          .y = at.y}});
}

// mouse_motion(dx, dy, [x, y])
static int virtual_mouse_motion(lua_State *L) {
    SDL_Point at = lua_isnone(L, 3) ? (SDL_Point){0} : check_position(L, 3);
    return push(L, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                          .x = at.x,
                                          .y = at.y,
                                          .xrel = marshal_int(L, 1),
                                          .yrel = marshal_int(L, 2)}});
}

static int virtual_wheel(lua_State *L) {
    return push(L, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = marshal_int(L, 1)}});
}

static int virtual_lose_focus(lua_State *L) {
    return push(
        L, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

static int virtual_drop(lua_State *L) {
    char *path = NULL;
    SDL_asprintf(&path, "%s", luaL_checkstring(L, 1));
    return push(L, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
}

static int virtual_allows_screen_saver(lua_State *L) {
    lua_pushboolean(L, SDL_IsScreenSaverEnabled());
    return 1;
}

void provide_virtual_devices(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"plug", virtual_plug},
                                         {"unplug", virtual_unplug},
                                         {"axis", virtual_axis},
                                         {"button", virtual_button},
                                         {"hat", virtual_hat},
                                         {"key", virtual_key},
                                         {"text", virtual_text},
                                         {"mouse_button", virtual_mouse_button},
                                         {"mouse_motion", virtual_mouse_motion},
                                         {"wheel", virtual_wheel},
                                         {"lose_focus", virtual_lose_focus},
                                         {"drop", virtual_drop},
                                         {"allows_screen_saver", virtual_allows_screen_saver},
                                         {NULL, NULL}};
    modules_register(L, "virtual_devices", FUNCTIONS);
}

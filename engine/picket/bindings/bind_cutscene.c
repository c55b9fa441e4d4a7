// native.cutscene: a mission's outside views. They stay out of the hash and the report.
#include "base/text.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "picket/sim/cutscene.h"

/// @param ship integer
/// @param ticks integer
/// @param view "placed"|"chase"|"flyby"|"wide"
/// @param zoom number
/// @param is_fixed boolean the points are in the world's frame, and not the ship's
/// @param has_look boolean
/// @param caption string
/// @param memorial string
/// @param ... number x, y and z of `from`, `to`, `look` and `look_to`
static int native_start(lua_State *L) {
    static const char *const VIEWS[] = {"placed", "chase", "flyby", "wide", NULL};
    Cutscene shot = {.ship = (ShipId)luaL_checkinteger(L, 1),
                     .view = (CutsceneView)luaL_checkoption(L, 3, NULL, VIEWS),
                     .zoom = marshal_float(L, 4),
                     .is_fixed = lua_toboolean(L, 5),
                     .has_look = lua_toboolean(L, 6),
                     .eye = {marshal_vec(L, 9), marshal_vec(L, 12)},
                     .look = {marshal_vec(L, 15), marshal_vec(L, 18)}};
    text_copy(shot.caption, sizeof shot.caption, luaL_checkstring(L, 7));
    text_copy(shot.memorial, sizeof shot.memorial, luaL_checkstring(L, 8));
    cutscene_start(bindings_world(L), shot, marshal_int(L, 2));
    return 0;
}

static int native_stop(lua_State *L) {
    cutscene_end(bindings_world(L));
    return 0;
}

void bind_cutscene(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"start", native_start}, {"stop", native_stop}, {NULL, NULL}};
    modules_register(L, "native.cutscene", FUNCTIONS);
}

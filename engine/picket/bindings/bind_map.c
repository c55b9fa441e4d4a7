// native.map: the author's map of a live flight.
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "picket/map/map.h"

#define MAP_VIEW "MapView"

static const float MAX_COORDINATE = 1e7f; // metres

/// What part of the world a map shows. Positions on the screen are in canvas pixels.
/// @class MapView

/// @param top integer
/// @param height integer
/// @return MapView
static int map_new_view(lua_State *L) {
    Rect area = {0, marshal_int(L, 1), CANVAS_WIDTH, marshal_int(L, 2)};
    MapView *view = modules_new_userdata(L, MAP_VIEW, sizeof *view);
    *view = (MapView){.area = area, .pixel_aspect = PIXEL_ASPECT, .scale = 1};
    return 1;
}

static MapView *check_view(lua_State *L) {
    return luaL_checkudata(L, 1, MAP_VIEW);
}

static Point check_pixel(lua_State *L, int index) {
    return (Point){marshal_float(L, index), marshal_float(L, index + 1)};
}

static MapContent check_content(lua_State *L) {
    const Sortie *sortie = bindings_check_sortie(L, 2);
    const FlightTracks *tracks = &sortie->tracks;
    luaL_argcheck(L, tracks->visit_count > 0, 2, "it has not been launched");
    return (MapContent){&tracks->visits[tracks->visit_count - 1], sortie->world};
}

/// @param sortie Sortie
static int view_draw(lua_State *L) {
    map_draw(bindings_canvas(L), check_view(L), &bindings_screens(L)->assets->label_font,
             check_content(L));
    return 0;
}

/// Shows every ship, and every place that an order or an objective names.
/// @param sortie Sortie
static int view_fit(lua_State *L) {
    map_view_fit(check_view(L), map_bounds(check_content(L)));
    return 0;
}

/// Returns whether the view is from the side. Given `on`, sets that first.
/// @param on? boolean
/// @return boolean
static int view_from_side(lua_State *L) {
    MapView *view = check_view(L);
    view->from_side = lua_isnone(L, 2) ? view->from_side : lua_toboolean(L, 2);
    lua_pushboolean(L, view->from_side);
    return 1;
}

/// @param x number
/// @param y number
/// @param z number
static int view_centre_on(lua_State *L) {
    Vec3 limit = {MAX_COORDINATE, MAX_COORDINATE, MAX_COORDINATE};
    check_view(L)->centre = vec_max(vec_min(marshal_vec(L, 2), limit), vec_scale(limit, -1));
    return 0;
}

/// Magnifies, and keeps what is at that pixel there.
/// @param factor number
/// @param x number
/// @param y number
static int view_zoom(lua_State *L) {
    map_view_zoom(check_view(L), marshal_float(L, 2), check_pixel(L, 3));
    return 0;
}

/// The point at a pixel that is as far from the viewer as the view's centre.
/// @param x number
/// @param y number
/// @return number x, number y, number z
static int view_unproject(lua_State *L) {
    return marshal_push_vec(L, map_view_unproject(check_view(L), check_pixel(L, 2)));
}

/// @param ... number x, y and z
/// @return number x, number y
/// @return boolean in_view
static int view_project(lua_State *L) {
    Point at = map_view_project(check_view(L), marshal_vec(L, 2));
    lua_pushnumber(L, at.x);
    lua_pushnumber(L, at.y);
    lua_pushboolean(L, map_view_contains(check_view(L), at));
    return 3;
}

/// @return number metres in a pixel's width
static int view_scale(lua_State *L) {
    lua_pushnumber(L, check_view(L)->scale);
    return 1;
}

/// Everything present that the map names, starting with the player.
/// @param sortie Sortie
/// @return { name: string, x: number, y: number, z: number }[]
static int map_ships(lua_State *L) {
    const World *world = bindings_check_sortie(L, 1)->world;
    lua_newtable(L);
    EACH_SHIP(ship, world) {
        if (ship->host == NO_SHIP) {
            lua_newtable(L);
            marshal_set_text(L, "name", ship->name);
            marshal_set_number(L, "x", ship->pose.position.x);
            marshal_set_number(L, "y", ship->pose.position.y);
            marshal_set_number(L, "z", ship->pose.position.z);
            marshal_append(L);
        }
    }
    return 1;
}

void bind_map(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"new_view", map_new_view}, {"ships", map_ships}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {
        {"draw", view_draw},           {"fit", view_fit},     {"from_side", view_from_side},
        {"centre_on", view_centre_on}, {"zoom", view_zoom},   {"unproject", view_unproject},
        {"project", view_project},     {"scale", view_scale}, {NULL, NULL}};
    modules_register(L, "native.map", FUNCTIONS);
    modules_define_type(L, MAP_VIEW, METHODS);
}

// Picket's part of native.draw: hulls in front of a sky, single hull models, and portraits.
#include <string.h>

#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "picket/render/scene_objects.h"
#include "picket/sim/missiles.h"
#include "picket/sound/speech.h"
#include "platform/platform.h"

#define SPACE_VIEW "SpaceView"
#define MODEL "Model"

static const float MODEL_RANGE = 6; // camera distance, in hull radii
static const SceneLighting STUDIO_LIGHT = {
    .to_sun = {-0.42f, 0.72f, -0.55f}, .sun = {15, 15, 14}, .fill = {8, 8, 9}};

typedef struct SpaceView {
    Arena arena;
    HullCache hull_cache;
    Environment environment;
    Camera camera;
} SpaceView;

typedef struct Model {
    Arena arena;
    const Hull *hull;
} Model;

static RenderContext render_context(lua_State *L, const Camera *camera, SceneLighting light,
                                    float seconds) {
    return (RenderContext){
        .draw_list = {.canvas = bindings_canvas(L), .camera = camera, .light = light},
        .seconds = seconds,
        .no_flashes = bindings_screens(L)->assets->comfort.no_flashes};
}

/// @param location string
/// @return SpaceView
static int draw_space_view(lua_State *L) {
    const char *id = luaL_checkstring(L, 1);
    SpaceView *view = modules_new_userdata(L, SPACE_VIEW, sizeof *view);
    view->hull_cache.arena = &view->arena;
    Error error;
    return environment_read(&view->environment, &view->hull_cache, id, &error)
               ? 1
               : marshal_raise(L, &error);
}

static Basis check_angles(lua_State *L, int index) {
    return basis_from_angles(vec_scale(marshal_vec(L, index), DEGREES));
}

/// A location's sky, for drawing hulls in front of. Angles are in degrees.
/// @class SpaceView

/// Points the camera, and fills the clip rectangle with the sky.
/// @param pitch number
/// @param yaw number
/// @param roll number
/// @param seconds number the time, for whatever moves in the sky
static int space_view_sky(lua_State *L) {
    SpaceView *view = luaL_checkudata(L, 1, SPACE_VIEW);
    Canvas *canvas = bindings_canvas(L);
    Rect window = canvas->clip;
    Point middle = {window.x + window.width / 2.0f, window.y + window.height / 2.0f};
    view->camera = (Camera){{.basis = check_angles(L, 2)}, middle, CAMERA_FOCAL};
    RenderContext context =
        render_context(L, &view->camera, view->environment.sky.light, marshal_float(L, 5));
    environment_draw(canvas, &view->camera, &view->environment, 0);
    dust_add_with_structure(&context, &view->environment);
    draw_list_paint(&context.draw_list);
    return 0;
}

/// @param hull string
/// @param x number metres, in the camera's frame
/// @param y number
/// @param z number
/// @param pitch number
/// @param yaw number
/// @param roll number
/// @param thrust number 1 is full throttle
static int space_view_hull(lua_State *L) {
    SpaceView *view = luaL_checkudata(L, 1, SPACE_VIEW);
    Error error;
    const Hull *hull = hull_load(&view->hull_cache, luaL_checkstring(L, 2), &error);
    if (!hull) {
        return marshal_raise(L, &error);
    }
    Pose pose = {pose_to_world(view->camera.pose, marshal_vec(L, 3)), check_angles(L, 6)};
    float thrust = marshal_float(L, 9);
    RenderContext context = render_context(L, &view->camera, view->environment.sky.light, 0);
    context.no_flashes = true;
    scene_add_model(&context, hull, pose, thrust);
    draw_list_paint(&context.draw_list);
    return 0;
}

static int space_view_free(lua_State *L) {
    arena_free(&((SpaceView *)luaL_checkudata(L, 1, SPACE_VIEW))->arena);
    return 0;
}

/// @param hull string an id, or one in a subfolder such as "gates/ring"
/// @return Model
static int draw_model(lua_State *L) {
    const char *id = luaL_checkstring(L, 1);
    Model *model = modules_new_userdata(L, MODEL, sizeof *model);
    HullCache hull_cache = {.arena = &model->arena};
    const char *slash = strchr(id, '/');
    const char *subfolder = arena_format(hull_cache.arena, "%.*s", (int)strcspn(id, "/"), id);
    Error error;
    model->hull = slash && hull_is_subfolder(subfolder)
                      ? hull_load_from(&hull_cache, subfolder, slash + 1, &error)
                      : hull_load(&hull_cache, id, &error);
    return model->hull ? 1 : marshal_raise(L, &error);
}

static const Hull *check_model(lua_State *L) {
    return ((Model *)luaL_checkudata(L, 1, MODEL))->hull;
}

// Reads a number from the table in argument 2.
static float pose_field(lua_State *L, const char *name) {
    lua_getfield(L, 2, name);
    float value = lua_isnil(L, -1) ? 0 : marshal_float(L, -1);
    lua_pop(L, 1);
    return value;
}

// A pose that puts the centre of the hull's bounding box at the origin.
static Pose centred(const Hull *hull, Vec3 degrees) {
    Basis basis = basis_from_angles(vec_scale(degrees, DEGREES));
    Vec3 middle = vec_lerp(hull->mesh.low, hull->mesh.high, 0.5f);
    return (Pose){basis_to_world(basis, vec_scale(middle, -1)), basis};
}

static Camera looking_down_on(const Hull *hull, float tilt, Point centre, float scale) {
    Basis view = basis_from_angles(vec3(-tilt * DEGREES, 0, 0));
    float range = MODEL_RANGE * hull->mesh.radius;
    return (Camera){{vec_scale(view.forward, -range), view}, centre, scale * range};
}

/// The position and angle of a model. Angles are in degrees, and missing fields are 0.
/// @class ModelPose
/// @field x number of its middle
/// @field y number
/// @field length number pixel widths that its longest side spans
/// @field tilt? number how far we look down on it: 90 is a plan, with the nose up the screen
/// @field pitch? number
/// @field yaw? number
/// @field roll? number
/// @field thrust? number 1 is full throttle
/// @field seconds? number for its lamps and flames

/// One hull in fixed lighting, with no background.
/// @class Model

/// @param pose ModelPose
static int model_draw(lua_State *L) {
    const Hull *hull = check_model(L);
    luaL_checktype(L, 2, LUA_TTABLE);
    Point centre = {pose_field(L, "x"), pose_field(L, "y")};
    float scale = pose_field(L, "length") / mesh_length(&hull->mesh);
    luaL_argcheck(L, scale > 0, 2, "its length must be above 0");
    Camera camera = looking_down_on(hull, pose_field(L, "tilt"), centre, scale);
    Pose pose =
        centred(hull, vec3(pose_field(L, "pitch"), pose_field(L, "yaw"), pose_field(L, "roll")));
    RenderContext context = render_context(L, &camera, STUDIO_LIGHT, pose_field(L, "seconds"));
    context.draw_list.light.to_sun = basis_to_world(camera.pose.basis, STUDIO_LIGHT.to_sun);
    scene_add_model(&context, hull, pose, pose_field(L, "thrust"));
    draw_list_paint(&context.draw_list);
    return 0;
}

/// The greatest `length` at which the model fits inside a box at every yaw.
/// @param width number
/// @param height number
/// @param tilt number
/// @return number
static int model_fit(lua_State *L) {
    enum { YAW_STEP = 15 };
    const Hull *hull = check_model(L);
    const Mesh *mesh = &hull->mesh;
    Camera camera = looking_down_on(hull, marshal_float(L, 4), (Point){0}, 1 / mesh_length(mesh));
    Point reach = {0};
    for (int yaw = 0; yaw < 360; yaw += YAW_STEP) {
        Pose pose = centred(hull, vec3(0, yaw, 0));
        for (int i = 0; i < mesh->uncut_face_count; i++) {
            const Face *face = &mesh->uncut_faces[i];
            for (int j = 0; j < face->corner_count; j++) {
                Point at = camera_to_screen(&camera, pose_to_world(pose, face->corners[j])).at;
                reach = (Point){maxf(reach.x, fabsf(at.x)), maxf(reach.y, fabsf(at.y))};
            }
        }
    }
    lua_pushnumber(L, minf(marshal_float(L, 2) / reach.x, marshal_float(L, 3) / reach.y) / 2);
    return 1;
}

/// @return number metres, number hp, number shield, number speed
static int model_stats(lua_State *L) {
    const Hull *hull = check_model(L);
    lua_pushnumber(L, mesh_length(&hull->mesh));
    lua_pushnumber(L, hull->hp);
    lua_pushnumber(L, hull->shield);
    lua_pushnumber(L, hull->speed);
    return 4;
}

/// What a rack can hold.
/// @class ShipStore
/// @field id string
/// @field name string
/// @field kind "seeker"|"rocket"|"torpedo"
/// @field count integer
/// @field damage number
/// @field range number metres

/// A hull as the player flies it.
/// @class PlayerShip
/// @field model string the id to draw it by, such as "player/lancer"
/// @field name string
/// @field about string
/// @field hp number
/// @field shield number
/// @field speed number
/// @field burner_speed number
/// @field turn number degrees a second, in pitch
/// @field gun_damage number of one bolt
/// @field gun_rate number bolts a second
/// @field gun_range number
/// @field stores ShipStore[] the default first

static void set_number(lua_State *L, const char *key, float value) {
    lua_pushnumber(L, value);
    lua_setfield(L, -2, key);
}

static void set_text(lua_State *L, const char *key, const char *value) {
    lua_pushstring(L, value);
    lua_setfield(L, -2, key);
}

static void push_store(lua_State *L, const MissileSpec *store) {
    lua_newtable(L);
    set_text(L, "id", store->id);
    set_text(L, "name", store->name);
    set_text(L, "kind", MISSILE_KIND_NAMES[store->kind]);
    set_number(L, "damage", store->damage);
    set_number(L, "range", missiles_range(store));
    lua_pushinteger(L, store->count);
    lua_setfield(L, -2, "count");
}

/// @param hull string an id
/// @return PlayerShip
static int draw_player_ship(lua_State *L) {
    const char *id = luaL_checkstring(L, 1);
    HullCache cache = {.arena = modules_scratch(L)};
    Error error;
    const Hull *hull = hull_load(&cache, hull_player_id(cache.arena, id), &error);
    if (!hull) {
        return marshal_raise(L, &error);
    }
    lua_newtable(L);
    set_text(L, "model", hull->id);
    set_text(L, "name", hull->name);
    set_text(L, "about", hull->about);
    set_number(L, "hp", hull->hp);
    set_number(L, "shield", hull->shield);
    set_number(L, "speed", hull->speed);
    set_number(L, "burner_speed", hull->burner_speed);
    set_number(L, "turn", roundf(hull->turn_rate.x / DEGREES));
    set_number(L, "gun_damage", hull->guns.damage);
    set_number(L, "gun_rate", hull->guns.per_second);
    set_number(L, "gun_range", hull->guns.range);
    lua_newtable(L);
    for (int i = 0; hull_store(hull, i); i++) {
        push_store(L, hull_store(hull, i));
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "stores");
    return 1;
}

static int model_free(lua_State *L) {
    arena_free(&((Model *)luaL_checkudata(L, 1, MODEL))->arena);
    return 0;
}

/// Draws a portrait, 36 pixels square.
/// @param name string
/// @param x number
/// @param y number
/// @param seconds number
/// @param text? string what the speaker began to say `seconds` ago
/// @param revenant? boolean
static int draw_portrait(lua_State *L) {
    const HudAssets *assets = bindings_hud_assets(L);
    Speaker speaker = {.name = luaL_checkstring(L, 1),
                       .seconds = marshal_float(L, 4),
                       .text = lua_tostring(L, 5),
                       .revenant = lua_toboolean(L, 6)};
    portraits_draw(bindings_canvas(L), &assets->portraits, speaker, marshal_int(L, 2),
                   marshal_int(L, 3), assets->ui.comfort.no_flashes);
    return 0;
}

/// Plays the voice of a portrait that is talking. Call it each frame.
/// @param name string
/// @param text string
/// @param seconds number since the speaker began
/// @param elapsed number seconds since the last call
static int draw_portrait_voice(lua_State *L) {
    Speaker speaker = {.name = luaL_checkstring(L, 1),
                       .text = luaL_checkstring(L, 2),
                       .seconds = marshal_float(L, 3)};
    float elapsed = marshal_float(L, 4);
    platform_lock_audio();
    speech_play(bindings_screens(L)->sound, speaker, elapsed);
    platform_unlock_audio();
    return 0;
}

/// Reads the fonts, cockpit plates and portraits again, after the mods' priority has changed.
static int draw_reload_assets(lua_State *L) {
    Error error;
    return hud_assets_read(bindings_hud_assets(L), &error) ? 0 : marshal_raise(L, &error);
}

void bind_models(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"space_view", draw_space_view},
                                         {"model", draw_model},
                                         {"portrait", draw_portrait},
                                         {"portrait_voice", draw_portrait_voice},
                                         {"reload_assets", draw_reload_assets},
                                         {"player_ship", draw_player_ship},
                                         {NULL, NULL}};
    static const luaL_Reg SPACE_VIEW_METHODS[] = {{"sky", space_view_sky},
                                                  {"hull", space_view_hull},
                                                  {"__gc", space_view_free},
                                                  {NULL, NULL}};
    static const luaL_Reg MODEL_METHODS[] = {{"draw", model_draw},
                                             {"fit", model_fit},
                                             {"stats", model_stats},
                                             {"__gc", model_free},
                                             {NULL, NULL}};
    modules_register(L, "native.draw", FUNCTIONS);
    modules_define_type(L, SPACE_VIEW, SPACE_VIEW_METHODS);
    modules_define_type(L, MODEL, MODEL_METHODS);
}

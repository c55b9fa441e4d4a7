// Drawing for the screens: flat marks and text, and a stage that shows hulls under a sky.
#include "gfx/fill.h"
#include "script/bindings.h"
#include "script/marshal.h"
#include "script/modules.h"
#include "script/screens.h"
#include "view/drift.h"

#define STAGE "Stage"

typedef struct Stage {
    Arena arena;
    Hangar hangar;
    Location location;
    Camera camera;
} Stage;

static Canvas *canvas_of(lua_State *L) {
    return ((Screens *)*modules_owner(L))->canvas;
}

static const Font *check_font(lua_State *L, int index) {
    static const char *const FONTS[] = {"text", "label", NULL};
    const Fittings *fittings = ((Screens *)*modules_owner(L))->fittings;
    return luaL_checkoption(L, index, "text", FONTS) == 0 ? &fittings->text_font
                                                          : &fittings->label_font;
}

static Pixel check_color(lua_State *L, int index) {
    return (Pixel)(luaL_checkinteger(L, index) & EGA_WHITE);
}

static Rect check_rect(lua_State *L) {
    return (Rect){marshal_int(L, 1), marshal_int(L, 2), marshal_int(L, 3), marshal_int(L, 4)};
}

static Point check_point(lua_State *L, int index) {
    return (Point){clampf(marshal_float(L, index), -FILL_REACH, FILL_REACH),
                   clampf(marshal_float(L, index + 1), -FILL_REACH, FILL_REACH)};
}

static int draw_clip(lua_State *L) {
    Canvas *canvas = canvas_of(L);
    canvas->clip = CANVAS_RECT;
    if (lua_gettop(L) > 0) {
        canvas->clip = canvas_visible(canvas, check_rect(L));
    }
    return 0;
}

static int draw_rect(lua_State *L) {
    canvas_rect(canvas_of(L), check_rect(L), check_color(L, 5));
    return 0;
}

static int draw_frame(lua_State *L) {
    canvas_frame(canvas_of(L), check_rect(L), check_color(L, 5));
    return 0;
}

static int draw_tint(lua_State *L) {
    canvas_tint(canvas_of(L), check_rect(L), check_color(L, 5), marshal_float(L, 6));
    return 0;
}

static int draw_line(lua_State *L) {
    canvas_line(canvas_of(L), check_point(L, 1), check_point(L, 3), check_color(L, 5));
    return 0;
}

static int draw_polygon(lua_State *L) {
    enum { MOST_CORNERS = 16 };
    Point corners[MOST_CORNERS];
    int count = mini((lua_gettop(L) - 1) / 2, MOST_CORNERS);
    for (int i = 0; i < count; i++) {
        corners[i] = check_point(L, 2 + 2 * i);
    }
    fill_polygon(canvas_of(L), corners, count, check_color(L, 1));
    return 0;
}

static int draw_text(lua_State *L) {
    static const char *const ALIGNMENTS[] = {"left", "centre", "right", NULL};
    Pen pen = {check_font(L, 6), check_color(L, 4),
               (Align)luaL_checkoption(L, 5, "left", ALIGNMENTS), true};
    font_draw(canvas_of(L), pen, marshal_int(L, 2), marshal_int(L, 3), luaL_checkstring(L, 1));
    return 0;
}

static int draw_width(lua_State *L) {
    lua_pushinteger(L, font_width(check_font(L, 2), luaL_checkstring(L, 1)));
    return 1;
}

static int draw_wrap(lua_State *L) {
    const char *text = luaL_checkstring(L, 1);
    int width = marshal_int(L, 2);
    const Font *font = check_font(L, 3);
    char row[FONT_LINE_SIZE];
    lua_newtable(L);
    for (int i = 1; font_wrap(font, &text, width, row); i++) {
        lua_pushstring(L, row);
        lua_rawseti(L, -2, i);
    }
    return 1;
}

static int draw_portrait(lua_State *L) {
    const Fittings *fittings = ((Screens *)*modules_owner(L))->fittings;
    Speaker speaker = {.name = luaL_checkstring(L, 1),
                       .seconds = marshal_float(L, 4),
                       .talking = lua_toboolean(L, 5)};
    portraits_draw(canvas_of(L), &fittings->portraits, speaker, marshal_int(L, 2),
                   marshal_int(L, 3), fittings->comfort.steady);
    return 0;
}

static int draw_allows(lua_State *L) {
    static const char *const EFFECTS[] = {"shake", "flashes", NULL};
    Comfort *comfort = &((Screens *)*modules_owner(L))->fittings->comfort;
    bool *off = luaL_checkoption(L, 1, NULL, EFFECTS) == 0 ? &comfort->still : &comfort->steady;
    *off = lua_isnone(L, 2) ? *off : !lua_toboolean(L, 2);
    lua_pushboolean(L, !*off);
    return 1;
}

static int draw_stage(lua_State *L) {
    const char *id = luaL_checkstring(L, 1);
    Stage *stage = modules_push_new(L, STAGE, sizeof *stage);
    stage->hangar.arena = &stage->arena;
    Error error;
    return location_read(&stage->location, &stage->hangar, id, &error) ? 1
                                                                       : marshal_raise(L, &error);
}

static Basis check_turn(lua_State *L, int index) {
    return basis_from_angles(vec_scale(marshal_vec(L, index), DEGREES));
}

static int stage_sky(lua_State *L) {
    Stage *stage = luaL_checkudata(L, 1, STAGE);
    Point middle = {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f};
    stage->camera = (Camera){{.basis = check_turn(L, 2)}, middle, CAMERA_FOCAL};
    Outlook outlook = {.tableau = {.canvas = canvas_of(L),
                                   .camera = &stage->camera,
                                   .light = stage->location.sky.light},
                       .seconds = marshal_float(L, 5),
                       .steady = ((Screens *)*modules_owner(L))->fittings->comfort.steady};
    location_draw(canvas_of(L), &stage->camera, &stage->location, 0);
    drift_add_to_empty_sky(&outlook, &stage->location);
    tableau_paint(&outlook.tableau);
    return 0;
}

static int stage_hull(lua_State *L) {
    Stage *stage = luaL_checkudata(L, 1, STAGE);
    Error error;
    const Hull *hull = hangar_get(&stage->hangar, luaL_checkstring(L, 2), &error);
    if (!hull) {
        return marshal_raise(L, &error);
    }
    Pose pose = {pose_to_world(stage->camera.pose, marshal_vec(L, 3)), check_turn(L, 6)};
    float thrust = marshal_float(L, 9);
    Outlook outlook = {.tableau = {.canvas = canvas_of(L),
                                   .camera = &stage->camera,
                                   .light = stage->location.sky.light},
                       .steady = true};
    things_add_model(&outlook, hull, pose, thrust);
    tableau_paint(&outlook.tableau);
    return 0;
}

static int stage_free(lua_State *L) {
    arena_free(&((Stage *)luaL_checkudata(L, 1, STAGE))->arena);
    return 0;
}

void bind_draw(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"clip", draw_clip},
                                         {"rect", draw_rect},
                                         {"frame", draw_frame},
                                         {"tint", draw_tint},
                                         {"line", draw_line},
                                         {"polygon", draw_polygon},
                                         {"text", draw_text},
                                         {"width", draw_width},
                                         {"wrap", draw_wrap},
                                         {"portrait", draw_portrait},
                                         {"allows", draw_allows},
                                         {"stage", draw_stage},
                                         {NULL, NULL}};
    static const luaL_Reg STAGE_METHODS[] = {
        {"sky", stage_sky}, {"hull", stage_hull}, {"__gc", stage_free}, {NULL, NULL}};
    modules_provide(L, "native.draw", FUNCTIONS);
    modules_define_type(L, STAGE, STAGE_METHODS);
}

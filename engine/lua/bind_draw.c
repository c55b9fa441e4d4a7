// native.draw: 2D shapes and text. Positions are pixels from the top left; colours are 0xRGB.
#include "base/text.h"
#include "gfx/polygon_fill.h"
#include "lua/bindings.h"

static const Font *check_font(lua_State *L, int index) {
    static const char *const FONTS[] = {"text", "label", NULL};
    const UiAssets *assets = bindings_screens(L)->assets;
    return luaL_checkoption(L, index, "text", FONTS) == 0 ? &assets->text_font
                                                          : &assets->label_font;
}

static Pixel check_color(lua_State *L, int index) {
    return (Pixel)(luaL_checkinteger(L, index) & EGA_WHITE);
}

static Rect check_rect(lua_State *L) {
    return (Rect){marshal_int(L, 1), marshal_int(L, 2), marshal_int(L, 3), marshal_int(L, 4)};
}

static Point check_point(lua_State *L, int index) {
    return (Point){clampf(marshal_float(L, index), -FILL_GUARD_BAND, FILL_GUARD_BAND),
                   clampf(marshal_float(L, index + 1), -FILL_GUARD_BAND, FILL_GUARD_BAND)};
}

/// @alias FontName "text"|"label"

/// Limits drawing to a rectangle or, with no arguments, lifts the limit.
/// @param x? number
/// @param y? number
/// @param width? number
/// @param height? number
static int draw_clip(lua_State *L) {
    Canvas *canvas = bindings_canvas(L);
    canvas->clip = CANVAS_RECT;
    if (lua_gettop(L) > 0) {
        canvas->clip = canvas_visible(canvas, check_rect(L));
    }
    return 0;
}

/// @param x number
/// @param y number
/// @param width number
/// @param height number
/// @param color integer
static int draw_rect(lua_State *L) {
    canvas_rect(bindings_canvas(L), check_rect(L), check_color(L, 5));
    return 0;
}

/// @param x number
/// @param y number
/// @param width number
/// @param height number
/// @param color integer
static int draw_frame(lua_State *L) {
    canvas_frame(bindings_canvas(L), check_rect(L), check_color(L, 5));
    return 0;
}

/// Enlarges what has been drawn in a rectangle. Its top left corner stays where it is.
/// @param x number
/// @param y number
/// @param width number
/// @param height number
/// @param scale integer
static int draw_enlarge(lua_State *L) {
    canvas_enlarge(bindings_canvas(L), check_rect(L), clampi(marshal_int(L, 5), 1, CANVAS_WIDTH));
    return 0;
}

/// Blends a rectangle toward a colour.
/// @param x number
/// @param y number
/// @param width number
/// @param height number
/// @param color integer
/// @param amount number 0 to 1
static int draw_tint(lua_State *L) {
    canvas_tint(bindings_canvas(L), check_rect(L), check_color(L, 5), marshal_float(L, 6));
    return 0;
}

/// @param x number
/// @param y number
/// @param to_x number
/// @param to_y number
/// @param color integer
static int draw_line(lua_State *L) {
    canvas_line(bindings_canvas(L), check_point(L, 1), check_point(L, 3), check_color(L, 5));
    return 0;
}

/// @param color integer
/// @param ... number x and y of each corner of a convex outline
static int draw_polygon(lua_State *L) {
    enum { MAX_CORNERS = 16 };
    Point corners[MAX_CORNERS];
    int count = mini((lua_gettop(L) - 1) / 2, MAX_CORNERS);
    for (int i = 0; i < count; i++) {
        corners[i] = check_point(L, 2 + 2 * i);
    }
    fill_polygon(bindings_canvas(L), corners, count, check_color(L, 1));
    return 0;
}

/// A circle that looks round in the window. Given angles, draws only the arc between them.
/// @param x number
/// @param y number
/// @param radius number in pixel widths
/// @param color integer
/// @param from? number degrees clockwise from the top
/// @param to? number
static int draw_circle(lua_State *L) {
    float from = (float)luaL_optnumber(L, 5, 0) * DEGREES;
    float to = (float)luaL_optnumber(L, 6, 360) * DEGREES;
    canvas_arc(bindings_canvas(L), check_point(L, 1), marshal_float(L, 3), from, to,
               check_color(L, 4));
    return 0;
}

/// @param x number
/// @param y number
/// @param radius number
/// @param color integer
/// @param cover? number the fraction of its pixels to draw, in a dither pattern
static int draw_disc(lua_State *L) {
    canvas_disc(bindings_canvas(L), check_point(L, 1), marshal_float(L, 3), check_color(L, 4),
                (float)luaL_optnumber(L, 5, 1));
    return 0;
}

static int draw_text_row(lua_State *L, bool outlined) {
    static const char *const ALIGNMENTS[] = {"left", "centre", "right", NULL};
    TextStyle style = {check_font(L, 6), check_color(L, 4),
                       (Align)luaL_checkoption(L, 5, "left", ALIGNMENTS), outlined};
    font_draw(bindings_canvas(L), style, marshal_int(L, 2), marshal_int(L, 3),
              luaL_checkstring(L, 1));
    return 0;
}

/// Draws one row of text, outlined in black.
/// @param text string
/// @param x number
/// @param y number
/// @param color integer
/// @param align? "left"|"centre"|"right"
/// @param font? FontName
static int draw_text(lua_State *L) {
    return draw_text_row(L, true);
}

/// Draws one row of text, with no outline.
/// @param text string
/// @param x number
/// @param y number
/// @param color integer
/// @param align? "left"|"centre"|"right"
/// @param font? FontName
static int draw_plain_text(lua_State *L) {
    return draw_text_row(L, false);
}

/// @param text string
/// @param font? FontName
/// @return integer
static int draw_width(lua_State *L) {
    lua_pushinteger(L, font_width(check_font(L, 2), luaL_checkstring(L, 1)));
    return 1;
}

/// @param text string
/// @return integer[] code_points that the font would draw as a box
static int draw_missing_characters(lua_State *L) {
    const Font *font = &bindings_screens(L)->assets->text_font;
    lua_newtable(L);
    for (const char *cursor = luaL_checkstring(L, 1); *cursor;) {
        uint32_t character = text_next_composed(&cursor);
        if (font_lacks(font, character)) {
            lua_pushinteger(L, character);
            marshal_append(L);
        }
    }
    return 1;
}

/// @param text string
/// @param width number
/// @param font? FontName
/// @return string[] rows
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

/// Returns whether an effect is switched on. Given `on`, sets that first.
/// @param effect "shake"|"flashes"
/// @param on? boolean
/// @return boolean
static int draw_effect_enabled(lua_State *L) {
    static const char *const EFFECTS[] = {"shake", "flashes", NULL};
    ComfortOptions *comfort = &bindings_screens(L)->assets->comfort;
    bool *off =
        luaL_checkoption(L, 1, NULL, EFFECTS) == 0 ? &comfort->no_shake : &comfort->no_flashes;
    *off = lua_isnone(L, 2) ? *off : !lua_toboolean(L, 2);
    lua_pushboolean(L, !*off);
    return 1;
}

void bind_draw(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"clip", draw_clip},
                                         {"rect", draw_rect},
                                         {"frame", draw_frame},
                                         {"tint", draw_tint},
                                         {"enlarge", draw_enlarge},
                                         {"line", draw_line},
                                         {"polygon", draw_polygon},
                                         {"circle", draw_circle},
                                         {"disc", draw_disc},
                                         {"text", draw_text},
                                         {"plain_text", draw_plain_text},
                                         {"width", draw_width},
                                         {"missing_characters", draw_missing_characters},
                                         {"wrap", draw_wrap},
                                         {"effect_enabled", draw_effect_enabled},
                                         {NULL, NULL}};
    modules_register(L, "native.draw", FUNCTIONS);
}

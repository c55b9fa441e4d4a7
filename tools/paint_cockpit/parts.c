#include "parts.h"

#include "base/vec.h"

static Shape pixels(int x, int y, int width, int height) {
    return shape_box((Rect){x, y, width, height}, 0);
}

static float height_at(const Relief *relief, Point at) {
    at.x = relief->mirrored ? CANVAS_WIDTH - at.x : at.x;
    return relief_at(relief, at)->height;
}

// Turned up to the sun, so that even one pixel of it shines.
static void add_glint(Relief *relief, Rect rect, const Material *material, float rise) {
    float height = height_at(relief, (Point){rect.x + 0.5f, rect.y + 0.5f}) + rise;
    relief_lay(relief, shape_box(rect, 0), (Piece){material, height, {0, -0.5f}, {0, 0}});
}

void hardware_rivet(Relief *relief, Point near) {
    add_glint(relief, (Rect){near.x, near.y, 1, 1}, &RIDGE_GREY, 0.3f);
    relief_paint(relief, pixels(near.x, near.y + 1, 1, 1), &GUNMETAL);
}

void hardware_bolt(Relief *relief, Point near) {
    Point centre = {roundf(near.x), roundf(near.y)};
    relief_emboss(relief, shape_disc(centre, 2.1f), &GUNMETAL, (Bevel){1, -0.4f});
    relief_emboss(relief, pixels(centre.x - 1, centre.y - 1, 2, 2), &STEEL, (Bevel){1, 1});
}

void hardware_lamp(Relief *relief, Rect rect, const Material *lens) {
    Point centre = {rect.x + rect.width / 2.0f, rect.y + rect.height / 2.0f};
    relief_paint(relief, shape_box(rect_grown(rect, 1, 1), 1), &RUBBER);
    relief_emboss(relief, shape_box(rect, 0), lens, (Bevel){1.5f, 0.8f});
    if (lens->glows) {
        relief_glow(relief, (Glow){centre, height_at(relief, centre) + 3, rect.width + 5,
                                   rgb_scale(rgb_of(lens->shades[3]), 0.8f)});
    }
}

void hardware_key(Relief *relief, Rect rect, const Material *cap) {
    relief_paint(relief, shape_box(rect_grown(rect, 1, 1), 0), &RUBBER);
    relief_emboss(relief, shape_box(rect, 0), cap, (Bevel){1, 0.9f});
}

void hardware_switch(Relief *relief, int x, int y, bool up) {
    relief_emboss(relief, pixels(x, y, 3, 6), &VOID, (Bevel){0.1f, -0.3f});
    relief_emboss(relief, pixels(x + 1, y + 1, 1, 4), &STEEL, (Bevel){0.1f, 0.3f});
    relief_emboss(relief, pixels(x, up ? y : y + 4, 3, 2), &WHITE_PAINT, (Bevel){1, 1.4f});
}

void hardware_knob(Relief *relief, Point centre, float radius, float angle) {
    relief_paint(relief, shape_disc(centre, radius + 0.8f), &RUBBER);
    relief_emboss(relief, shape_disc(centre, radius), &GUNMETAL, (Bevel){1.4f, 1.8f});
    relief_paint(relief, shape_line(centre, point_on_circle(centre, radius - 0.5f, angle), 0.55f),
                 &WHITE_PAINT);
}

void hardware_dial(Relief *relief, Point centre, float radius, float angle) {
    relief_paint(relief, shape_disc(centre, radius + 0.8f), &RUBBER);
    relief_emboss(relief, shape_disc(centre, radius), &STEEL, (Bevel){1.2f, 1});
    relief_lay(relief, shape_disc(centre, radius - 1.4f),
               (Piece){.material = &INK, .height = height_at(relief, centre) - 0.4f});
    for (int i = -3; i <= 3; i++) {
        Point tick = point_on_circle(centre, radius - 2.6f, i * PI / 4);
        relief_paint(relief, pixels(tick.x, tick.y, 1, 1), i >= 2 ? &RED_LAMP : &WHITE_PAINT);
    }
    relief_paint(relief, shape_line(centre, point_on_circle(centre, radius - 3, angle), 0.5f),
                 &AMBER_LAMP);
}

void hardware_hazard(Relief *relief, Face face, int stripes) {
    relief_paint(relief, face_part(face, 0, 0, 1, 1), &RUBBER);
    float pitch = 1.0f / stripes;
    for (int i = 0; i < stripes; i++) {
        float left = i * pitch;
        relief_paint(relief,
                     POLYGON(face_point(face, left + pitch / 2, 0),
                             face_point(face, left + pitch, 0),
                             face_point(face, left + pitch / 2, 1), face_point(face, left, 1)),
                     &YELLOW_PAINT);
    }
}

void hardware_stencil(Relief *relief, int x, int y, const char *text, const Material *paint) {
    for (; *text; text++) {
        const Glyph *glyph = font_glyph(&relief->font, (unsigned char)*text);
        for (int row = 0; row < relief->font.height; row++) {
            for (int column = 0; column < glyph->width; column++) {
                if (glyph->rows[row] >> column & 1) {
                    relief_paint(relief, pixels(x + column, y + row, 1, 1), paint);
                }
            }
        }
        x += glyph->width + 1;
    }
}

void hardware_decal(Relief *relief, int x, int y, const char *rows, const Material *paint) {
    for (int column = 0; *rows; rows++) {
        if (*rows == '#') {
            relief_paint(relief, pixels(x + column, y, 1, 1), paint);
        }
        y += *rows == ' ';
        column = *rows == ' ' ? 0 : column + 1;
    }
}

static Point along_curve(const Point curve[4], float t) {
    Point middle = point_lerp(curve[1], curve[2], t);
    return point_lerp(point_lerp(point_lerp(curve[0], curve[1], t), middle, t),
                      point_lerp(middle, point_lerp(curve[2], curve[3], t), t), t);
}

// A slice across the cable, from one share of the way along it to another.
static void lay_slice(Relief *relief, const Cable *cable, float from, float to, float swell) {
    enum { STRANDS = 8 };
    Point start = along_curve(cable->curve, from);
    Point end = along_curve(cable->curve, to);
    Vec3 way = vec_normalize(vec3(end.x - start.x, end.y - start.y, 0));
    for (int i = 0; i < STRANDS; i++) {
        float aside = (2 * i + 1.0f) / STRANDS - 1;
        float crown = sqrtf(1 - aside * aside);
        Point shift = {-way.y * aside * cable->radius, way.x * aside * cable->radius};
        Point facing = {-way.y * aside / crown + way.x * 2 * swell,
                        way.x * aside / crown + way.y * 2 * swell};
        relief_lay(relief,
                   shape_line((Point){start.x + shift.x, start.y + shift.y},
                              (Point){end.x + shift.x, end.y + shift.y},
                              1.5f * cable->radius / STRANDS),
                   (Piece){cable->material, cable->height + crown * cable->radius, facing, {0, 0}});
    }
}

void hardware_cable(Relief *relief, Cable cable) {
    enum { SLICES = 400 };
    for (int i = 0; i < SLICES; i++) {
        Shape outline =
            shape_disc(along_curve(cable.curve, (float)i / SLICES), cable.radius + 0.8f);
        relief_lay(relief, outline, (Piece){.material = &RUBBER, .height = cable.height - 0.5f});
    }
    for (int i = 0; i < SLICES; i++) {
        float t = (float)i / SLICES;
        float pinch = cable.ribs > 0 ? 2 * fmodf(t * cable.ribs, 1) - 1 : 0;
        lay_slice(relief, &cable, t, t + 1.0f / SLICES, pinch);
    }
}

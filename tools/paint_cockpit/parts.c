#include "parts.h"

#include <assert.h>

#include "base/vec.h"
#include "picket/hud/cockpit_plate.h"

static float height_at(const HeightMap *map, Point at) {
    at.x = map->mirrored ? CANVAS_WIDTH - at.x : at.x;
    return heightmap_at(map, at)->height;
}

// The surface faces the sun, so even a single pixel shines.
static void add_glint(HeightMap *map, Rect rect, const Material *material, float rise) {
    float height = height_at(map, (Point){rect.x + 0.5f, rect.y + 0.5f}) + rise;
    heightmap_add(map, shape_box(rect, 0), (Surface){material, height, {0, -0.5f}, {0, 0}});
}

void part_rivet(HeightMap *map, Point near) {
    add_glint(map, (Rect){near.x, near.y, 1, 1}, &RIDGE_GREY, 0.3f);
    heightmap_paint(map, shape_rect(near.x, near.y + 1, 1, 1), &GUNMETAL);
}

void part_bolt(HeightMap *map, Point near) {
    Point centre = {roundf(near.x), roundf(near.y)};
    heightmap_emboss(map, shape_disc(centre, 2.1f), &GUNMETAL, (Bevel){1, -0.4f});
    heightmap_emboss(map, shape_rect(centre.x - 1, centre.y - 1, 2, 2), &STEEL, (Bevel){1, 1});
}

void part_lamp(HeightMap *map, Rect rect, const Material *lens) {
    Point centre = {rect.x + rect.width / 2.0f, rect.y + rect.height / 2.0f};
    heightmap_paint(map, shape_box(rect_grown(rect, 1, 1), 1), &RUBBER);
    heightmap_emboss(map, shape_box(rect, 0), lens, (Bevel){1.5f, 0.8f});
    if (lens->glows) {
        heightmap_add_light(map, (PointLight){centre, height_at(map, centre) + 3, rect.width + 5,
                                              rgb_scale(rgb_of(lens->shades[3]), 0.8f)});
    }
}

void part_key(HeightMap *map, Rect rect, const Material *cap) {
    heightmap_paint(map, shape_box(rect_grown(rect, 1, 1), 0), &RUBBER);
    heightmap_emboss(map, shape_box(rect, 0), cap, (Bevel){1, 0.9f});
}

void part_switch(HeightMap *map, int x, int y, bool up) {
    heightmap_emboss(map, shape_rect(x, y, 3, 6), &VOID, (Bevel){0.1f, -0.3f});
    heightmap_emboss(map, shape_rect(x + 1, y + 1, 1, 4), &STEEL, (Bevel){0.1f, 0.3f});
    heightmap_emboss(map, shape_rect(x, up ? y : y + 4, 3, 2), &WHITE_PAINT, (Bevel){1, 1.4f});
}

void part_knob(HeightMap *map, Point centre, float radius, float angle) {
    heightmap_paint(map, shape_disc(centre, radius + 0.8f), &RUBBER);
    heightmap_emboss(map, shape_disc(centre, radius), &GUNMETAL, (Bevel){1.4f, 1.8f});
    heightmap_paint(map, shape_line(centre, point_on_circle(centre, radius - 0.5f, angle), 0.55f),
                    &WHITE_PAINT);
}

void part_dial(HeightMap *map, Point centre, float radius, float angle) {
    heightmap_paint(map, shape_disc(centre, radius + 0.8f), &RUBBER);
    heightmap_emboss(map, shape_disc(centre, radius), &STEEL, (Bevel){1.2f, 1});
    heightmap_add(map, shape_disc(centre, radius - 1.4f),
                  (Surface){.material = &INK, .height = height_at(map, centre) - 0.4f});
    for (int i = -3; i <= 3; i++) {
        Point tick = point_on_circle(centre, radius - 2.6f, i * PI / 4);
        heightmap_paint(map, shape_rect(tick.x, tick.y, 1, 1), i >= 2 ? &RED_LAMP : &WHITE_PAINT);
    }
    heightmap_paint(map, shape_line(centre, point_on_circle(centre, radius - 3, angle), 0.5f),
                    &AMBER_LAMP);
}

void part_hazard(HeightMap *map, Quad quad, int stripes) {
    heightmap_paint(map, quad_part(quad, 0, 0, 1, 1), &RUBBER);
    float pitch = 1.0f / stripes;
    for (int i = 0; i < stripes; i++) {
        float left = i * pitch;
        heightmap_paint(map,
                        POLYGON(quad_point(quad, left + pitch / 2, 0),
                                quad_point(quad, left + pitch, 0),
                                quad_point(quad, left + pitch / 2, 1), quad_point(quad, left, 1)),
                        &YELLOW_PAINT);
    }
}

void part_stencil(HeightMap *map, int x, int y, const char *text, const Material *paint) {
    for (; *text; text++) {
        const Glyph *glyph = font_glyph(&map->font, (unsigned char)*text);
        for (int row = 0; row < map->font.height; row++) {
            for (int column = 0; column < glyph->width; column++) {
                if (glyph->rows[row] >> column & 1) {
                    heightmap_paint(map, shape_rect(x + column, y + row, 1, 1), paint);
                }
            }
        }
        x += glyph->width + 1;
    }
}

void part_decal(HeightMap *map, int x, int y, const char *rows, const Material *paint) {
    for (int column = 0; *rows; rows++) {
        if (*rows == '#') {
            heightmap_paint(map, shape_rect(x + column, y, 1, 1), paint);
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

// Draws the slice of the cable between two fractions of its length.
static void add_cable_slice(HeightMap *map, const Cable *cable, float from, float to, float swell) {
    enum { STRANDS = 8 };
    Point start = along_curve(cable->curve, from);
    Point end = along_curve(cable->curve, to);
    Vec3 direction = vec_normalize(vec3(end.x - start.x, end.y - start.y, 0));
    for (int i = 0; i < STRANDS; i++) {
        float aside = (2 * i + 1.0f) / STRANDS - 1;
        float crown = sqrtf(1 - aside * aside);
        Point shift = {-direction.y * aside * cable->radius, direction.x * aside * cable->radius};
        Point slope = {-direction.y * aside / crown + direction.x * 2 * swell,
                       direction.x * aside / crown + direction.y * 2 * swell};
        heightmap_add(
            map,
            shape_line((Point){start.x + shift.x, start.y + shift.y},
                       (Point){end.x + shift.x, end.y + shift.y}, 1.5f * cable->radius / STRANDS),
            (Surface){cable->material, cable->height + crown * cable->radius, slope, {0, 0}});
    }
}

void part_cable(HeightMap *map, Cable cable) {
    enum { SLICES = 400 };
    for (int i = 0; i < SLICES; i++) {
        Shape outline =
            shape_disc(along_curve(cable.curve, (float)i / SLICES), cable.radius + 0.8f);
        heightmap_add(map, outline, (Surface){.material = &RUBBER, .height = cable.height - 0.5f});
    }
    for (int i = 0; i < SLICES; i++) {
        float t = (float)i / SLICES;
        float pinch = cable.ribs > 0 ? 2 * fmodf(t * cable.ribs, 1) - 1 : 0;
        add_cable_slice(map, &cable, t, t + 1.0f / SLICES, pinch);
    }
}

void part_well(HeightMap *map, Shape well, float height) {
    heightmap_emboss(map, shape_grown(well, 1), NULL, (Bevel){1.2f, -1.2f});
    heightmap_add(map, well, (Surface){.material = &VOID, .height = height});
}

void part_instrument_wells(HeightMap *map) {
    const Rect wells[] = PLATE_INSTRUMENT_RECTS;
    for (int i = 0; i < COUNT_OF(wells); i++) {
        part_well(map, shape_box(wells[i], 0), 9);
    }
    part_well(map, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 0.5f), 12);
}

void part_screen_glow(HeightMap *map, Rect screen) {
    for (int x = screen.x + 10; x < screen.x + screen.width; x += 33) {
        heightmap_add_light(map,
                            (PointLight){{x, screen.y + screen.height / 2.0f}, 14, 46, {0, 8, 9}});
    }
}

void part_tape(HeightMap *map, Point from, Point to, float height) {
    Point side = {(to.y - from.y) * 0.2f, (from.x - to.x) * 0.2f};
    heightmap_add(map,
                  POLYGON({from.x + side.x, from.y + side.y}, {to.x + side.x, to.y + side.y},
                          {to.x - side.x, to.y - side.y}, {from.x - side.x, from.y - side.y}),
                  (Surface){&TAPE, height, {0, -0.2f}, {0, 0}});
}

void part_padding(HeightMap *map, Rect run, int cushions, float height) {
    int width = run.width / cushions;
    heightmap_add(map, shape_box(run, 0), (Surface){.material = &RUBBER, .height = height});
    for (int left = run.x; left < run.x + run.width; left += width) {
        heightmap_add(map, shape_box((Rect){left, run.y + 1, width, run.height - 1}, 2.4f),
                      (Surface){&LEATHER, height, {0, -0.1f}, {2.5f, 1.7f}});
        for (int x = left + 3; x < left + width - 3; x += 3) {
            heightmap_paint(map, shape_rect(x, run.y + 4, 2, 1), &THREAD);
        }
    }
}

Point beam_point(const Beam *beam, float along, float across) {
    int i = clampi((int)along, 0, beam->count - 2);
    const Point *from = beam->joints[i];
    const Point *to = beam->joints[i + 1];
    return quad_point((Quad){from[0], from[1], to[1], to[0]}, across, along - i);
}

static Shape beam_band(const Beam *beam, float from, float to, float outer, float inner) {
    return POLYGON(beam_point(beam, from, outer), beam_point(beam, from, inner),
                   beam_point(beam, to, inner), beam_point(beam, to, outer));
}

static Shape whole_length(const Beam *beam, float outer, float inner) {
    assert(2 * beam->count <= SHAPE_MAX_CORNERS);
    Point corners[SHAPE_MAX_CORNERS];
    for (int i = 0; i < beam->count; i++) {
        corners[i] = beam_point(beam, i, outer);
        corners[2 * beam->count - 1 - i] = beam_point(beam, i, inner);
    }
    return shape_polygon(corners, 2 * beam->count);
}

void beam_build(HeightMap *map, const Beam *beam) {
    const float front = 0.68f; // the front face's share of the width; the rest is the side
    heightmap_add(map, shape_grown(whole_length(beam, 0, 1), 1.1f),
                  (Surface){.material = &RUBBER, .height = beam->height - 1});
    for (int i = 0; i + 1 < beam->count; i++) {
        Point outer = beam_point(beam, i + 0.5f, 0);
        Point inner = beam_point(beam, i + 0.5f, 1);
        float width = hypotf(inner.x - outer.x, inner.y - outer.y);
        Point slope = {(inner.x - outer.x) / width, 0.6f * (inner.y - outer.y) / width};
        heightmap_add(map, shape_grown(beam_band(beam, i, i + 1, 0.5f, 1), 0.05f),
                      (Surface){&RIDGE_GREY, beam->height + 0.5f, slope, {0, 0}});
    }
    heightmap_add(map, whole_length(beam, 0, front),
                  (Surface){&RIDGE_GREY, beam->height, {0, 0}, {1.4f, 1.2f}});
}

void beam_rivets(HeightMap *map, const Beam *beam, float from, float to, int count) {
    for (int i = 0; i < count; i++) {
        float along = lerpf(from, to, (i + 0.5f) / count);
        part_rivet(map, beam_point(beam, along, 0.17f));
        part_rivet(map, beam_point(beam, along, 0.51f));
    }
}

void beam_holes(HeightMap *map, const Beam *beam, float from, float to, int count) {
    for (int i = 0; i < count; i++) {
        Point at = beam_point(beam, lerpf(from, to, (i + 0.5f) / count), 0.36f);
        heightmap_emboss(map, shape_disc(at, 3.8f), NULL, (Bevel){1.4f, -1.2f});
        heightmap_paint(map, shape_disc(at, 2.6f), &RUBBER);
    }
}

void beam_stripes(HeightMap *map, const Beam *beam, float from, float to) {
    heightmap_paint(map, beam_band(beam, from, lerpf(from, to, 0.66f), 0, 1), &RIDGE_BLUE);
    heightmap_paint(map, beam_band(beam, lerpf(from, to, 0.82f), to, 0, 1), &RIDGE_BLUE);
}

void beam_conduit(HeightMap *map, const Beam *beam, float from, float to) {
    Shape channel = shape_line(beam_point(beam, from, 0.34f), beam_point(beam, to, 0.34f), 2.2f);
    heightmap_emboss(map, channel, &GUNMETAL, (Bevel){0.01f, -0.5f});
    heightmap_emboss(map, shape_grown(channel, -1.1f), &BRASS, (Bevel){1, 0.7f});
    float middle = (from + to) / 2;
    heightmap_mount(
        map, shape_line(beam_point(beam, middle, 0.18f), beam_point(beam, middle, 0.5f), 1.4f),
        (Surface){&SLATE, beam->height + 1.4f, {0, -0.2f}, {1, 0.7f}});
}

void beam_collar(HeightMap *map, const Beam *beam, int joint, float reach) {
    Shape collar =
        POLYGON(beam_point(beam, joint - reach, -0.08f), beam_point(beam, joint - reach, 0.8f),
                beam_point(beam, joint, 0.92f), beam_point(beam, joint + reach, 0.8f),
                beam_point(beam, joint + reach, -0.08f), beam_point(beam, joint, -0.08f));
    heightmap_mount(map, collar, (Surface){&SLATE, beam->height + 1.6f, {0, -0.25f}, {1.2f, 1.2f}});
    part_bolt(map, beam_point(beam, joint - reach / 2, 0.36f));
    part_bolt(map, beam_point(beam, joint + reach / 2, 0.36f));
}

void part_map_light(HeightMap *map, Point at, float height) {
    heightmap_add(map, shape_box((Rect){at.x - 3, at.y, 6, 3}, 1),
                  (Surface){&AMBER_LAMP, height, {0, 0}, {2, 2}});
    heightmap_mount(
        map,
        POLYGON({at.x - 2, at.y - 7}, {at.x + 2, at.y - 7}, {at.x + 4, at.y}, {at.x - 4, at.y}),
        (Surface){&STEEL, height, {0, 0}, {3, 2.5f}});
    heightmap_add_light(map, (PointLight){{at.x, at.y + 9}, height + 6, 32, {10, 5.5f, 0}});
}

void part_console_case(HeightMap *map, Quad side, Quad lid, float height, float slope) {
    heightmap_mount(map, quad_part(side, 0, 0, 1, 1),
                    (Surface){&RIDGE_GREY, height, {slope, 0}, {1, 0.6f}});
    heightmap_paint(map, quad_part(side, 0, 0.28f, 1, 0.52f), &RIDGE_BLUE);
    heightmap_paint(map, quad_part(side, 0, 0.58f, 1, 0.64f), &RIDGE_BLUE);
    heightmap_mount(map, quad_part(lid, 0, 0, 1, 1),
                    (Surface){&RIDGE_GREY, height, {copysignf(0.1f, slope), -0.3f}, {1.2f, 0.8f}});
}

void part_grille(HeightMap *map, Rect rect) {
    heightmap_emboss(map, shape_box(rect_grown(rect, 1, 1), 1), &GUNMETAL, (Bevel){1, -0.6f});
    for (int y = rect.y; y < rect.y + rect.height; y += 2) {
        heightmap_paint(map, shape_rect(rect.x, y, rect.width, 1), &VOID);
    }
}

void part_side_view_strip(HeightMap *map, float height) {
    const Rect strip = PLATE_SIDE_VIEW_STRIP;
    heightmap_mount(map, shape_box(rect_grown(strip, 9, 3), 2.5f),
                    (Surface){&SLATE, height, {0, -0.15f}, {1, 1}});
    part_bolt(map, (Point){strip.x - 5, strip.y + 6});
    part_bolt(map, (Point){strip.x + strip.width + 5, strip.y + 6});
    part_well(map, shape_box(strip, 0), height - 1);
    for (int x = strip.x + 24; x < strip.x + strip.width; x += 80) {
        heightmap_add_light(map, (PointLight){{x, strip.y + 6}, height + 4, 40, {0, 6, 7}});
    }
}

#include "structure.h"

#include <assert.h>

#include "parts.h"
#include "picket/hud/cockpit_plate.h"

void structure_well(Relief *relief, Shape well, float height) {
    relief_emboss(relief, shape_grown(well, 1), NULL, (Bevel){1.2f, -1.2f});
    relief_lay(relief, well, (Piece){.material = &VOID, .height = height});
}

void structure_padding(Relief *relief, Rect run, int cushions, float height) {
    int width = run.width / cushions;
    relief_lay(relief, shape_box(run, 0), (Piece){.material = &RUBBER, .height = height});
    for (int left = run.x; left < run.x + run.width; left += width) {
        relief_lay(relief, shape_box((Rect){left, run.y + 1, width, run.height - 1}, 2.4f),
                   (Piece){&LEATHER, height, {0, -0.1f}, {2.5f, 1.7f}});
        for (int x = left + 3; x < left + width - 3; x += 3) {
            relief_paint(relief, shape_box((Rect){x, run.y + 4, 2, 1}, 0), &THREAD);
        }
    }
}

Point hoop_point(const Hoop *hoop, float along, float across) {
    int i = clampi((int)along, 0, hoop->count - 2);
    const Point *from = hoop->joints[i];
    const Point *to = hoop->joints[i + 1];
    return face_point((Face){from[0], from[1], to[1], to[0]}, across, along - i);
}

Shape hoop_band(const Hoop *hoop, float from, float to, float outer, float inner) {
    return POLYGON(hoop_point(hoop, from, outer), hoop_point(hoop, from, inner),
                   hoop_point(hoop, to, inner), hoop_point(hoop, to, outer));
}

static Shape whole_length(const Hoop *hoop, float outer, float inner) {
    assert(2 * hoop->count <= SHAPE_MAX_CORNERS);
    Point corners[SHAPE_MAX_CORNERS];
    for (int i = 0; i < hoop->count; i++) {
        corners[i] = hoop_point(hoop, i, outer);
        corners[2 * hoop->count - 1 - i] = hoop_point(hoop, i, inner);
    }
    return shape_polygon(corners, 2 * hoop->count);
}

void hoop_build(Relief *relief, const Hoop *hoop) {
    const float front = 0.68f; // of its width; the rest is the flank that runs away to the glass
    relief_lay(relief, shape_grown(whole_length(hoop, 0, 1), 1.1f),
               (Piece){.material = &RUBBER, .height = hoop->height - 1});
    for (int i = 0; i + 1 < hoop->count; i++) {
        Point outer = hoop_point(hoop, i + 0.5f, 0);
        Point inner = hoop_point(hoop, i + 0.5f, 1);
        float width = hypotf(inner.x - outer.x, inner.y - outer.y);
        Point facing = {(inner.x - outer.x) / width, 0.6f * (inner.y - outer.y) / width};
        relief_lay(relief, shape_grown(hoop_band(hoop, i, i + 1, 0.5f, 1), 0.05f),
                   (Piece){&RIDGE_GREY, hoop->height + 0.5f, facing, {0, 0}});
    }
    relief_lay(relief, whole_length(hoop, 0, front),
               (Piece){&RIDGE_GREY, hoop->height, {0, 0}, {1.4f, 1.2f}});
}

void hoop_rivets(Relief *relief, const Hoop *hoop, float from, float to, int count) {
    for (int i = 0; i < count; i++) {
        float along = lerpf(from, to, (i + 0.5f) / count);
        hardware_rivet(relief, hoop_point(hoop, along, 0.17f));
        hardware_rivet(relief, hoop_point(hoop, along, 0.51f));
    }
}

void hoop_holes(Relief *relief, const Hoop *hoop, float from, float to, int count) {
    for (int i = 0; i < count; i++) {
        Point at = hoop_point(hoop, lerpf(from, to, (i + 0.5f) / count), 0.36f);
        relief_emboss(relief, shape_disc(at, 3.8f), NULL, (Bevel){1.4f, -1.2f});
        relief_paint(relief, shape_disc(at, 2.6f), &RUBBER);
    }
}

void hoop_livery(Relief *relief, const Hoop *hoop, float from, float to) {
    relief_paint(relief, hoop_band(hoop, from, lerpf(from, to, 0.66f), 0, 1), &RIDGE_BLUE);
    relief_paint(relief, hoop_band(hoop, lerpf(from, to, 0.82f), to, 0, 1), &RIDGE_BLUE);
}

void hoop_conduit(Relief *relief, const Hoop *hoop, float from, float to) {
    Shape channel = shape_line(hoop_point(hoop, from, 0.34f), hoop_point(hoop, to, 0.34f), 2.2f);
    relief_emboss(relief, channel, &GUNMETAL, (Bevel){0.01f, -0.5f});
    relief_emboss(relief, shape_grown(channel, -1.1f), &BRASS, (Bevel){1, 0.7f});
    float middle = (from + to) / 2;
    relief_fit(relief,
               shape_line(hoop_point(hoop, middle, 0.18f), hoop_point(hoop, middle, 0.5f), 1.4f),
               (Piece){&SLATE, hoop->height + 1.4f, {0, -0.2f}, {1, 0.7f}});
}

void hoop_collar(Relief *relief, const Hoop *hoop, int joint, float reach) {
    Shape collar =
        POLYGON(hoop_point(hoop, joint - reach, -0.08f), hoop_point(hoop, joint - reach, 0.8f),
                hoop_point(hoop, joint, 0.92f), hoop_point(hoop, joint + reach, 0.8f),
                hoop_point(hoop, joint + reach, -0.08f), hoop_point(hoop, joint, -0.08f));
    relief_fit(relief, collar, (Piece){&SLATE, hoop->height + 1.6f, {0, -0.25f}, {1.2f, 1.2f}});
    hardware_bolt(relief, hoop_point(hoop, joint - reach / 2, 0.36f));
    hardware_bolt(relief, hoop_point(hoop, joint + reach / 2, 0.36f));
}

void structure_map_light(Relief *relief, Point at, float height) {
    relief_lay(relief, shape_box((Rect){at.x - 3, at.y, 6, 3}, 1),
               (Piece){&AMBER_LAMP, height, {0, 0}, {2, 2}});
    relief_fit(
        relief,
        POLYGON({at.x - 2, at.y - 7}, {at.x + 2, at.y - 7}, {at.x + 4, at.y}, {at.x - 4, at.y}),
        (Piece){&STEEL, height, {0, 0}, {3, 2.5f}});
    relief_glow(relief, (Glow){{at.x, at.y + 9}, height + 6, 32, {10, 5.5f, 0}});
}

void structure_grille(Relief *relief, Rect rect) {
    relief_emboss(relief, shape_box(rect_grown(rect, 1, 1), 1), &GUNMETAL, (Bevel){1, -0.6f});
    for (int y = rect.y; y < rect.y + rect.height; y += 2) {
        relief_paint(relief, shape_box((Rect){rect.x, y, rect.width, 1}, 0), &VOID);
    }
}

void structure_glance_strip(Relief *relief, float height) {
    const Rect strip = PLATE_SIDE_VIEW_STRIP;
    relief_fit(relief, shape_box(rect_grown(strip, 9, 3), 2.5f),
               (Piece){&SLATE, height, {0, -0.15f}, {1, 1}});
    hardware_bolt(relief, (Point){strip.x - 5, strip.y + 6});
    hardware_bolt(relief, (Point){strip.x + strip.width + 5, strip.y + 6});
    structure_well(relief, shape_box(strip, 0), height - 1);
    for (int x = strip.x + 24; x < strip.x + strip.width; x += 80) {
        relief_glow(relief, (Glow){{x, strip.y + 6}, height + 4, 40, {0, 6, 7}});
    }
}

// The instrument panel: a housing for each screen, the pedestal between them, and the glare shield.
#include "parts.h"
#include "picket/hud/cockpit_plate.h"
#include "plates.h"
#include "structure.h"

static void build_housing(Relief *relief) {
    const Rect screen = PLATE_TARGET_SCREEN;
    relief_lay(relief, shape_box((Rect){-4, 139, 170, 70}, 0),
               (Piece){.material = &GUNMETAL, .height = 9});
    relief_fit(relief, shape_box(rect_grown(PLATE_POWER_STRIP, 3, 3), 1),
               (Piece){&SLATE, 9.5f, {0, 0}, {1, 1}});
    Rect bezel = {-2, screen.y - 3, screen.x + screen.width + 5, screen.height + 7};
    relief_lay(relief, shape_box(bezel, 2.5f), (Piece){&SLATE, 10, {0, -0.15f}, {1, 1}});
    for (int i = 0; i < 5; i++) {
        hardware_key(relief, (Rect){2, 157 + 7 * i, 4, 4}, &RIDGE_GREY);
    }
    for (int x = 22; x < 90; x += 12) {
        hardware_key(relief, (Rect){x, 198, 7, 3}, &RIDGE_GREY);
    }
    hardware_bolt(relief, (Point){4, 153});
    hardware_bolt(relief, (Point){4, 195});
    hardware_rivet(relief, (Point){2, 144});
    for (int x = screen.x + 10; x < screen.x + screen.width; x += 33) {
        relief_glow(relief, (Glow){{x, screen.y + screen.height / 2.0f}, 14, 46, {0, 8, 9}});
    }
}

static void build_radar_rim(Relief *relief) {
    relief_fit(relief, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 5),
               (Piece){&GUNMETAL, 13, {0, 0}, {1.5f, 1.5f}});
    relief_emboss(relief, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 2.6f), &STEEL,
                  (Bevel){1.2f, 0.8f});
    for (int i = 0; i < 4; i++) {
        Point at = point_on_circle(PLATE_RADAR, PLATE_RADAR_RADIUS + 5.5f, PI / 4 + i * PI / 2);
        relief_lay(relief, shape_disc(at, 3.2f), (Piece){&GUNMETAL, 13.5f, {0, 0}, {1, 0.8f}});
        hardware_bolt(relief, at);
    }
    relief_glow(relief, (Glow){PLATE_RADAR, 16, 50, {0, 7, 7}});
}

static void build_pedestal(Relief *relief) {
    relief_fit(relief,
               POLYGON({113, 136}, {207, 136}, {222, 144}, {222, 204}, {98, 204}, {98, 144}),
               (Piece){&RIDGE_GREY, 12, {0, 0}, {1, 1}});
    relief_paint(relief, shape_box((Rect){98, 151, 124, 4}, 0), &RIDGE_BLUE);
    relief_paint(relief, shape_box(rect_grown(PLATE_DRIVE_LAMP, 2, 2), 1), &GUNMETAL);
    build_radar_rim(relief);
    hardware_lamp(relief, (Rect){115, 145, 3, 3}, &AMBER_LAMP);
    hardware_lamp(relief, (Rect){120, 145, 3, 3}, &DEAD_LAMP);
    hardware_stencil(relief, 101, 145, "GEN", &GUNMETAL);
    hardware_knob(relief, (Point){200.5f, 145.5f}, 3, 0.8f);
}

static void build_glare_shield(Relief *relief) {
    structure_padding(relief, (Rect){-3, 136, 99, 6}, 3, 10.5f);
    Shape shoulder =
        POLYGON({97, 138}, {110, 134}, {114, 134}, {114, 140}, {111, 140}, {100, 144}, {97, 143});
    relief_fit(relief, shoulder, (Piece){&SLATE, 13.5f, {0, 0}, {1.5f, 1.5f}});
    hardware_rivet(relief, (Point){101, 139});
    hardware_rivet(relief, (Point){111, 136});
}

void dash_build(Relief *relief) {
    relief_both_sides(relief, build_housing);
    build_pedestal(relief);
    structure_padding(relief, (Rect){115, 134, 90, 6}, 3, 12.5f);
    relief_both_sides(relief, build_glare_shield);
    const Rect wells[] = PLATE_INSTRUMENT_RECTS;
    for (int i = 0; i < COUNT_OF(wells); i++) {
        structure_well(relief, shape_box(wells[i], 0), 9);
    }
    structure_well(relief, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 0.5f), 12);
}

// The instrument panel: a housing for each screen, the pedestal between them, and the glare shield.
#include "hardware.h"
#include "sections.h"
#include "view/plate.h"

static void sink_well(Relief *relief, Shape well, float height) {
    relief_emboss(relief, shape_grown(well, 1), NULL, (Bevel){1.2f, -1.2f});
    relief_lay(relief, well, (Piece){.material = &VOID, .height = height});
}

static void build_housing(Relief *relief) {
    const Rect screen = PLATE_TARGET_SCREEN;
    relief_lay(relief, shape_box((Rect){-4, 139, 170, 70}, 0),
               (Piece){.material = &GUNMETAL, .height = 9});
    relief_fit(relief, shape_box(rect_grown(PLATE_POWER_STRIP, 3, 3), 1),
               (Piece){&SLATE, 9.5f, {0, 0}, {1, 1}});
    relief_lay(
        relief,
        shape_box((Rect){-2, screen.y - 3, screen.x + screen.width + 5, screen.height + 7}, 2.5f),
        (Piece){&SLATE, 10, {0, -0.15f}, {1, 1}});
    for (int i = 0; i < 5; i++) {
        hardware_key(relief, (Rect){2, 157 + 7 * i, 4, 4}, &RIDGE_GREY);
    }
    for (int x = 22; x < 90; x += 12) {
        hardware_key(relief, (Rect){x, 198, 7, 3}, &RIDGE_GREY);
    }
    hardware_bolt(relief, (Point){4, 153});
    hardware_bolt(relief, (Point){4, 195});
    hardware_rivet(relief, (Point){2, 144});
    relief_glow(relief, (Glow){{screen.x + screen.width / 2.0f, screen.y + screen.height / 2.0f},
                               12,
                               110,
                               {0, 5, 6}});
}

static void build_radar_rim(Relief *relief) {
    relief_fit(relief, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 4.5f),
               (Piece){&STEEL, 13, {0, 0}, {1.5f, 1.5f}});
    relief_emboss(relief, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 2.6f), &GUNMETAL,
                  (Bevel){2, -1.5f});
    for (int i = 0; i < 4; i++) {
        Point at = point_on_circle(PLATE_RADAR, PLATE_RADAR_RADIUS + 4.2f, PI / 4 + i * PI / 2);
        relief_fit(relief, shape_disc(at, 2.4f), (Piece){&BRASS, 14, {0, 0}, {2, 1.5f}});
    }
    relief_glow(relief, (Glow){PLATE_RADAR, 16, 50, {0, 9, 5}});
}

static void build_pedestal(Relief *relief) {
    relief_fit(relief,
               POLYGON({113, 136}, {207, 136}, {222, 144}, {222, 204}, {98, 204}, {98, 144}),
               (Piece){&RIDGE_GREY, 12, {0, 0}, {1, 1}});
    relief_paint(relief, shape_box((Rect){98, 151, 124, 4}, 0), &RIDGE_BLUE);
    build_radar_rim(relief);
    hardware_lamp(relief, (Rect){116, 144, 3, 3}, &AMBER_LAMP);
    hardware_lamp(relief, (Rect){121, 144, 3, 3}, &DEAD_LAMP);
    hardware_vent(relief, (Face){{102, 145}, {112, 145}, {112, 149}, {102, 149}}, 2);
    hardware_knob(relief, (Point){199.5f, 145.5f}, 3, 0.8f);
}

// A run of padding, with a line of stitches along it and a seam between each cushion and the next.
static void lay_padding(Relief *relief, Rect run, int cushions, float height) {
    int width = run.width / cushions;
    for (int x = run.x; x + width <= run.x + run.width; x += width) {
        relief_lay(relief, shape_box((Rect){x, run.y, width, run.height}, 1.2f),
                   (Piece){&LEATHER, height, {0, 0}, {2.5f, 2}});
    }
}

static void build_glare_shield(Relief *relief) {
    relief_lay(relief, shape_box((Rect){-2, 137, 108, 4}, 0),
               (Piece){.material = &RUBBER, .height = 10});
    lay_padding(relief, (Rect){-1, 136, 100, 5}, 5, 10);
    relief_lay(
        relief,
        POLYGON({96, 139}, {112, 134}, {162, 134}, {162, 140}, {113, 140}, {99, 144}, {96, 143}),
        (Piece){&SLATE, 13, {0, 0}, {1.5f, 1.5f}});
    lay_padding(relief, (Rect){115, 134, 90, 5}, 3, 13);
    hardware_rivet(relief, (Point){101, 140});
    hardware_rivet(relief, (Point){111, 137});
}

void dash_build(Relief *relief) {
    relief_both_sides(relief, build_housing);
    build_pedestal(relief);
    relief_both_sides(relief, build_glare_shield);
    const Rect wells[] = {PLATE_TARGET_SCREEN, PLATE_STATUS_SCREEN, PLATE_LEFT_GAUGES,
                          PLATE_RIGHT_GAUGES,  PLATE_DRIVE_LAMP,    PLATE_POWER_STRIP,
                          PLATE_WING_STRIP};
    for (int i = 0; i < COUNT_OF(wells); i++) {
        sink_well(relief, shape_box(wells[i], 0), 9);
    }
    sink_well(relief, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 0.5f), 12);
}

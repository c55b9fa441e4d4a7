// The canopy's frame: a bow on each side that bends at the pilot's shoulder.
#include "parts.h"
#include "plates.h"

// Across each of these is from the outside of the frame in toward the sight.
static const Face BOW = {{46, -1}, {60, -1}, {6, 53}, {-14, 53}};
static const Face POST = {{-8, 53}, {9, 53}, {12, 112}, {-8, 112}};

// A beam shows its front, and the flank that runs away from the pilot to the seal on the glass.
static void build_beam(Relief *relief, Face beam, Point flank) {
    relief_lay(relief, face_part(beam, -0.08f, 0, 1, 1), (Piece){.material = &RUBBER, .height = 4});
    relief_lay(relief, face_part(beam, 0.5f, 0, 0.92f, 1),
               (Piece){&RIDGE_GREY, 5.5f, flank, {0, 0}});
    relief_lay(relief, face_part(beam, 0, -0.05f, 0.72f, 1.05f),
               (Piece){&RIDGE_GREY, 5, {0, 0}, {1.2f, 1}});
}

static void build_bow(Relief *relief) {
    build_beam(relief, BOW, (Point){1, 0.25f});
    relief_paint(relief, POLYGON({16, 25}, {25.5f, 32}, {18, 39.5f}, {8, 32}), &RIDGE_BLUE);
    relief_paint(relief, POLYGON({6.5f, 33.5f}, {16.5f, 41}, {15, 42.5f}, {5, 35}), &RIDGE_BLUE);
    // A conduit runs down a channel in the upper half, under a clip.
    Shape channel = shape_line(face_point(BOW, 0.38f, 0.1f), face_point(BOW, 0.38f, 0.43f), 2);
    relief_emboss(relief, channel, &GUNMETAL, (Bevel){0.01f, -0.5f});
    relief_emboss(relief, shape_grown(channel, -1.1f), &BRASS, (Bevel){0.9f, 0.6f});
    Point clip = face_point(BOW, 0.38f, 0.29f);
    relief_fit(relief,
               shape_line((Point){clip.x - 1.6f, clip.y - 1.6f},
                          (Point){clip.x + 1.6f, clip.y + 1.6f}, 1.4f),
               (Piece){&SLATE, 6.2f, {0, -0.2f}, {1, 0.7f}});
}

// Where the bow meets the hoop that runs overhead.
static void build_crown(Relief *relief) {
    relief_fit(relief, POLYGON({50, -2}, {80, -2}, {60, 2.5f}, {54, 8}, {49, 6}),
               (Piece){&RIDGE_GREY, 6.5f, {0.3f, 0.6f}, {0, 0}});
    relief_fit(relief, POLYGON({44, -2}, {70, -2}, {57, 2}, {51, 8}, {42, 2}),
               (Piece){&SLATE, 7, {0, -0.2f}, {1.2f, 1}});
    hardware_bolt(relief, (Point){50, 3});
}

static void build_knee(Relief *relief) {
    relief_fit(relief, POLYGON({8, 44}, {14, 46}, {11, 52}, {11, 62}, {6, 64}),
               (Piece){&RIDGE_GREY, 7, {1.2f, 0.2f}, {0, 0}});
    relief_fit(relief, POLYGON({1, 38}, {12, 46}, {8, 52}, {8, 64}, {-3, 64}, {-3, 42}),
               (Piece){&SLATE, 7, {0, -0.25f}, {1.2f, 1.2f}});
    hardware_bolt(relief, (Point){2, 44});
    hardware_bolt(relief, (Point){6, 48});
    // A map light, hooded so that it shines down the post and not in the pilot's eyes.
    relief_lay(relief, shape_box((Rect){2, 61, 5, 3}, 1), (Piece){&AMBER_LAMP, 8, {0, 0}, {2, 2}});
    relief_fit(relief, POLYGON({3, 54}, {6, 54}, {8, 61}, {1, 61}),
               (Piece){&STEEL, 8, {0, 0}, {3, 2.5f}});
    relief_glow(relief, (Glow){{5, 69}, 14, 26, {9, 5, 0}});
}

static void build_side(Relief *relief) {
    build_beam(relief, POST, (Point){1.1f, 0});
    for (int y = 68; y < 104; y += 6) {
        hardware_rivet(relief, (Point){1, y});
    }
    build_bow(relief);
    build_crown(relief);
    build_knee(relief);
}

// The air hose loops out of the left post and down behind the console.
static void fit_hose(Relief *relief) {
    hardware_cable(relief,
                   (Cable){{{-3, 74}, {9, 74}, {4, 100}, {22, 112}}, &ORANGE_HOSE, 2.5f, 6, 12});
}

// A patch cord for the gun camera, slung from the crown to the knee of the right bow.
static void fit_cord(Relief *relief) {
    hardware_cable(relief,
                   (Cable){{{272, 4}, {272, 24}, {292, 46}, {313, 47}}, &THREAD, 0.8f, 8, 0});
    relief_fit(relief, shape_box((Rect){270, 3, 4, 5}, 1),
               (Piece){&BRASS, 8.5f, {0, 0}, {1.5f, 1}});
}

void canopy_build(Relief *relief) {
    relief_both_sides(relief, build_side);
    fit_hose(relief);
    fit_cord(relief);
}

// The cockpit plate: the picture of the cockpit that is laid over the scene, and the positions of
// its instruments.
#pragma once

#include "gfx/canvas_image.h"

#define PLATE_SIGHT ((Point){160.5f, 76.5f})
#define PLATE_TARGET_SCREEN ((Rect){9, 152, 86, 44})
#define PLATE_STATUS_SCREEN ((Rect){225, 152, 86, 44})
#define PLATE_LEFT_GAUGES ((Rect){100, 158, 28, 38})
#define PLATE_RIGHT_GAUGES ((Rect){192, 158, 28, 38})
#define PLATE_DRIVE_LAMP ((Rect){128, 140, 64, 7})
#define PLATE_POWER_STRIP ((Rect){9, 142, 86, 7})
#define PLATE_WING_STRIP ((Rect){225, 142, 86, 7})
#define PLATE_OBJECTIVE_ROW ((Rect){38, 129, 244, 10})
#define PLATE_INSTRUMENT_RECTS                                                                     \
    {                                                                                              \
        PLATE_TARGET_SCREEN, PLATE_STATUS_SCREEN, PLATE_LEFT_GAUGES, PLATE_RIGHT_GAUGES,           \
            PLATE_DRIVE_LAMP, PLATE_POWER_STRIP, PLATE_WING_STRIP, PLATE_OBJECTIVE_ROW             \
    }
#define PLATE_RADAR ((Point){160, 174})
#define PLATE_RADAR_RADIUS 26.5f
#define PLATE_SIDE_VIEW_STRIP ((Rect){56, 185, 208, 13}) // on the plates for the sides and astern

// A plate for each direction that the pilot can look in.
typedef struct CockpitPlates {
    CanvasImage ahead, left, right, astern;
    Rect windscreen; // bounds the glass in the forward plate
} CockpitPlates;

typedef struct Cockpits {
    CockpitPlates standard; // for a hull that names none
    const char **names;     // ends with NULL
    CockpitPlates *named;
} Cockpits;

bool plate_read(CanvasImage *plate, Arena *arena, const char *path, Error *error);
bool cockpits_read(Cockpits *cockpits, Arena *arena, Error *error);

// The standard one, if `name` is NULL or unknown.
const CockpitPlates *cockpit_named(const Cockpits *cockpits, const char *name);

// `look_angle` is in radians to the right of the nose.
const CanvasImage *plates_facing(const CockpitPlates *plates, float look_angle);

bool plate_is_glass(const CanvasImage *plate, Point point);

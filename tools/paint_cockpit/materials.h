// The cockpit's materials. Each has a ramp of shades, from a cool shadow to a warm highlight.
#pragma once

#include <stdbool.h>

#include "gfx/color.h"

enum { MATERIAL_SHADES = 6 };

typedef struct Material {
    Pixel shades[MATERIAL_SHADES];
    float gloss;                  // 0 to 1
    float wear;                   // 0 to 1: how much grime shows
    const struct Material *chips; // shows where this paint is chipped; NULL if it never chips
    bool glows;                   // emits light, and is brightest where it faces the pilot
} Material;

extern const Material RIDGE_GREY, RIDGE_BLUE, SLATE, GUNMETAL, STEEL, RUBBER, LEATHER, THREAD,
    BRASS;
extern const Material RED_PAINT, YELLOW_PAINT, WHITE_PAINT, ORANGE_HOSE, PAPER, TAPE, INK, DUSK,
    VOID;
extern const Material LACQUER, IVORY, ENAMEL, PRIMER, IRON;
extern const Material AMBER_LAMP, RED_LAMP, BLUE_LAMP, DEAD_LAMP;

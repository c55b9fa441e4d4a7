// What the cockpit is made of. Each material has its own run of colours from shadow to highlight,
// cool in the dark and warm in the light, as a painter would mix them.
#pragma once

#include <stdbool.h>

#include "gfx/color.h"

enum { MATERIAL_SHADES = 6 };

typedef struct Material {
    Pixel shades[MATERIAL_SHADES];
    float gloss;                  // 0 to 1
    float wear;                   // 0 to 1: how much grime it gathers
    const struct Material *chips; // what shows where it has been knocked off, if it is paint
    bool glows; // it makes its own light, and is brightest where it faces the pilot
} Material;

extern const Material RIDGE_GREY, RIDGE_BLUE, SLATE, GUNMETAL, STEEL, RUBBER, LEATHER, THREAD,
    BRASS;
extern const Material RED_PAINT, YELLOW_PAINT, WHITE_PAINT, ORANGE_HOSE, PAPER, TAPE, INK, DUSK,
    VOID;
extern const Material LACQUER, IVORY;
extern const Material AMBER_LAMP, RED_LAMP, BLUE_LAMP, DEAD_LAMP;

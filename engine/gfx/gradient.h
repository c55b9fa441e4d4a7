// Colour gradients in JSON files.
#pragma once

#include "base/json.h"
#include "gfx/color.h"

// Reads a JSON list of colours. An absent list gives a gradient with no stops.
Gradient gradient_read(Json list);

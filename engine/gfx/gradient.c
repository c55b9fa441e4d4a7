#include "gfx/gradient.h"

Gradient gradient_read(Json list) {
    Gradient gradient = {.count = json_length(list, 1, GRADIENT_MAX_STOPS)};
    for (int i = 0; i < gradient.count; i++) {
        gradient.stops[i] = rgb_of(json_color(json_at(list, i), 0));
    }
    return gradient;
}

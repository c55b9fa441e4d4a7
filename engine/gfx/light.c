#include "gfx/light.h"

static float apparent_size(Flare flare, Vec3 eye) {
    return flare.reach / (flare.reach + vec_distance(flare.at, eye));
}

void light_add_flare(Light *light, Flare flare, Vec3 eye) {
    if (light->flare_count < LIGHT_MOST_FLARES) {
        light->flares[light->flare_count++] = flare;
        return;
    }
    Flare *least = light->flares;
    for (Flare *other = least; other < light->flares + LIGHT_MOST_FLARES; other++) {
        least = apparent_size(*other, eye) < apparent_size(*least, eye) ? other : least;
    }
    *least = apparent_size(flare, eye) > apparent_size(*least, eye) ? flare : *least;
}

// A face takes one colour, so one much larger than the flare's reach takes little of it.
static float flare_on(Flare flare, Facet facet) {
    Vec3 offset = vec_sub(flare.at, facet.middle);
    if (vec_dot(offset, facet.normal) < 0) {
        return 0;
    }
    float nearness = ramp(vec_length(offset), flare.reach + facet.radius, 0);
    return nearness * nearness * flare.reach / (flare.reach + facet.radius);
}

static Rgb light_on(const Light *light, Facet facet, Vec3 to_eye) {
    // The fill leans toward the viewer and the sky above, so faces in shadow still differ.
    float fill = 0.8f + 0.3f * vec_dot(facet.normal, to_eye) + 0.35f * facet.normal.y;
    float sunward = maxf(0, vec_dot(facet.normal, light->to_sun));
    // Even a glancing sun shows, yet no two slopes in it look the same.
    float day = lerpf(sunward, sqrtf(sunward), 0.4f);
    float gloss = ramp(vec_dot(facet.normal, vec_unit(vec_add(light->to_sun, to_eye))), 0.9f, 1);
    Rgb sum = rgb_add(rgb_scale(light->fill, fill * (1 - 0.55f * day)), light->sun,
                      day * 0.78f + gloss * 0.15f);
    for (int i = 0; i < light->flare_count; i++) {
        sum = rgb_add(sum, light->flares[i].color, flare_on(light->flares[i], facet));
    }
    return sum;
}

Pixel light_shade(const Light *light, Facet facet, Vec3 eye) {
    Rgb color = rgb_of(facet.paint.color);
    if (!facet.paint.glows) {
        color = rgb_lit(color, light_on(light, facet, vec_direction(facet.middle, eye)));
    }
    if (light->haze_distance > 0) {
        float depth = vec_distance(facet.middle, eye) / light->haze_distance;
        depth *= facet.paint.glows ? depth / 8 : depth;
        color = rgb_lerp(color, light->haze, depth / (1 + depth));
    }
    // Rounding all three channels the same way keeps a grey from turning green or mauve.
    return rgb_round(rgb_add(color, (Rgb){1, 1, 1}, floorf(color.g + 0.5f) - color.g));
}

#include "gfx/noise.h"

WIDENED void noise_at_each(float values[restrict BATCH], const Vec3 points[BATCH], float scale,
                           int octaves) {
    float x[BATCH];
    float y[BATCH];
    float z[BATCH];
    EACH_IN_BATCH(i) {
        x[i] = points[i].x * scale;
        y[i] = points[i].y * scale;
        z[i] = points[i].z * scale;
        values[i] = 0;
    }
    float total = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
        EACH_IN_BATCH(i) {
            Vec3 point = {x[i], y[i], z[i]};
            values[i] += noise_octave(point) * weight;
            point = noise_in_next_octave(point);
            x[i] = point.x;
            y[i] = point.y;
            z[i] = point.z;
        }
        total += weight;
        weight *= NOISE_FADING;
    }
    EACH_IN_BATCH(i) {
        values[i] /= total;
    }
}

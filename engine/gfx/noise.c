#include "gfx/noise.h"

VECTORIZED void noise_batch(float values[restrict BATCH], const Vec3 points[BATCH], float scale,
                            int octaves) {
    Vec3Batch scaled;
    EACH_IN_BATCH(i) {
        batch_set(&scaled, i, vec_scale(points[i], scale));
        values[i] = 0;
    }
    float total = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
        EACH_IN_BATCH(i) {
            values[i] += noise_octave(batch_get(&scaled, i)) * weight;
            batch_set(&scaled, i, noise_in_next_octave(batch_get(&scaled, i)));
        }
        total += weight;
        weight *= NOISE_GAIN;
    }
    EACH_IN_BATCH(i) {
        values[i] /= total;
    }
}

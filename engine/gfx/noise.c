#include "gfx/noise.h"

// Added to a coordinate so that truncating it rounds down.
enum { FLOOR_BIAS = 1024 };

static float one_octave(Vec3 point) {
    int x = (int)(point.x + FLOOR_BIAS) - FLOOR_BIAS;
    int y = (int)(point.y + FLOOR_BIAS) - FLOOR_BIAS;
    int z = (int)(point.z + FLOOR_BIAS) - FLOOR_BIAS;
    Vec3 t = {noise_eased(point.x - x), noise_eased(point.y - y), noise_eased(point.z - z)};
    float layers[2];
    for (int i = 0; i < 2; i++) {
        layers[i] =
            lerpf(lerpf(noise_cell(x, y, z + i), noise_cell(x + 1, y, z + i), t.x),
                  lerpf(noise_cell(x, y + 1, z + i), noise_cell(x + 1, y + 1, z + i), t.x), t.y);
    }
    return lerpf(layers[0], layers[1], t.z);
}

float noise_at(Vec3 point, int octaves) {
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int i = 0; i < octaves; i++) {
        sum += one_octave(point) * weight;
        total += weight;
        weight *= 0.55f;
        // Swapping the axes keeps the octaves' grids from lining up.
        point = vec3(point.y * 2.03f + 5.2f, point.z * 2.03f + 1.3f, point.x * 2.03f + 7.7f);
    }
    return sum / total;
}

#include "gfx/sun.h"

#include "gfx/noise.h"

static const float FLAMES_REACH = 1.25f; // in radii

// It darkens to its limb, boils, and has tongues of flame.
static void paint_disc(const void *subject, Vec3 away, const Vec3 offsets[BATCH],
                       TexelColor colors[BATCH]) {
    const Sun *sun = subject;
    float bulge[BATCH];
    Vec3 points[BATCH];
    EACH_IN_BATCH(i) {
        bulge[i] = sqrtf(maxf(1 - vec_dot(offsets[i], offsets[i]), 0));
        points[i] = vec_add_scaled(offsets[i], away, bulge[i] + sun->radius * 40);
    }
    float tongues[BATCH];
    float boils[BATCH];
    float spots[BATCH];
    noise_batch(tongues, offsets, 7, 3);
    noise_batch(boils, points, 8, 3);
    noise_batch(spots, points, 3.3f, 3);
    EACH_IN_BATCH(i) {
        float heat =
            bulge[i] * 0.9f + (boils[i] - 0.5f) * 0.55f - ramp(spots[i], 0.66f, 0.76f) * 0.8f;
        float tongue = ramp(tongues[i], 0.3f, 0.75f);
        float flame = ramp(vec_length(offsets[i]), 1.02f + tongue * tongue * 0.2f, 1) * 0.8f;
        colors[i] = bulge[i] > 0
                        ? (TexelColor){rgb_gradient(sun->disc.stops, sun->disc.count, heat), 0}
                        : (TexelColor){rgb_scale(sun->disc.stops[0], flame), 1 - flame};
    }
}

static void draw_rays(Canvas *canvas, Point at, float length, Rgb color) {
    for (int ray = 0; ray < 8; ray++) {
        float reach = length * (ray % 2 ? 0.35f : ray % 4 ? 1 : 0.7f);
        for (int step = 1; step < (int)reach; step++) {
            float left = 1 - step / reach;
            Point point = point_on_circle(at, step, ray * PI / 4);
            canvas_glow(canvas, (Point){floorf(point.x) + 0.5f, floorf(point.y) + 0.5f}, 1,
                        rgb_scale(color, left * left));
        }
    }
}

void sun_draw(Canvas *canvas, const Camera *camera, const Sun *sun, const Light *light,
              const CloudMask *clouds, float transparency) {
    ScreenPoint seen = camera_direction_to_screen(camera, light->to_sun);
    if (seen.scale > 0) {
        billboard_draw(canvas, camera, sun->billboard,
                       (BillboardParams){paint_disc, sun, light->to_sun, sun->radius, FLAMES_REACH,
                                         maxf(1, sun->radius * seen.scale), clouds});
        draw_rays(canvas, seen.at, sun->rays * camera->focal, rgb_scale(light->sun, transparency));
    }
}

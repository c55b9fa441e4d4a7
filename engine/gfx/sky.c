#include "gfx/sky.h"

#include "gfx/noise.h"

// The haze is worked out at the corners of tiles and blended across them.
enum { TILE = 4, TILES_ACROSS = CANVAS_WIDTH / TILE, TILES_DOWN = CANVAS_HEIGHT / TILE };
static const float FAR_AWAY = 1000;

static Rgb haze_toward(const Sky *sky, Vec3 ray) {
    Rgb color = sky->void_color;
    for (int i = 0; i < sky->cloud_count; i++) {
        const Cloud *cloud = &sky->clouds[i];
        float band = ramp(fabsf(vec_dot(ray, cloud->pole)), cloud->width, 0);
        if (band > 0) {
            float wisps = noise_at(vec_along(vec_scale(ray, cloud->grain), cloud->pole, 9), 4);
            float density = ramp(wisps + band * 0.35f, 0.55f, 1.1f);
            color = rgb_add(color, cloud->color, density * band);
        }
    }
    float sun_widths = vec_distance(ray, sky->light.to_sun) / sky->sun_radius;
    float glare = 1.6f / (1 + sun_widths * sun_widths * 0.5f) - 0.012f;
    return rgb_add(color, sky->light.sun, maxf(glare, 0));
}

static void blend_tile(Canvas *canvas, int left, int top, const Rgb *above, const Rgb *below) {
    for (int y = 0; y < TILE; y++) {
        Rgb start = rgb_lerp(above[0], below[0], (float)y / TILE);
        Rgb end = rgb_lerp(above[1], below[1], (float)y / TILE);
        for (int x = 0; x < TILE; x++) {
            canvas->pixels[top + y][left + x] =
                rgb_dither(rgb_lerp(start, end, (float)x / TILE), x, y);
        }
    }
}

static void draw_haze(Canvas *canvas, const Camera *camera, const Sky *sky) {
    Rgb rows[2][TILES_ACROSS + 1];
    for (int row = 0; row <= TILES_DOWN; row++) {
        Rgb *below = rows[row % 2];
        for (int column = 0; column <= TILES_ACROSS; column++) {
            below[column] =
                haze_toward(sky, camera_ray(camera, (Point){column * TILE, row * TILE}));
        }
        for (int column = 0; column < TILES_ACROSS && row > 0; column++) {
            blend_tile(canvas, column * TILE, (row - 1) * TILE, &rows[1 - row % 2][column],
                       &below[column]);
        }
    }
}

static Sighting sight_direction(const Camera *camera, Vec3 direction) {
    Camera at_origin = *camera;
    at_origin.pose.position = vec3(0, 0, 0);
    return camera_sight(&at_origin, vec_scale(direction, FAR_AWAY));
}

static void draw_stars(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch) {
    static const int TINTS[] = {0xfff, 0xcdf, 0xfed, 0xbcf, 0xfff, 0xfcb, 0xdef};
    enum { BRIGHTEST = 36 }; // these few have a cross of light
    for (int i = 0; i < sky->star_count; i++) {
        Sighting star = sight_direction(camera, sky->stars[i]);
        int x = (int)floorf(star.at.x);
        int y = (int)floorf(star.at.y);
        if (star.scale == 0 || x < 0 || x >= CANVAS_WIDTH || y < 0 || y >= CANVAS_HEIGHT) {
            continue;
        }
        Rgb behind = rgb_of(canvas->pixels[y][x]);
        Rgb tint = rgb_of(TINTS[i % COUNT_OF(TINTS)]);
        float brightness = minf(1, 8 / sqrtf(i + 1) + stretch * 0.5f);
        if (i < BRIGHTEST) {
            Pixel halo = rgb_round(rgb_add(behind, tint, 0.3f));
            canvas_rect(canvas, (Rect){x - 1, y, 3, 1}, halo);
            canvas_rect(canvas, (Rect){x, y - 1, 1, 3}, halo);
        }
        Point tail = {lerpf(star.at.x, camera->centre.x, -stretch),
                      lerpf(star.at.y, camera->centre.y, -stretch)};
        canvas_line(canvas, star.at, tail, rgb_round(rgb_add(behind, tint, brightness)));
    }
}

static void draw_sun(Canvas *canvas, const Camera *camera, const Sky *sky) {
    Sighting sun = sight_direction(camera, sky->light.to_sun);
    if (sun.scale > 0) {
        float radius = sky->sun_radius * camera->focal;
        Rgb core = rgb_lerp(sky->light.sun, rgb_of(EGA_WHITE), 0.7f);
        canvas_disc(canvas, sun.at, radius, rgb_round(core), 1);
    }
}

void sky_draw(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch) {
    draw_haze(canvas, camera, sky);
    draw_stars(canvas, camera, sky, stretch);
    draw_sun(canvas, camera, sky);
}

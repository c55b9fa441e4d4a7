#include "gfx/sky.h"

#include "gfx/noise.h"

static const float FAR_AWAY = 1000;

static Tint paint_backdrop(const void *subject, Vec3 ray) {
    const Sky *sky = subject;
    float sun_widths = vec_distance(ray, sky->light.to_sun) / sky->sun.radius;
    float glare = 1.6f / (1 + sun_widths * sun_widths * 0.5f) - 0.012f;
    Tint tint = {rgb_add(sky->void_color, sky->sun.glare, maxf(glare, 0)), 1};
    for (int i = 0; i < sky->cloud_count; i++) {
        tint = cloud_over(tint, &sky->clouds[i], ray, sky->light.to_sun);
    }
    return tint;
}

// How much of what is beyond the clouds shows through them.
static float clearness(const Sky *sky, Vec3 ray) {
    return cube_map_at(sky->backdrop, ray, paint_backdrop, sky).extra;
}

static void draw_backdrop(Canvas *canvas, const Camera *camera, const Sky *sky) {
    Basis axes = camera->pose.basis;
    Vec3 ahead =
        vec_along(vec_scale(axes.forward, camera->focal), axes.right, 0.5f - camera->centre.x);
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        Vec3 row = vec_along(ahead, axes.up, (camera->centre.y - y - 0.5f) * PIXEL_TALLNESS);
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            Tint tint =
                cube_map_at(sky->backdrop, vec_along(row, axes.right, x), paint_backdrop, sky);
            canvas->pixels[y][x] = rgb_dither(tint.color, x, y);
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
        brightness *= clearness(sky, sky->stars[i]);
        if (i < BRIGHTEST) {
            Pixel halo = rgb_round(rgb_add(behind, tint, 0.3f * brightness));
            canvas_rect(canvas, (Rect){x - 1, y, 3, 1}, halo);
            canvas_rect(canvas, (Rect){x, y - 1, 1, 3}, halo);
        }
        if (brightness < 0.1f) {
            continue;
        }
        Point tail = {lerpf(star.at.x, camera->centre.x, -stretch),
                      lerpf(star.at.y, camera->centre.y, -stretch)};
        canvas_line(canvas, star.at, tail, rgb_round(rgb_add(behind, tint, brightness)));
    }
}

// `offset` is across the line to the sun, in its radii. It darkens to its limb, boils, and has
// tongues of flame.
static Tint sun_at(const Sun *sun, Vec3 offset, Vec3 to_sun) {
    float radius = vec_length(offset);
    if (radius >= 1) {
        float tongue = ramp(noise_at(vec_scale(offset, 7), 3), 0.3f, 0.75f);
        return (Tint){sun->disc.stops[0], ramp(radius, 1.02f + tongue * tongue * 0.2f, 1) * 0.8f};
    }
    float bulge = sqrtf(1 - radius * radius);
    Vec3 point = vec_along(offset, to_sun, bulge + sun->radius * 40);
    float boil = noise_at(vec_scale(point, 8), 3) - 0.5f;
    float spot = ramp(noise_at(vec_scale(point, 3.3f), 3), 0.66f, 0.76f);
    return (Tint){
        rgb_gradient(sun->disc.stops, sun->disc.count, bulge * 0.9f + boil * 0.55f - spot * 0.8f),
        1};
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

// Like a planet, it is round wherever it is in the window.
static void draw_sun(Canvas *canvas, const Camera *camera, const Sky *sky) {
    Vec3 to_sun = sky->light.to_sun;
    Sighting seen = sight_direction(camera, to_sun);
    if (seen.scale == 0) {
        return;
    }
    Basis view = basis_swung_to(camera->pose.basis, to_sun);
    float radius = maxf(1, sky->sun.radius * seen.scale * FAR_AWAY);
    Rect box = canvas_around(canvas, seen.at, radius * 1.25f);
    for (int y = box.y; y < box.y + box.height; y++) {
        Vec3 row = vec_scale(view.up, (seen.at.y - y - 0.5f) * PIXEL_TALLNESS / radius);
        for (int x = box.x; x < box.x + box.width; x++) {
            Tint tint = sun_at(&sky->sun,
                               vec_along(row, view.right, (x + 0.5f - seen.at.x) / radius), to_sun);
            if (tint.extra > 0) {
                float clear = clearness(sky, camera_ray(camera, (Point){x + 0.5f, y + 0.5f}));
                canvas->pixels[y][x] = rgb_dither(
                    rgb_lerp(rgb_of(canvas->pixels[y][x]), tint.color, tint.extra * clear), x, y);
            }
        }
    }
    draw_rays(canvas, seen.at, sky->sun.rays * camera->focal,
              rgb_scale(sky->light.sun, clearness(sky, to_sun)));
}

void sky_draw(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch) {
    draw_backdrop(canvas, camera, sky);
    draw_stars(canvas, camera, sky, stretch);
    draw_sun(canvas, camera, sky);
}

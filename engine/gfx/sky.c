#include "gfx/sky.h"

#include "gfx/noise.h"

// The backdrop is a cube map: six square faces, stacked vertically.
enum { CUBE_MAP_SIDE = 320, CUBE_MAP_TEXELS = 6 * CUBE_MAP_SIDE * CUBE_MAP_SIDE };

// `ray` may be of any length.
static inline int cube_map_index(Vec3 ray) {
    const float half = CUBE_MAP_SIDE / 2.0f;
    float longest = maxf(maxf(fabsf(ray.x), fabsf(ray.y)), fabsf(ray.z));
    int axis = fabsf(ray.x) == longest ? 0 : fabsf(ray.y) == longest ? 1 : 2;
    float ahead = axis == 0 ? ray.x : axis == 1 ? ray.y : ray.z;
    float down = axis == 1 ? ray.z : ray.y;
    float across = axis == 0 ? ray.z : ray.x;
    float scale = (half - 0.01f) / longest;
    int row = (2 * axis + (ahead < 0)) * CUBE_MAP_SIDE + (int)(down * scale + half);
    return row * CUBE_MAP_SIDE + (int)(across * scale + half);
}

// The unit ray through a position on the cube map.
static inline Vec3 cube_map_ray(Point position) {
    int face = (int)(position.y / CUBE_MAP_SIDE);
    int axis = face / 2;
    float ahead = face % 2 ? -1 : 1;
    float down = (position.y - face * CUBE_MAP_SIDE) * (2.0f / CUBE_MAP_SIDE) - 1;
    float across = position.x * (2.0f / CUBE_MAP_SIDE) - 1;
    return vec_normalize(vec3(axis == 0 ? ahead : across, axis == 1 ? ahead : down,
                              axis == 0   ? across
                              : axis == 1 ? down
                                          : ahead));
}

void sky_prepare(Sky *sky, Arena *arena) {
    sky->backdrop = ARENA_NEW(arena, Texel, CUBE_MAP_TEXELS);
    sky->sun.billboard = billboard_new(arena);
}

static const float BANK_SQUASH = 1.3f; // stretches banks along their circle
static const float SUNWARD_STEP = 0.022f;

// Domain-warped noise: other noise displaces its input, which makes it curl.
VECTORIZED static void warped_noise(float values[BATCH], const Cloud *cloud, const Vec3 rays[BATCH],
                                    float squash, float warp) {
    Vec3 pole = cloud->pole;
    Vec3 points[BATCH];
    Vec3 warp_points[2][BATCH];
    EACH_IN_BATCH(i) {
        Vec3 squashed = vec_add_scaled(rays[i], pole, vec_dot(rays[i], pole) * squash);
        Vec3 point = vec_add_scaled(vec_scale(squashed, cloud->grain), pole, 9);
        points[i] = point;
        warp_points[0][i] = vec3(point.y, point.z + 7, point.x);
        warp_points[1][i] = vec3(point.z + 3, point.x, point.y);
    }
    float push[2][BATCH];
    noise_batch(push[0], warp_points[0], 1, 2);
    noise_batch(push[1], warp_points[1], 1, 2);
    EACH_IN_BATCH(i) {
        points[i] = vec_add_scaled(points[i], vec3(push[0][i], push[1][i], 0), warp);
    }
    noise_batch(values, points, 1, 5);
}

static bool any_positive(const float values[BATCH]) {
    int count = 0;
    EACH_IN_BATCH(i) {
        count += values[i] > 0;
    }
    return count > 0;
}

// Sets 1 on the cloud's circle, falling to 0 at its width. Returns false if all are 0.
VECTORIZED static bool find_band(float band[BATCH], const Cloud *cloud, const Vec3 rays[BATCH]) {
    float circle_cos = cloud->circle_cos;
    float circle_sin = cloud->circle_sin;
    float per_width = 1 / cloud->width;
    EACH_IN_BATCH(i) {
        float ray_cos = vec_dot(rays[i], cloud->pole);
        float ray_sin = sqrtf(maxf(1 - ray_cos * ray_cos, 0));
        bool over_90_degrees = ray_cos * circle_cos + ray_sin * circle_sin < 0;
        float off = over_90_degrees ? 1 : fabsf(ray_sin * circle_cos - ray_cos * circle_sin);
        band[i] = maxf(1 - off * per_width, 0);
    }
    return any_positive(band);
}

static void blend_glow(UnpackedTexel colors[BATCH], const Cloud *cloud, const Vec3 rays[BATCH]) {
    float band[BATCH];
    if (!find_band(band, cloud, rays)) {
        return;
    }
    float wisps[BATCH];
    warped_noise(wisps, cloud, rays, 0, 1.8f);
    EACH_IN_BATCH(i) {
        float density = ramp(wisps[i] + band[i] * 0.35f, 0.55f, 1.1f);
        float filament = ramp(fabsf(wisps[i] - 0.58f), 0.035f, 0) * 0.14f * band[i];
        colors[i].color = rgb_add(colors[i].color, cloud->color, (density + filament) * band[i]);
    }
}

// Depth is positive inside the bank. Returns false if no ray is inside.
VECTORIZED static bool find_depth(float depth[BATCH], const Cloud *cloud, const Vec3 rays[BATCH]) {
    float band[BATCH];
    float billows[BATCH] = {0};
    if (find_band(band, cloud, rays)) {
        warped_noise(billows, cloud, rays, BANK_SQUASH, 0.7f);
    }
    EACH_IN_BATCH(i) {
        depth[i] = billows[i] + sqrtf(band[i]) * 0.52f - 0.93f;
    }
    return any_positive(depth);
}

// A bank is lit where it thins toward the sun, and most brightly near the sun.
static void blend_bank(UnpackedTexel colors[BATCH], const Cloud *cloud, const Vec3 rays[BATCH],
                       Vec3 to_sun) {
    float depth[BATCH];
    if (!find_depth(depth, cloud, rays)) {
        return;
    }
    Vec3 sunward[BATCH];
    EACH_IN_BATCH(i) {
        sunward[i] = vec_normalize(
            vec_add_scaled(rays[i], vec_normalize(vec_reject(to_sun, rays[i])), SUNWARD_STEP));
    }
    float sunward_depth[BATCH];
    find_depth(sunward_depth, cloud, sunward);
    EACH_IN_BATCH(i) {
        float slope =
            (depth[i] - sunward_depth[i]) / (SUNWARD_STEP * (cloud->grain + 1 / cloud->width));
        float nearness = 0.45f + 0.55f * ramp(vec_dot(rays[i], to_sun), 0.3f, 1);
        float lit =
            ramp(slope, -0.15f, 0.75f) * (0.3f + 0.7f * ramp(depth[i], 0.22f, 0)) * nearness;
        Rgb color = rgb_lerp(rgb_scale(cloud->color, 1.1f - depth[i] * 1.5f), cloud->edge, lit);
        float cover = cloud->cover * ramp(depth[i], 0, lerpf(0.25f, 0.04f, cloud->cover));
        colors[i] = (UnpackedTexel){rgb_lerp(colors[i].color, color, cover),
                                    colors[i].transparency * (1 - cover)};
    }
}

VECTORIZED static void paint_backdrop(const void *subject, const Point positions[BATCH],
                                      UnpackedTexel colors[restrict BATCH]) {
    const Sky *sky = subject;
    Vec3 rays[BATCH];
    EACH_IN_BATCH(i) {
        rays[i] = cube_map_ray(positions[i]);
        float sun_widths = vec_distance(rays[i], sky->light.to_sun) / sky->sun.radius;
        float glare = 1.6f / (1 + sun_widths * sun_widths * 0.5f) - 0.012f;
        colors[i] = (UnpackedTexel){rgb_add(sky->void_color, sky->sun.glare, maxf(glare, 0)), 1};
    }
    for (const Cloud *cloud = sky->clouds; cloud < sky->clouds + sky->cloud_count; cloud++) {
        if (cloud->cover > 0) {
            blend_bank(colors, cloud, rays, sky->light.to_sun);
        } else {
            blend_glow(colors, cloud, rays);
        }
    }
}

static void read_backdrop(const Sky *sky, const int *indices, int count, Texel *texels) {
    lazy_texture_read(&(LazyTexture){sky->backdrop, CUBE_MAP_SIDE, paint_backdrop, sky}, indices,
                      count, texels);
}

// How much of the background shows through the clouds along a ray.
static float transparency(const Sky *sky, Vec3 ray) {
    Texel texel;
    read_backdrop(sky, &(int){cube_map_index(ray)}, 1, &texel);
    return texel_transparency(texel);
}

VECTORIZED static void draw_backdrop(Canvas *canvas, const Camera *camera, const Sky *sky,
                                     CloudMask *restrict clouds) {
    Basis axes = camera->pose.basis;
    Rect clip = canvas->clip;
    Vec3 ahead = vec_add_scaled(vec_scale(axes.forward, camera->focal), axes.right,
                                clip.x + 0.5f - camera->centre.x);
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        Vec3 first = vec_add_scaled(ahead, axes.up, (camera->centre.y - y - 0.5f) * PIXEL_ASPECT);
        int indices[CANVAS_WIDTH];
        for (int i = 0; i < clip.width; i++) {
            indices[i] = cube_map_index(vec_add_scaled(first, axes.right, i));
        }
        Texel texels[CANVAS_WIDTH];
        read_backdrop(sky, indices, clip.width, texels);
        for (int i = 0; i < clip.width; i++) {
            canvas->pixels[y][clip.x + i] = texel_dither(texels[i], clip.x + i, y);
            clouds->transparency[y][clip.x + i] = texels[i] >> 24 & TEXEL_TRANSPARENT;
        }
    }
}

static void draw_stars(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch) {
    static const int TINTS[] = {0xfff, 0xcdf, 0xfed, 0xbcf, 0xfff, 0xfcb, 0xdef};
    enum { BRIGHT_STARS = 36 }; // these get a cross of light
    Point corner = {maxf(camera->centre.x, CANVAS_WIDTH - camera->centre.x),
                    maxf(camera->centre.y, CANVAS_HEIGHT - camera->centre.y) * PIXEL_ASPECT};
    float min_cosine = vec_normalize(vec3(corner.x, corner.y, camera->focal)).z;
    for (int i = 0; i < sky->star_count; i++) {
        if (vec_dot(sky->stars[i], camera->pose.basis.forward) < min_cosine) {
            continue;
        }
        ScreenPoint star = camera_direction_to_screen(camera, sky->stars[i]);
        int x = floor_int(star.at.x);
        int y = floor_int(star.at.y);
        if (star.scale == 0 || !rect_contains(canvas->clip, x, y)) {
            continue;
        }
        Rgb behind = rgb_of(canvas->pixels[y][x]);
        Rgb tint = rgb_of(TINTS[i % COUNT_OF(TINTS)]);
        float brightness = minf(1, 8 / sqrtf(i + 1) + stretch * 0.5f);
        brightness *= transparency(sky, sky->stars[i]);
        if (i < BRIGHT_STARS) {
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

static const float FLAMES_REACH = 1.25f; // in sun radii

// The sun's disc is darker at the edge, mottled, and fringed with flames.
static void paint_disc(const void *subject, Vec3 direction, const Vec3 offsets[BATCH],
                       UnpackedTexel colors[BATCH]) {
    const Sun *sun = subject;
    float bulge[BATCH];
    Vec3 points[BATCH];
    EACH_IN_BATCH(i) {
        bulge[i] = sqrtf(maxf(1 - vec_dot(offsets[i], offsets[i]), 0));
        points[i] = vec_add_scaled(offsets[i], direction, bulge[i] + sun->radius * 40);
    }
    float flame_noise[BATCH];
    float mottling[BATCH];
    float spots[BATCH];
    noise_batch(flame_noise, offsets, 7, 3);
    noise_batch(mottling, points, 8, 3);
    noise_batch(spots, points, 3.3f, 3);
    EACH_IN_BATCH(i) {
        float heat =
            bulge[i] * 0.9f + (mottling[i] - 0.5f) * 0.55f - ramp(spots[i], 0.66f, 0.76f) * 0.8f;
        float flame_length = ramp(flame_noise[i], 0.3f, 0.75f);
        float flame =
            ramp(vec_length(offsets[i]), 1.02f + flame_length * flame_length * 0.2f, 1) * 0.8f;
        colors[i] = bulge[i] > 0
                        ? (UnpackedTexel){rgb_gradient(sun->disc.stops, sun->disc.count, heat), 0}
                        : (UnpackedTexel){rgb_scale(sun->disc.stops[0], flame), 1 - flame};
    }
}

static void draw_rays(Canvas *canvas, Point at, float length, Rgb color) {
    for (int ray = 0; ray < 8; ray++) {
        float reach = length * (ray % 2 ? 0.35f : ray % 4 ? 1 : 0.7f);
        for (int step = 1; step < (int)reach; step++) {
            float fade = 1 - step / reach;
            Point point = point_on_circle(at, step, ray * PI / 4);
            canvas_glow(canvas, (Point){floorf(point.x) + 0.5f, floorf(point.y) + 0.5f}, 1,
                        rgb_scale(color, fade * fade));
        }
    }
}

void sky_draw(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch) {
    CloudMask clouds;
    draw_backdrop(canvas, camera, sky, &clouds);
    draw_stars(canvas, camera, sky, stretch);
    const Sun *sun = &sky->sun;
    Vec3 to_sun = sky->light.to_sun;
    ScreenPoint on_screen = camera_direction_to_screen(camera, to_sun);
    if (on_screen.scale > 0) {
        billboard_draw(canvas, camera, sun->billboard,
                       (BillboardParams){paint_disc, sun, to_sun, sun->radius, FLAMES_REACH,
                                         maxf(1, sun->radius * on_screen.scale), &clouds});
        draw_rays(canvas, on_screen.at, sun->rays * camera->focal,
                  rgb_scale(sky->light.sun, transparency(sky, to_sun)));
    }
}

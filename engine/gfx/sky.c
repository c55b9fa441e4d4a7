#include "gfx/sky.h"

#include "gfx/cube_map.h"

void sky_prepare(Sky *sky, Arena *arena) {
    sky->backdrop = ARENA_NEW(arena, Texel, CUBE_MAP_TEXELS);
    sky->sun.billboard = billboard_new(arena);
}

VECTORIZED static void paint_backdrop(const void *subject, const Point places[BATCH],
                                      TexelColor colors[restrict BATCH]) {
    const Sky *sky = subject;
    Vec3 rays[BATCH];
    EACH_IN_BATCH(i) {
        rays[i] = cube_map_ray(places[i]);
        float sun_widths = vec_distance(rays[i], sky->light.to_sun) / sky->sun.radius;
        float glare = 1.6f / (1 + sun_widths * sun_widths * 0.5f) - 0.012f;
        colors[i] = (TexelColor){rgb_add(sky->void_color, sky->sun.glare, maxf(glare, 0)), 1};
    }
    for (int i = 0; i < sky->cloud_count; i++) {
        cloud_blend(colors, &sky->clouds[i], rays, sky->light.to_sun);
    }
}

static void read_backdrop(const Sky *sky, const int *indices, int count, Texel *texels) {
    lazy_texture_read(&(LazyTexture){sky->backdrop, CUBE_MAP_SIDE, paint_backdrop, sky}, indices,
                      count, texels);
}

// How much of what is beyond the clouds shows through them.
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
    enum { BRIGHTEST = 36 }; // these few have a cross of light
    Point corner = {maxf(camera->centre.x, CANVAS_WIDTH - camera->centre.x),
                    maxf(camera->centre.y, CANVAS_HEIGHT - camera->centre.y) * PIXEL_ASPECT};
    float farthest_round = vec_normalize(vec3(corner.x, corner.y, camera->focal)).z; // as a cosine
    for (int i = 0; i < sky->star_count; i++) {
        if (vec_dot(sky->stars[i], camera->pose.basis.forward) < farthest_round) {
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

void sky_draw(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch) {
    CloudMask clouds;
    draw_backdrop(canvas, camera, sky, &clouds);
    draw_stars(canvas, camera, sky, stretch);
    sun_draw(canvas, camera, &sky->sun, &sky->light, &clouds, transparency(sky, sky->light.to_sun));
}

// Lights a height map, and makes a picture of it against a green screen.
#include "gfx/noise.h"
#include "heightmap.h"

static const Vec3 TO_SUN = {-0.33f, -0.8f, 0.5f}; // x right, y down, z toward the pilot
static const Vec3 TO_PILOT = {0, 0, 1};
static const Rgb GREEN_SCREEN = {3.5f, 9.5f, 3.7f};
static const Rgb STARLIGHT = {1.2f, 2.6f, 4.2f};

static Vec3 normal_of(const Texel *texel) {
    return vec_normalize(vec3(texel->slope.x, texel->slope.y, 1));
}

// 0 in a cast shadow, and 1 in full sun.
static float sun_visibility(const HeightMap *map, Point at, float height) {
    float open = 1;
    for (int step = 2; step < 48; step++) {
        float distance = step * 0.35f;
        Vec3 ray = vec_add_scaled(vec3(at.x, at.y, height), TO_SUN, distance);
        const Texel *blocker = heightmap_at(map, (Point){ray.x, ray.y});
        if (blocker->material) {
            open = minf(open, ramp((ray.z - blocker->height) / distance, -0.15f, 0.15f));
        }
    }
    return open;
}

// 0 at the bottom of a crack, and 1 where nothing nearby is higher.
static float ambient_occlusion(const HeightMap *map, Point at, float height) {
    enum { SAMPLES = 24 };
    const float golden_angle = 2.39996f;
    float hidden = 0;
    for (int i = 0; i < SAMPLES; i++) {
        float distance = 0.6f + 3.4f * i / SAMPLES;
        const Texel *near = heightmap_at(map, point_on_circle(at, distance, i * golden_angle));
        hidden += near->material ? ramp((near->height - height) / distance, 0.1f, 1.2f) : 0;
    }
    return 1 - hidden / SAMPLES;
}

static float grime(Point at) {
    float blotches = noise_at(vec3(at.x * 0.11f, at.y * 0.13f, 3), 3);
    float streaks = noise_at(vec3(at.x * 0.7f, at.y * 0.09f, 9), 2);
    return ramp(blotches * 0.65f + streaks * 0.35f, 0.45f, 0.75f);
}

// Chips are whole pixels of the plate, because the keyer would blur smaller ones.
static bool is_chipped(const Texel *texel, Point at) {
    Vec3 pixel = {floorf(at.x), floorf(at.y), 21};
    float damage =
        0.35f * noise_at(vec_scale(pixel, 0.12f), 1) + 0.65f * noise_at(vec_scale(pixel, 0.8f), 2);
    return texel->material->chips && damage + 0.14f * texel->edge > 0.785f;
}

// The sun comes in through the canopy in patches. The footwell and the far corners are dim, which
// draws attention to the view outside.
static float sun_patches(const HeightMap *map, Point at) {
    float sun = 0.5f;
    for (const SunPatch *patch = map->sun; patch->reach > 0; patch++) {
        float distance = hypotf(at.x - patch->centre.x, at.y - patch->centre.y);
        sun = maxf(sun, lerpf(0.5f, 1.15f, ramp(distance, patch->reach, patch->reach / 5)));
    }
    return sun;
}

// The texel's position in its material's shades, from 0 to 1.
static float brightness(const HeightMap *map, const Texel *texel, Point at) {
    Vec3 normal = normal_of(texel);
    float sun = sun_visibility(map, at, texel->height) * sun_patches(map, at);
    float diffuse = maxf(vec_dot(normal, TO_SUN), 0);
    float glint = powf(maxf(vec_dot(normal, vec_normalize(vec_add(TO_SUN, TO_PILOT))), 0), 16);
    float ambient =
        (0.16f + 0.1f * normal.z - 0.1f * normal.y) * ambient_occlusion(map, at, texel->height);
    float light = ambient + sun * (0.58f * diffuse + 0.3f * glint * texel->material->gloss);
    return light * (1 - 0.22f * grime(at) * texel->material->wear);
}

static Rgb shade_of(const Material *material, float light) {
    Rgb shades[MATERIAL_SHADES];
    for (int i = 0; i < MATERIAL_SHADES; i++) {
        shades[i] = rgb_of(material->shades[i]);
    }
    return rgb_gradient(shades, MATERIAL_SHADES, light);
}

// The light that reaches a texel from the sky, lamps and screens.
static Rgb indirect_light(const HeightMap *map, const Texel *texel, Point at) {
    Vec3 normal = normal_of(texel);
    // The sky puts a rim light on surfaces that face away from the pilot and toward the gunsight.
    Vec3 to_sky = vec_normalize(vec3(CANVAS_WIDTH / 2.0f - at.x, 60 - at.y, -25));
    Rgb sum = rgb_scale(STARLIGHT, ramp(vec_dot(normal, to_sky), 0.3f, 0.9f));
    for (const PointLight *light = map->lights; light < map->lights + map->light_count; light++) {
        Vec3 offset = {light->at.x - at.x, (light->at.y - at.y) * PIXEL_ASPECT,
                       light->height - texel->height};
        float near = ramp(hypotf(offset.x, offset.y), light->reach, 0);
        float turned = ramp(vec_dot(normal, vec_normalize(offset)), -0.3f, 1);
        sum = rgb_add(sum, light->color, near * near * turned);
    }
    return sum;
}

static Rgb light_texel(const HeightMap *map, const Texel *texel, Point at) {
    const Material *material = texel->material;
    if (material->glows) {
        return shade_of(material, normal_of(texel).z);
    }
    float light = brightness(map, texel, at);
    Rgb color = shade_of(is_chipped(texel, at) ? material->chips : material, light);
    Rgb reflectance = rgb_lerp(shade_of(material, 0.8f), rgb_of(EGA_WHITE), 0.25f);
    color = rgb_add(color, rgb_lit(reflectance, indirect_light(map, texel, at)), 1);
    // A little ordered dither, alike in every channel, breaks up the bands between levels.
    return rgb_add(color, (Rgb){1, 1, 1}, (bayer((int)at.x, (int)at.y) - 0.5f) * 0.35f);
}

static Rgb green_screen_color(Point at) {
    return rgb_scale(GREEN_SCREEN,
                     0.85f + 0.3f * noise_at(vec3(at.x * 0.015f, at.y * 0.02f, 1), 2));
}

static uint8_t byte_of(float level) {
    return (uint8_t)(clampf(level, 0, 15) * BITMAP_LEVEL + 0.5f);
}

// How much brighter this pixel is than the metal one plate pixel away, as a fraction.
static float local_contrast(const HeightMap *map, const Rgb *lit, int column, int row) {
    static const int STEPS[][2] = {{-3, 0}, {3, 0}, {0, -3}, {0, 3}};
    float here = lit[row * SOURCE_WIDTH + column].g;
    float difference = 0;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        int x = clampi(column + STEPS[i][0], 0, SOURCE_WIDTH - 1);
        int y = clampi(row + STEPS[i][1], 0, SOURCE_HEIGHT - 1);
        if (map->texels[y][x].material && map->texels[y][x].material != &VOID) {
            difference += (here - lit[y * SOURCE_WIDTH + x].g) / COUNT_OF(STEPS);
        }
    }
    return difference / (here + 2);
}

RgbaBitmap heightmap_render(const HeightMap *map, Arena *arena) {
    enum { COUNT = SOURCE_WIDTH * SOURCE_HEIGHT };
    Rgb *lit = ARENA_NEW(arena, Rgb, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const Texel *texel = &map->texels[i / SOURCE_WIDTH][i % SOURCE_WIDTH];
        Point at = source_to_plate(i % SOURCE_WIDTH, i / SOURCE_WIDTH);
        lit[i] = texel->material ? light_texel(map, texel, at) : green_screen_color(at);
    }
    RgbaBitmap source = {SOURCE_WIDTH, SOURCE_HEIGHT, ARENA_NEW(arena, Rgba, COUNT)};
    for (int i = 0; i < COUNT; i++) {
        // Sharpen the edges, because the keyer's downscaling will soften them.
        Rgb color = rgb_scale(
            lit[i], 1 + 0.55f * local_contrast(map, lit, i % SOURCE_WIDTH, i / SOURCE_WIDTH));
        color = map->texels[i / SOURCE_WIDTH][i % SOURCE_WIDTH].material ? color : lit[i];
        source.pixels[i] = (Rgba){byte_of(color.r), byte_of(color.g), byte_of(color.b), 255};
    }
    return source;
}

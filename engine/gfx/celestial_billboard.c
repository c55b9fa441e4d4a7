#include "gfx/celestial_billboard.h"

#include <string.h>

enum { MAX_SIDE = 768 };
static const float TEXELS_PER_PIXEL = 1.35f; // above 1, as the screen's edges magnify

struct Billboard {
    Vec3 direction; // for which the texels were painted
    int side;
    Texel texels[MAX_SIDE * MAX_SIDE];
};

// How the texture is laid out for one frame.
typedef struct BillboardTextureLayout {
    const BillboardParams *params;
    Basis axes;
    float centre_texel, per_radius; // in texels
} BillboardTextureLayout;

Billboard *billboard_new(Arena *arena) {
    return ARENA_NEW(arena, Billboard, 1);
}

static float rounded(float value, float steps) {
    return roundf(value * steps) / steps;
}

// Clears the texture if its size or direction has changed. Both are quantized, so the picture never
// depends on what was drawn before.
static BillboardTextureLayout update_texture(Billboard *billboard, const Camera *camera,
                                             const BillboardParams *params) {
    float radius = params->spread * maxf(camera->focal, CAMERA_FOCAL) * TEXELS_PER_PIXEL;
    int tiles = (int)minf(2 * radius * params->reach / TEXTURE_TILE + 2, MAX_SIDE);
    int side = mini(tiles * TEXTURE_TILE, MAX_SIDE);
    // A border of one transparent texel stands for everything beyond the texture.
    float per_radius = (side / 2.0f - 1) / params->reach;
    Vec3 direction = params->direction;
    direction = vec_normalize(
        vec3(rounded(direction.x, side), rounded(direction.y, side), rounded(direction.z, side)));
    if (side != billboard->side || !vec_equal(direction, billboard->direction)) {
        memset(billboard->texels, 0, sizeof(Texel) * (size_t)(billboard->side * billboard->side));
        billboard->side = side;
        billboard->direction = direction;
    }
    return (BillboardTextureLayout){params, basis_facing(direction), side / 2.0f, per_radius};
}

VECTORIZED static void paint_texels(const void *subject, const Point positions[BATCH],
                                    UnpackedTexel colors[BATCH]) {
    const BillboardTextureLayout *frame = subject;
    Vec3 offsets[BATCH];
    EACH_IN_BATCH(i) {
        Vec3 offset = {positions[i].x - frame->centre_texel, frame->centre_texel - positions[i].y,
                       0};
        offsets[i] = basis_to_world(frame->axes, vec_scale(offset, 1 / frame->per_radius));
    }
    frame->params->paint(frame->params->subject, frame->axes.forward, offsets, colors);
}

VECTORIZED static void draw_row(Pixel *restrict pixels, const LazyTexture *texture, Rect row,
                                Vec3 first, Vec3 step, const uint8_t *cloud_mask) {
    if (row.width <= 0) {
        return;
    }
    int indices[CANVAS_WIDTH];
    float last = texture->width - 1;
    for (int i = 0; i < row.width; i++) {
        Vec3 place = vec_add_scaled(first, step, i);
        indices[i] = (int)clampf(place.y, 0, last) * texture->width + (int)clampf(place.x, 0, last);
    }
    Texel texels[CANVAS_WIDTH];
    lazy_texture_read(texture, indices, row.width, texels);
    for (int i = 0; i < row.width; i++) {
        Rgb under = rgb_of(pixels[i]);
        Rgb over = rgb_add(texel_color(texels[i]), under, texel_transparency(texels[i]));
        float visibility = cloud_mask ? cloud_mask[i] * (1.0f / TEXEL_TRANSPARENT) : 1;
        pixels[i] = rgb_dither(rgb_lerp(under, over, visibility), row.x + i, row.y);
    }
}

void billboard_draw(Canvas *canvas, const Camera *camera, Billboard *billboard,
                    BillboardParams params) {
    Point centre = camera_project(camera, basis_to_local(camera->pose.basis, params.direction));
    float reach = params.radius * params.reach;
    Rect box = canvas_circle_bounds(canvas, centre, reach);
    if (box.width == 0 || box.height == 0) {
        return;
    }
    BillboardTextureLayout frame = update_texture(billboard, camera, &params);
    LazyTexture texture = {billboard->texels, billboard->side, paint_texels, &frame};
    Basis view = basis_align_to(camera->pose.basis, params.direction);
    Vec3 per_pixel = vec_scale(vec3(1, -1, 0), frame.per_radius / params.radius);
    Vec3 right = vec_mul(basis_to_local(frame.axes, view.right), per_pixel);
    Vec3 up = vec_mul(basis_to_local(frame.axes, view.up), per_pixel);
    for (int y = box.y; y < box.y + box.height; y++) {
        float height = (centre.y - y - 0.5f) * PIXEL_ASPECT;
        float half = sqrtf(maxf(reach * reach - height * height, 0));
        int left = (int)clampf(centre.x - half, box.x, box.x + box.width);
        int end = (int)clampf(centre.x + half + 1, left, box.x + box.width);
        Vec3 first = vec_add_scaled(
            vec_add_scaled(vec3(frame.centre_texel, frame.centre_texel, 0), up, height), right,
            left + 0.5f - centre.x);
        draw_row(&canvas->pixels[y][left], &texture, (Rect){left, y, end - left, 1}, first, right,
                 params.cloud_mask ? &params.cloud_mask->transparency[y][left] : NULL);
    }
}

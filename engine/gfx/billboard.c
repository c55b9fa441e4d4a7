#include "gfx/billboard.h"

#include <string.h>

enum { LARGEST_SIDE = 768 };
static const float DENSITY = 1.35f; // texels to a pixel, since it is larger near the window's edges

struct Billboard {
    Vec3 away; // as it is painted
    int side;
    Texel texels[LARGEST_SIDE * LARGEST_SIDE];
};

// The billboard as it stands for one frame.
typedef struct Poster {
    const BillboardParams *showing;
    Basis axes;
    float middle, per_radius; // in texels
} Poster;

Billboard *billboard_new(Arena *arena) {
    return ARENA_NEW(arena, Billboard, 1);
}

static float rounded(float value, float steps) {
    return roundf(value * steps) / steps;
}

// It goes by steps, so that what is drawn never depends on what was drawn before.
static Poster face_camera(Billboard *billboard, const Camera *camera,
                          const BillboardParams *showing) {
    float radius = showing->spread * maxf(camera->focal, CAMERA_FOCAL) * DENSITY;
    int patches = (int)minf(2 * radius * showing->reach / TEXTURE_TILE + 2, LARGEST_SIDE);
    int side = mini(patches * TEXTURE_TILE, LARGEST_SIDE);
    // A margin of one clear texel stands for everything beyond it.
    float per_radius = (side / 2.0f - 1) / showing->reach;
    Vec3 away = showing->away;
    away = vec_normalize(vec3(rounded(away.x, side), rounded(away.y, side), rounded(away.z, side)));
    if (side != billboard->side || !vec_equal(away, billboard->away)) {
        memset(billboard->texels, 0, sizeof(Texel) * (size_t)(billboard->side * billboard->side));
        billboard->side = side;
        billboard->away = away;
    }
    return (Poster){showing, basis_facing(away), side / 2.0f, per_radius};
}

VECTORIZED static void paint_poster(const void *subject, const Point places[BATCH],
                                    TexelColor colors[BATCH]) {
    const Poster *poster = subject;
    Vec3 offsets[BATCH];
    EACH_IN_BATCH(i) {
        Vec3 offset = {places[i].x - poster->middle, poster->middle - places[i].y, 0};
        offsets[i] = basis_to_world(poster->axes, vec_scale(offset, 1 / poster->per_radius));
    }
    poster->showing->paint(poster->showing->subject, poster->axes.forward, offsets, colors);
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
        float shows = cloud_mask ? cloud_mask[i] * (1.0f / TEXEL_TRANSPARENT) : 1;
        pixels[i] = rgb_dither(rgb_lerp(under, over, shows), row.x + i, row.y);
    }
}

void billboard_draw(Canvas *canvas, const Camera *camera, Billboard *billboard,
                    BillboardParams showing) {
    Point centre = camera_project(camera, basis_to_local(camera->pose.basis, showing.away));
    float reach = showing.radius * showing.reach;
    Rect box = canvas_circle_bounds(canvas, centre, reach);
    if (box.width == 0 || box.height == 0) {
        return;
    }
    Poster poster = face_camera(billboard, camera, &showing);
    LazyTexture texture = {billboard->texels, billboard->side, paint_poster, &poster};
    Basis view = basis_align_to(camera->pose.basis, showing.away);
    Vec3 per_pixel = vec_scale(vec3(1, -1, 0), poster.per_radius / showing.radius);
    Vec3 right = vec_mul(basis_to_local(poster.axes, view.right), per_pixel);
    Vec3 up = vec_mul(basis_to_local(poster.axes, view.up), per_pixel);
    for (int y = box.y; y < box.y + box.height; y++) {
        float height = (centre.y - y - 0.5f) * PIXEL_ASPECT;
        float half = sqrtf(maxf(reach * reach - height * height, 0));
        int left = (int)clampf(centre.x - half, box.x, box.x + box.width);
        int past = (int)clampf(centre.x + half + 1, left, box.x + box.width);
        Vec3 first =
            vec_add_scaled(vec_add_scaled(vec3(poster.middle, poster.middle, 0), up, height), right,
                           left + 0.5f - centre.x);
        draw_row(&canvas->pixels[y][left], &texture, (Rect){left, y, past - left, 1}, first, right,
                 showing.cloud_mask ? &showing.cloud_mask->transparency[y][left] : NULL);
    }
}

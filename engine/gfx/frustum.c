#include "gfx/frustum.h"

static const float MARGIN = 4; // pixels beyond the clip, for what is never drawn smaller than that

Frustum frustum_of(const Camera *camera, Rect clip) {
    float left = camera->centre.x - clip.x + MARGIN;
    float right = clip.x + clip.width - camera->centre.x + MARGIN;
    float up = (camera->centre.y - clip.y + MARGIN) * PIXEL_ASPECT;
    float down = (clip.y + clip.height - camera->centre.y + MARGIN) * PIXEL_ASPECT;
    return (Frustum){{{vec_normalize(vec3(camera->focal, 0, left)), 0},
                      {vec_normalize(vec3(-camera->focal, 0, right)), 0},
                      {vec_normalize(vec3(0, -camera->focal, up)), 0},
                      {vec_normalize(vec3(0, camera->focal, down)), 0}}};
}

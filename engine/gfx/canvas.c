#include "gfx/canvas.h"

#include "base/simd_dispatch.h"
#include "geom/polygon.h"

void canvas_clear(Canvas *canvas, Pixel color) {
    canvas->clip = CANVAS_RECT;
    canvas_rect(canvas, CANVAS_RECT, color);
}

Rect canvas_visible(const Canvas *canvas, Rect rect) {
    Rect clip = canvas->clip;
    int left = maxi(rect.x, clip.x);
    int top = maxi(rect.y, clip.y);
    return (Rect){left, top, maxi(0, mini(rect.x + rect.width, clip.x + clip.width) - left),
                  maxi(0, mini(rect.y + rect.height, clip.y + clip.height) - top)};
}

Rect canvas_circle_bounds(const Canvas *canvas, Point centre, float radius) {
    int left = (int)clampf(centre.x - radius, 0, CANVAS_WIDTH);
    int right = (int)clampf(centre.x + radius + 1, 0, CANVAS_WIDTH);
    int top = (int)clampf(centre.y - radius / PIXEL_ASPECT, 0, CANVAS_HEIGHT);
    int bottom = (int)clampf(centre.y + radius / PIXEL_ASPECT + 1, 0, CANVAS_HEIGHT);
    return canvas_visible(canvas, (Rect){left, top, right - left, bottom - top});
}

void canvas_enlarge(Canvas *canvas, Rect rect, int scale) {
    Rect from = canvas_visible(canvas, rect);
    Rect to =
        canvas_visible(canvas, (Rect){from.x, from.y, from.width * scale, from.height * scale});
    // Backwards, so that no pixel is overwritten before it is read.
    for (int y = to.height - 1; y >= 0; y--) {
        for (int x = to.width - 1; x >= 0; x--) {
            canvas->pixels[to.y + y][to.x + x] = canvas->pixels[to.y + y / scale][to.x + x / scale];
        }
    }
}

void canvas_rect(Canvas *canvas, Rect rect, Pixel color) {
    rect = canvas_visible(canvas, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            canvas->pixels[y][x] = color;
        }
    }
}

void canvas_frame(Canvas *canvas, Rect rect, Pixel color) {
    canvas_rect(canvas, (Rect){rect.x, rect.y, rect.width, 1}, color);
    canvas_rect(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, color);
    canvas_rect(canvas, (Rect){rect.x, rect.y, 1, rect.height}, color);
    canvas_rect(canvas, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, color);
}

static Interval part_on_canvas(Point from, Point to) {
    Interval part = clip_to_slab((Interval){0, 1}, from.x, to.x, 0, CANVAS_WIDTH);
    return clip_to_slab(part, from.y, to.y, 0, CANVAS_HEIGHT);
}

void canvas_line(Canvas *canvas, Point from, Point to, Pixel color) {
    Point span = {to.x - from.x, to.y - from.y};
    Interval part = part_on_canvas(from, to);
    if (part.first > part.last) {
        return;
    }
    int steps = (int)ceilf(maxf(fabsf(span.x), fabsf(span.y)) * (part.last - part.first));
    for (int i = 0; i <= steps; i++) {
        float t = lerpf(part.first, part.last, (float)i / maxi(steps, 1));
        canvas_dot(canvas, (int)(from.x + span.x * t), (int)(from.y + span.y * t), color);
    }
}

void canvas_dashed_line(Canvas *canvas, Point from, Point to, int period, Pixel color) {
    const float max_length = 1e7f; // beyond this, a float cannot count pixels
    Interval part = part_on_canvas(from, to);
    float length = maxf(fabsf(to.x - from.x), fabsf(to.y - from.y));
    if (part.first > part.last || length < 1 || length > max_length) {
        return;
    }
    for (int i = (int)(part.first * length); i <= part.last * length; i++) {
        if (i % period < period / 2) {
            canvas_dot(canvas, floor_int(lerpf(from.x, to.x, i / length)),
                       floor_int(lerpf(from.y, to.y, i / length)), color);
        }
    }
}

Point point_on_circle(Point centre, float radius, float angle) {
    return (Point){centre.x + radius * sinf(angle), centre.y - radius * cosf(angle) / PIXEL_ASPECT};
}

void canvas_arc(Canvas *canvas, Point centre, float radius, float from, float to, Pixel color) {
    int steps = 1 + (int)(minf(radius, CANVAS_WIDTH) * (to - from));
    for (int i = 0; i <= steps; i++) {
        Point at = point_on_circle(centre, radius, lerpf(from, to, (float)i / steps));
        canvas_dot(canvas, floor_int(at.x), floor_int(at.y), color);
    }
}

typedef struct DiscGlowTintParams {
    Point centre;
    float radius;
    Rgb color;
    float amount;
} DiscGlowTintParams;

static float squared_distance(Point centre, int x, int y) {
    float across = x + 0.5f - centre.x;
    float down = (y + 0.5f - centre.y) * PIXEL_ASPECT;
    return across * across + down * down;
}

static Pixel shade_disc(const void *params, Pixel under, int x, int y) {
    const DiscGlowTintParams *disc = params;
    bool inside = squared_distance(disc->centre, x, y) <= disc->radius * disc->radius;
    return inside && bayer(x, y) < disc->amount ? rgb_round(disc->color) : under;
}

VECTORIZED void canvas_disc(Canvas *canvas, Point centre, float radius, Pixel color, float cover) {
    canvas_shade(canvas, canvas_circle_bounds(canvas, centre, radius), shade_disc,
                 &(DiscGlowTintParams){centre, radius, rgb_of(color), cover});
}

static Pixel shade_glow(const void *params, Pixel under, int x, int y) {
    const DiscGlowTintParams *glow = params;
    float left = maxf(glow->radius - sqrtf(squared_distance(glow->centre, x, y)), 0);
    return rgb_dither(rgb_add(rgb_of(under), glow->color, left * left * glow->amount), x, y);
}

VECTORIZED void canvas_glow(Canvas *canvas, Point centre, float radius, Rgb color) {
    if (radius > 0) {
        canvas_shade(canvas, canvas_circle_bounds(canvas, centre, radius), shade_glow,
                     &(DiscGlowTintParams){centre, radius, color, 1 / (radius * radius)});
    }
}

static Pixel shade_tint(const void *params, Pixel under, int x, int y) {
    (void)x, (void)y;
    const DiscGlowTintParams *tint = params;
    return rgb_round(rgb_lerp(rgb_of(under), tint->color, tint->amount));
}

VECTORIZED void canvas_tint(Canvas *canvas, Rect rect, Pixel color, float amount) {
    canvas_shade(canvas, canvas_visible(canvas, rect), shade_tint,
                 &(DiscGlowTintParams){.color = rgb_of(color), .amount = amount});
}

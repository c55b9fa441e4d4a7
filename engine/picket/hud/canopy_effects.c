// Effects drawn on the canopy: cracks, and the streaks of a jump.
#include "picket/hud/hud.h"

#include "gfx/noise.h"

// Each crack's centre, away from the gunsight, and the health below which it appears.
static const struct {
    Point at;
    float health;
} IMPACTS[] = {{{262, 92}, 0.55f}, {{62, 58}, 0.35f}, {{228, 26}, 0.18f}};

static void draw_crack(Canvas *canvas, Point from, float angle, float length, int seed) {
    enum { KINKS = 4 };
    for (int kink = 0; kink < KINKS; kink++) {
        Point to = point_on_circle(from, length / KINKS, angle + noise_cell(seed, kink, 5) - 0.5f);
        canvas_line(canvas, (Point){from.x, from.y + 1}, (Point){to.x, to.y + 1}, EGA_BLACK);
        canvas_line(canvas, from, to, kink == 0 ? EGA_WHITE : kink < 3 ? EGA_GREY : EGA_DARK_GREY);
        from = to;
    }
}

void canopy_draw_cracks(const HudDrawContext *hud) {
    enum { RAYS = 7 };
    float health = ship_health(hud->player);
    for (int impact = 0; impact < COUNT_OF(IMPACTS) && health < IMPACTS[impact].health; impact++) {
        float reach = 14 + 60 * (IMPACTS[impact].health - health);
        for (int ray = 0; ray < RAYS; ray++) {
            float angle = (ray + noise_cell(impact, ray, 1) * 0.7f) * 2 * PI / RAYS;
            draw_crack(hud->canvas, IMPACTS[impact].at, angle,
                       reach * (0.3f + noise_cell(ray, impact, 2)), impact * RAYS + ray);
        }
    }
}

void canopy_draw_jump_streaks(Canvas *canvas, const Camera *camera, float ticks, float strength) {
    enum { STREAKS = 160 };
    for (int i = 0; i < (int)(STREAKS * strength); i++) {
        float passed = fmodf(noise_cell(i, 0, i) + ticks * 0.018f, 1);
        float angle = noise_cell(i, i, 1) * 2 * PI;
        float radius = 12 + 60 * noise_cell(2, i, i);
        Vec3 at = {radius * cosf(angle), radius * sinf(angle), 500 * (1 - passed) * strength};
        Pixel color = rgb_round(rgb_lerp(rgb_of(0x128), rgb_of(0xdff), passed));
        camera_thick_line(canvas, camera, (Vec3[]){at, {at.x, at.y, at.z + 110 * strength}},
                          (float[]){0.15f * strength, 0}, color);
    }
}

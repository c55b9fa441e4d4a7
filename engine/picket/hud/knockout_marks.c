// What the cockpit shows of a knock-out: static on a dead screen, sparks, and a line on the glass.
#include <stdio.h>

#include "gfx/noise.h"
#include "picket/hud/hud.h"
#include "picket/sim/knockouts.h"

enum { STATIC_TICKS = 3, SPARK_TICKS = 40, SPARKS = 30 };

// The sparks come from the instrument that shows the system.
static Point place_of(Knockout knockout) {
    const Rect places[KNOCKOUT_COUNT] = {
        [KNOCKOUT_RADAR] = rect_around(PLATE_RADAR, 1, 1),
        [KNOCKOUT_TARGET] = PLATE_TARGET_SCREEN,
        [KNOCKOUT_GUN] = PLATE_RIGHT_GAUGES,
        [KNOCKOUT_SHIELDS] = PLATE_STATUS_SCREEN,
        [KNOCKOUT_SEEKER] = PLATE_POWER_STRIP,
    };
    Rect place = places[knockout];
    return (Point){place.x + place.width / 2.0f, place.y + place.height / 4.0f};
}

bool hud_is_out(const HudDrawContext *hud, Knockout knockout) {
    return knockout_ticks_left(hud->world, knockout) > 0;
}

// Grey, so that no speck can be taken for a blip. A brighter band rolls down it.
static Pixel static_at(const HudDrawContext *hud, int x, int y) {
    int frame = hud->assets->ui.comfort.no_flashes ? 0 : hud->world->tick / STATIC_TICKS;
    bool is_in_band = (y + 1000 - frame * 2 % 50) % 50 < 7;
    float noise = noise_cell((x + y % 2) / 2, y, frame);
    return (Pixel)(0x111 * (int)(noise * noise * (is_in_band ? 13 : 8)));
}

static void draw_out_label(const HudDrawContext *hud, Point centre, const char *text) {
    int width = font_width(&hud->assets->ui.label_font, text);
    canvas_rect(hud->canvas, rect_around(centre, width / 2 + 2, 4), EGA_BLACK);
    hud_label(hud, (int)centre.x + 1, (int)centre.y - 2, ALIGN_CENTRE, EGA_LIGHT_RED, text);
}

void knockout_marks_draw_screen(const HudDrawContext *hud, Rect screen) {
    for (int y = screen.y; y < screen.y + screen.height; y++) {
        for (int x = screen.x; x < screen.x + screen.width; x++) {
            canvas_dot(hud->canvas, x, y, static_at(hud, x, y));
        }
    }
    draw_out_label(hud, (Point){screen.x + screen.width / 2.0f, screen.y + screen.height / 2.0f},
                   "NO SIGNAL");
}

void knockout_marks_draw_radar(const HudDrawContext *hud, RadarDisc disc) {
    Rect box = canvas_circle_bounds(hud->canvas, disc.centre, disc.radius);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (hypotf(x + 0.5f - disc.centre.x, (y + 0.5f - disc.centre.y) * PIXEL_ASPECT) <
                disc.radius) {
                canvas_dot(hud->canvas, x, y, static_at(hud, x, y));
            }
        }
    }
    draw_out_label(hud, disc.centre, "NO SIGNAL");
}

static Point spark_at(Point from, int spark, int seed, float seconds) {
    Point thrown = point_on_circle(from, (70 + 230 * noise_cell(spark, seed, 1)) * seconds,
                                   1.7f * (noise_cell(spark, seed, 2) - 0.5f));
    return (Point){thrown.x, thrown.y + 260 * seconds * seconds};
}

void knockout_marks_draw_sparks(const HudDrawContext *hud) {
    for (Knockout knockout = 0; knockout < KNOCKOUT_COUNT; knockout++) {
        int age = knockout_ticks(knockout) - knockout_ticks_left(hud->world, knockout);
        if (age < 0 || age >= SPARK_TICKS || hud->assets->ui.comfort.no_flashes) {
            continue;
        }
        Point from = place_of(knockout);
        canvas_glow(hud->canvas, from, 34, rgb_scale((Rgb){22, 18, 9}, ramp(age, 14, 0)));
        for (int spark = 0; spark < SPARKS * ramp(age, SPARK_TICKS, SPARK_TICKS / 2.0f); spark++) {
            int seed = hud->world->knockouts.end_ticks[knockout];
            float seconds = (age + hud->between) * TICK_SECONDS;
            canvas_line(hud->canvas, spark_at(from, spark, seed, maxf(seconds - 0.03f, 0)),
                        spark_at(from, spark, seed, seconds),
                        age + spark < 22   ? EGA_WHITE
                        : age + spark < 40 ? EGA_YELLOW
                                           : 0xf80);
        }
    }
}

void knockout_marks_draw_line(const HudDrawContext *hud) {
    static const char *const NAMES[KNOCKOUT_COUNT] = {[KNOCKOUT_RADAR] = "RADAR",
                                                      [KNOCKOUT_TARGET] = "TARGETING",
                                                      [KNOCKOUT_GUN] = "ONE GUN",
                                                      [KNOCKOUT_SHIELDS] = "SHIELD CHARGER",
                                                      [KNOCKOUT_SEEKER] = "SEEKER"};
    char text[KNOCKOUT_COUNT * 40];
    int length = 0;
    for (Knockout knockout = 0; knockout < KNOCKOUT_COUNT; knockout++) {
        int ticks = knockout_ticks_left(hud->world, knockout);
        if (ticks > 0) {
            length += snprintf(text + length, sizeof text - length, "%s%s OUT 0:%02d",
                               length > 0 ? "    " : "", NAMES[knockout],
                               (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        }
    }
    if (length > 0) {
        TextStyle pen = {&hud->assets->ui.label_font, 0xf93, ALIGN_CENTRE, true};
        floating_line_draw(hud, TEXT_KNOCKOUTS, pen, text);
    }
}

// The instruments for flying from outside the cockpit: two rows along the bottom of the screen.
#include <stdio.h>

#include "picket/hud/hud.h"

enum { TOP = HUD_STRIP_TOP + 2, BOTTOM = TOP + 7 };
enum { ENGINES_LEFT = 3, DEFENCES_LEFT = 92, TARGET_LEFT = 188, TARGET_WIDTH = 82 };

static void draw_gauge(const HudDrawContext *hud, int x, int y, const char *name, int width,
                       float share, Pixel color) {
    hud_label(hud, x, y, ALIGN_LEFT, EGA_GREY, name);
    int indent = font_width(&hud->assets->ui.label_font, name) + 3;
    hud_bar(hud, (Rect){x + indent, y + 1, width - indent, 3}, share, color);
}

static void draw_engines(const HudDrawContext *hud) {
    const Ship *player = hud->player;
    char text[16];
    snprintf(text, sizeof text, "%.0f", vec_length(player->velocity));
    hud_label(hud, ENGINES_LEFT, TOP, ALIGN_LEFT, EGA_GREY, "SPD");
    hud_label(hud, ENGINES_LEFT + 15, TOP, ALIGN_LEFT, player->burning ? EGA_YELLOW : EGA_WHITE,
              text);
    draw_gauge(hud, ENGINES_LEFT + 43, TOP, hud->input.matching ? "MAT" : "THR", 39,
               player->controls.throttle, hud->input.matching ? EGA_LIGHT_CYAN : EGA_LIGHT_GREEN);
    draw_gauge(hud, ENGINES_LEFT, BOTTOM, "GUN", 39, player->gun_charge, hud_gun_color(hud));
    draw_gauge(hud, ENGINES_LEFT + 43, BOTTOM, "BUR", 39, player->fuel,
               player->burner_empty ? EGA_LIGHT_RED : EGA_YELLOW);
}

static void draw_defences(const HudDrawContext *hud) {
    const Ship *player = hud->player;
    float full = maxf(player->hull->shield, 1);
    float health = ship_health(player);
    Pixel color = hud_is_out(hud, KNOCKOUT_SHIELDS) ? hud_alarm_color(hud) : EGA_LIGHT_CYAN;
    draw_gauge(hud, DEFENCES_LEFT, TOP, "FORE", 44, player->shields[SHIELD_FORE] / full, color);
    draw_gauge(hud, DEFENCES_LEFT + 48, TOP, "AFT", 40, player->shields[SHIELD_AFT] / full, color);
    draw_gauge(hud, DEFENCES_LEFT, BOTTOM, "HULL", 44, health, hud_health_color(health));
    status_strips_draw_rack(hud, (Rect){DEFENCES_LEFT + 48, BOTTOM - 1, 42, 7});
}

static void draw_target(const HudDrawContext *hud, const Ship *target) {
    TextStyle pen = {&hud->assets->ui.label_font, hud_side_color(target->side), ALIGN_LEFT, false};
    font_draw_truncated(hud->canvas, pen, TARGET_LEFT, TOP, TARGET_WIDTH - 22, target->name);
    hud_label(hud, TARGET_LEFT + TARGET_WIDTH, TOP, ALIGN_RIGHT, EGA_WHITE,
              hud_range_text(hud_range_to(hud, target)).text);
    if (hud_ship_condition(target)) {
        hud_label(hud, TARGET_LEFT, BOTTOM, ALIGN_LEFT, EGA_YELLOW, hud_ship_condition(target));
    } else if (target->hull->shield > 0) {
        float shields = target->shields[SHIELD_FORE] + target->shields[SHIELD_AFT];
        draw_gauge(hud, TARGET_LEFT, BOTTOM, "SH", 38, shields / (2 * target->hull->shield),
                   EGA_LIGHT_CYAN);
    }
    if (target->hull->kind != HULL_RING) {
        float health = ship_health(target);
        draw_gauge(hud, TARGET_LEFT + 44, BOTTOM, "HP", 38, health, hud_health_color(health));
    }
}

void small_hud_draw(const HudDrawContext *hud) {
    const RadarDisc radar = {{297, 181}, 21};
    canvas_tint(hud->canvas,
                (Rect){0, HUD_STRIP_TOP, HUD_STRIP_WIDTH, CANVAS_HEIGHT - HUD_STRIP_TOP}, EGA_BLACK,
                1);
    if (hud->state->wing_count > 0 && hud_take_place(hud, TEXT_WING, HUD_OUTSIDE_WING_STRIP)) {
        canvas_tint(hud->canvas, HUD_OUTSIDE_WING_STRIP, EGA_BLACK, 1);
        status_strips_draw_wing(hud, HUD_OUTSIDE_WING_STRIP);
    }
    draw_engines(hud);
    draw_defences(hud);
    const Ship *target = world_target(hud->world);
    if (hud_is_out(hud, KNOCKOUT_TARGET)) {
        knockout_marks_draw_screen(hud, (Rect){TARGET_LEFT, TOP - 1, TARGET_WIDTH, 14});
    } else if (target) {
        draw_target(hud, target);
    } else {
        hud_label(hud, TARGET_LEFT, TOP, ALIGN_LEFT, EGA_DARK_GREY, "NO TARGET");
    }
    canvas_disc(hud->canvas, radar.centre, radar.radius + 0.5f, EGA_BLACK, 1);
    radar_draw(hud, radar);
}

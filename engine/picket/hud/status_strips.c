// The two strips above the screens: power and missiles on the left, the wing's order on the right.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/hud.h"
#include "picket/sim/missiles.h"

enum { MAX_MISSILES_SHOWN = 8 };

static void draw_power(const HudDrawContext *hud, Rect strip) {
    static const char *const NAMES[] = {[POWER_GUNS] = "GUN", "SHD", "ENG"};
    PowerSetting power = hud->player->power;
    for (PowerSetting system = POWER_GUNS; system <= POWER_ENGINES; system++) {
        int x = strip.x + 2 + 15 * (int)(system - POWER_GUNS);
        if (power == system) {
            canvas_rect(hud->canvas, (Rect){x - 2, strip.y, 15, strip.height}, EGA_BLUE);
        }
        hud_label(hud, x, strip.y + 1, ALIGN_LEFT,
                  power == system       ? EGA_WHITE
                  : power == POWER_EVEN ? EGA_CYAN
                                        : EGA_DARK_GREY,
                  NAMES[system]);
    }
}

void status_strips_draw_rack(const HudDrawContext *hud, Rect strip) {
    const Ship *player = hud->player;
    for (int i = 0; i < mini(player->hull->rack.count, MAX_MISSILES_SHOWN); i++) {
        int x = strip.x + strip.width - 4 - 5 * i;
        Pixel color = i >= player->missiles    ? HUD_UNLIT
                      : missiles_armed(player) ? EGA_YELLOW
                                               : EGA_GREY;
        canvas_rect(hud->canvas, (Rect){x, strip.y + 1, 1, 4}, color);
        canvas_rect(hud->canvas, (Rect){x - 1, strip.y + 4, 3, 2}, color);
    }
}

typedef struct OrderLabel {
    const char *word, *code;
} OrderLabel;

static const OrderLabel ORDER_LABELS[] = {
    [ORDER_NONE] = {"FREE", "FRE"},         [ORDER_ATTACK] = {"ATTACKING", "ATK"},
    [ORDER_ESCORT] = {"ESCORTING", "ESC"},  [ORDER_GO] = {"DETACHED", "DET"},
    [ORDER_FLEE] = {"LEAVING", "LVE"},      [ORDER_HOLD] = {"HOLDING", "HLD"},
    [ORDER_TOW] = {"TOWING", "TOW"},        [ORDER_PATROL] = {"PATROL", "PAT"},
    [ORDER_DOCK] = {"DOCKING", "DOC"},      [ORDER_FORM_UP] = {"FORM UP", "FRM"},
    [ORDER_BREAK] = {"BREAK", "BRK"},       [ORDER_COVER] = {"COVERING", "COV"},
    [ORDER_GO_HOME] = {"GOING HOME", "HOM"}};

static void draw_strip_text(const HudDrawContext *hud, Rect strip, Pixel color, const char *text) {
    TextStyle pen = {&hud->assets->ui.label_font, color, ALIGN_CENTRE, false};
    font_draw_truncated(hud->canvas, pen, strip.x + strip.width / 2, strip.y + 1, strip.width - 2,
                        text);
}

// Each wingman's initial, and as much of her order's code as fits.
static void draw_each_order(const HudDrawContext *hud, Rect strip, const Ship *const *wing,
                            int count) {
    int width = strip.width / count;
    for (int i = 0; i < count; i++) {
        OrderKind kind = wing[i]->ai.order.kind;
        char initial[2];
        char code[4];
        text_copy(initial, sizeof initial, wing[i]->name);
        text_copy(code, count > 4 ? sizeof code - 1 : sizeof code, ORDER_LABELS[kind].code);
        int x = strip.x + width * i + width / 2 - 2 * (int)strlen(code) + 2;
        hud_label(hud, x - 1, strip.y + 1, ALIGN_RIGHT, EGA_WHITE, initial);
        hud_label(hud, x + 1, strip.y + 1, ALIGN_LEFT,
                  kind == ORDER_GO_HOME ? EGA_GREY : EGA_LIGHT_GREEN, code);
    }
}

void status_strips_draw_wing(const HudDrawContext *hud, Rect strip) {
    const Ship *wing[HUD_MAX_WINGMEN];
    const Ship *pursuer = NULL;
    int count = 0;
    bool is_mixed = false;
    for (int i = 0; i < hud->state->wing_count; i++) {
        const Ship *ship = world_present_ship(hud->world, hud->state->wing[i].ship);
        if (ship) {
            wing[count++] = ship;
            is_mixed |= ship->ai.order.kind != wing[0]->ai.order.kind;
            pursuer = world_present_ship(hud->world, ship->ai.quarry) ? ship : pursuer;
        }
    }
    const Ship *selected = world_present_ship(hud->world, hud->world->seat.wing_selection.wingman);
    char text[2 * SHIP_NAME_SIZE];
    if (selected) {
        canvas_rect(hud->canvas, strip, EGA_BLUE);
        snprintf(text, sizeof text, "ORDER FOR %s", selected->name);
        draw_strip_text(hud, strip, EGA_WHITE, text);
    } else if (pursuer) {
        snprintf(text, sizeof text, "%s: PURSUING", pursuer->name);
        draw_strip_text(hud, strip, EGA_YELLOW, text);
    } else if (is_mixed) {
        draw_each_order(hud, strip, wing, count);
    } else if (count > 0) {
        snprintf(text, sizeof text, "WING: %s", ORDER_LABELS[wing[0]->ai.order.kind].word);
        draw_strip_text(hud, strip, EGA_LIGHT_GREEN, text);
    } else {
        draw_strip_text(hud, strip, EGA_DARK_GREY, "NO WING");
    }
}

void status_strips_draw(const HudDrawContext *hud) {
    draw_power(hud, PLATE_POWER_STRIP);
    status_strips_draw_rack(hud, PLATE_POWER_STRIP);
    status_strips_draw_wing(hud, PLATE_WING_STRIP);
}

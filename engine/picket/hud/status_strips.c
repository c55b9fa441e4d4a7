// The two strips above the screens: power and missiles on the left, the wing's order on the right.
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

// Shows the order of the first wingman who is not going home.
static void draw_wing_order(const HudDrawContext *hud, Rect strip) {
    static const char *const ORDERS[] = {
        [ORDER_NONE] = "WING: FREE",         [ORDER_ATTACK] = "WING: ATTACKING",
        [ORDER_ESCORT] = "WING: ESCORTING",  [ORDER_GO] = "WING: DETACHED",
        [ORDER_FLEE] = "WING: LEAVING",      [ORDER_HOLD] = "WING: HOLDING",
        [ORDER_TOW] = "WING: TOWING",        [ORDER_PATROL] = "WING: PATROL",
        [ORDER_DOCK] = "WING: DOCKING",      [ORDER_FORM_UP] = "WING: FORM UP",
        [ORDER_BREAK] = "WING: BREAK",       [ORDER_COVER] = "WING: COVERING",
        [ORDER_GO_HOME] = "WING: GOING HOME"};
    const Ship *first = NULL;
    for (int i = 0; i < hud->state->wing_count; i++) {
        const Ship *ship = world_present_ship(hud->world, hud->state->wing[i].ship);
        first = ship && (!first || first->ai.order.kind == ORDER_GO_HOME) ? ship : first;
    }
    hud_label(hud, strip.x + strip.width / 2, strip.y + 1, ALIGN_CENTRE,
              first ? EGA_LIGHT_GREEN : EGA_DARK_GREY,
              first ? ORDERS[first->ai.order.kind] : "NO WING");
}

void status_strips_draw(const HudDrawContext *hud) {
    draw_power(hud, PLATE_POWER_STRIP);
    status_strips_draw_rack(hud, PLATE_POWER_STRIP);
    draw_wing_order(hud, PLATE_WING_STRIP);
}

// The two strips above the screens: power and missiles on the left, the wing's order on the right.
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/hud.h"
#include "picket/sim/missiles.h"

enum { MOST_MISSILES_SHOWN = 8 };

static void draw_power(const Cockpit *cockpit, Rect strip) {
    static const char *const NAMES[] = {[POWER_GUNS] = "GUN", "SHD", "ENG"};
    Power power = cockpit->player->power;
    for (Power system = POWER_GUNS; system <= POWER_ENGINES; system++) {
        int x = strip.x + 2 + 15 * (int)(system - POWER_GUNS);
        if (power == system) {
            canvas_rect(cockpit->canvas, (Rect){x - 2, strip.y, 15, strip.height}, EGA_BLUE);
        }
        cockpit_label(cockpit, x, strip.y + 1, ALIGN_LEFT,
                      power == system       ? EGA_WHITE
                      : power == POWER_EVEN ? EGA_CYAN
                                            : EGA_DARK_GREY,
                      NAMES[system]);
    }
}

static void draw_rack(const Cockpit *cockpit, Rect strip) {
    const Ship *player = cockpit->player;
    for (int i = 0; i < mini(player->hull->rack.count, MOST_MISSILES_SHOWN); i++) {
        int x = strip.x + strip.width - 4 - 5 * i;
        Pixel color = i >= player->missiles    ? COCKPIT_UNLIT
                      : missiles_armed(player) ? EGA_YELLOW
                                               : EGA_GREY;
        canvas_rect(cockpit->canvas, (Rect){x, strip.y + 1, 1, 4}, color);
        canvas_rect(cockpit->canvas, (Rect){x - 1, strip.y + 4, 3, 2}, color);
    }
}

// The order of the first wingman who is not on her way home.
static void draw_wing_order(const Cockpit *cockpit, Rect strip) {
    static const char *const ORDERS[] = {
        [VERB_NONE] = "WING: FREE",         [VERB_ATTACK] = "WING: ATTACKING",
        [VERB_ESCORT] = "WING: ESCORTING",  [VERB_GO] = "WING: DETACHED",
        [VERB_FLEE] = "WING: LEAVING",      [VERB_HOLD] = "WING: HOLDING",
        [VERB_TOW] = "WING: TOWING",        [VERB_FORM_UP] = "WING: FORM UP",
        [VERB_BREAK] = "WING: BREAK",       [VERB_COVER] = "WING: COVERING",
        [VERB_GO_HOME] = "WING: GOING HOME"};
    const Ship *first = NULL;
    for (int i = 0; i < cockpit->memory->wing_count; i++) {
        const Ship *ship = world_present(cockpit->world, cockpit->memory->wing[i].ship);
        first = ship && (!first || first->mind.order.verb == VERB_GO_HOME) ? ship : first;
    }
    cockpit_label(cockpit, strip.x + strip.width / 2, strip.y + 1, ALIGN_CENTRE,
                  first ? EGA_LIGHT_GREEN : EGA_DARK_GREY,
                  first ? ORDERS[first->mind.order.verb] : "NO WING");
}

void strips_draw(const Cockpit *cockpit) {
    draw_power(cockpit, PLATE_POWER_STRIP);
    draw_rack(cockpit, PLATE_POWER_STRIP);
    draw_wing_order(cockpit, PLATE_WING_STRIP);
}

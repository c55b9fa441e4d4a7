// The two strips above the screens: power and missiles on the left, the wing's order on the right.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/hud.h"
#include "picket/sim/missiles.h"

enum { MAX_MISSILES_SHOWN = 8, REFUSAL_TICKS = 5 * TICKS_PER_SECOND / 2 };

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

// Draws one of the rack's missiles, five pixels high. `x` is its middle.
static void draw_missile(const HudDrawContext *hud, int x, int y, Pixel color) {
    static const Rect SHAPES[][2] = {[MISSILE_SEEKER] = {{0, 0, 1, 4}, {-1, 3, 3, 2}},
                                     [MISSILE_ROCKET] = {{0, 0, 1, 5}},
                                     [MISSILE_TORPEDO] = {{0, 0, 1, 5}, {-1, 1, 3, 4}}};
    for (int i = 0; i < 2; i++) {
        Rect part = SHAPES[hud->player->hull->rack.kind][i];
        canvas_rect(hud->canvas, (Rect){x + part.x, y + part.y, part.width, part.height}, color);
    }
}

// A rack that holds too many to draw shows their number.
void status_strips_draw_rack(const HudDrawContext *hud, Rect strip) {
    const Ship *player = hud->player;
    int right = strip.x + strip.width - 4, y = strip.y + 1;
    Pixel lit = hud_is_out(hud, KNOCKOUT_SEEKER) ? hud_alarm_color(hud)
                : missiles_armed(player)         ? EGA_YELLOW
                                                 : EGA_GREY;
    if (player->hull->rack.count <= MAX_MISSILES_SHOWN) {
        for (int i = 0; i < player->hull->rack.count; i++) {
            draw_missile(hud, right - 5 * i, y, i < player->missiles ? lit : HUD_UNLIT);
        }
        return;
    }
    enum { BAR_WIDTH = 24 };
    char text[16];
    snprintf(text, sizeof text, "%d", player->missiles);
    lit = player->missiles > 0 ? lit : HUD_UNLIT;
    hud_label(hud, right - BAR_WIDTH - 1, y, ALIGN_RIGHT, lit, text);
    hud_bar(hud, (Rect){right + 2 - BAR_WIDTH, y + 1, BAR_WIDTH, 3},
            (float)player->missiles / player->hull->rack.count, lit);
}

typedef struct OrderLabel {
    const char *word, *brief;
} OrderLabel;

static const OrderLabel ORDER_LABELS[] = {
    [ORDER_NONE] = {"FREE", "FREE"},          [ORDER_ATTACK] = {"ATTACKING", "ATTACK"},
    [ORDER_ESCORT] = {"ESCORTING", "ESCORT"}, [ORDER_GO] = {"DETACHED", "AWAY"},
    [ORDER_FLEE] = {"LEAVING", "LEAVE"},      [ORDER_HOLD] = {"HOLDING", "WAIT"},
    [ORDER_TOW] = {"TOWING", "TOW"},          [ORDER_PATROL] = {"PATROL", "PATROL"},
    [ORDER_DOCK] = {"DOCKING", "DOCK"},       [ORDER_FORM_UP] = {"FORM UP", "FORM"},
    [ORDER_BREAK] = {"BREAK", "BREAK"},       [ORDER_COVER] = {"COVERING", "COVER"},
    [ORDER_GO_HOME] = {"GOING HOME", "HOME"}};

static void draw_strip_text(const HudDrawContext *hud, Rect strip, Pixel color, const char *text) {
    TextStyle pen = {&hud->assets->ui.label_font, color, ALIGN_CENTRE, false};
    font_draw_truncated(hud->canvas, pen, strip.x + strip.width / 2, strip.y + 1, strip.width - 2,
                        text);
}

// The wingmen who share an order.
typedef struct OrderGroup {
    OrderKind kind;
    char initials[4 * HUD_MAX_WINGMEN + 1], word[8];
} OrderGroup;

// Adds the ship to her group, and returns the new number of groups.
static int group_by_order(OrderGroup *groups, int count, const Ship *ship) {
    int i = 0;
    while (i < count && groups[i].kind != ship->ai.order.kind) {
        i++;
    }
    groups[i].kind = ship->ai.order.kind;
    char *end = strchr(groups[i].initials, 0);
    for (size_t size = 2; size <= 5 && !*end; size++) { // a letter may take up to four bytes
        text_copy(end, size, ship->name);
    }
    return maxi(count, i + 1);
}

// Such as "VAK BREAK  B HOME". The words are cut short until the row fits.
static void draw_groups(const HudDrawContext *hud, Rect strip, OrderGroup *groups, int count) {
    enum { WORD_GAP = 3, GROUP_GAP = 6 };
    const Font *font = &hud->assets->ui.label_font;
    int width = INT32_MAX;
    for (size_t size = sizeof groups->word; size > 1 && width > strip.width - 2; size--) {
        width = -GROUP_GAP;
        for (OrderGroup *group = groups; group < groups + count; group++) {
            text_copy(group->word, size, ORDER_LABELS[group->kind].brief);
            width += font_width(font, group->initials) + WORD_GAP + font_width(font, group->word) +
                     GROUP_GAP;
        }
    }
    int x = strip.x + (strip.width - width) / 2;
    for (const OrderGroup *group = groups; group < groups + count; group++) {
        hud_label(hud, x, strip.y + 1, ALIGN_LEFT, EGA_WHITE, group->initials);
        x += font_width(font, group->initials) + WORD_GAP;
        hud_label(hud, x, strip.y + 1, ALIGN_LEFT, EGA_LIGHT_GREEN, group->word);
        x += font_width(font, group->word) + GROUP_GAP;
    }
}

// The radio may be too busy for the answer.
static void draw_refusal(const HudDrawContext *hud, Rect strip) {
    const Ship *refuser = world_present_ship(hud->world, hud->state->refuser);
    char text[2 * SHIP_NAME_SIZE];
    snprintf(text, sizeof text, "%s: %s", refuser ? refuser->name : "WING",
             hud->state->refusal == EVENT_ORDER_NO_TARGET   ? "NO TARGET"
             : hud->state->refusal == EVENT_ORDER_PROTECTED ? "WON'T FIRE"
                                                            : "BUSY");
    canvas_rect(hud->canvas, strip, EGA_RED);
    draw_strip_text(hud, strip, EGA_WHITE, text);
}

void status_strips_draw_wing(const HudDrawContext *hud, Rect strip) {
    OrderGroup groups[HUD_MAX_WINGMEN] = {0};
    const Ship *pursuer = NULL;
    int count = 0;
    for (int i = 0; i < hud->state->wing_count; i++) {
        const Ship *ship = world_present_ship(hud->world, hud->state->wing[i].ship);
        if (ship) {
            count = group_by_order(groups, count, ship);
            pursuer = world_present_ship(hud->world, ship->ai.quarry) ? ship : pursuer;
        }
    }
    const Ship *selected = world_present_ship(hud->world, hud->world->seat.wing_selection.wingman);
    char text[2 * SHIP_NAME_SIZE];
    if (selected) {
        canvas_rect(hud->canvas, strip, EGA_BLUE);
        snprintf(text, sizeof text, "ORDER FOR %s", selected->name);
        draw_strip_text(hud, strip, EGA_WHITE, text);
    } else if (hud_is_recent(hud, hud->state->refusal_tick, REFUSAL_TICKS)) {
        draw_refusal(hud, strip);
    } else if (pursuer) {
        snprintf(text, sizeof text, "%s: PURSUING", pursuer->name);
        draw_strip_text(hud, strip, EGA_YELLOW, text);
    } else if (count > 1) {
        draw_groups(hud, strip, groups, count);
    } else if (count == 1) {
        snprintf(text, sizeof text, "WING: %s", ORDER_LABELS[groups[0].kind].word);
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

// Two small panels in the lower corners of the view: the objectives' clocks on the left, and on
// the right a gauge for each ship that must be kept alive.
#include <stdio.h>

#include "input/key_labels.h"
#include "picket/hud/hud.h"
#include "picket/sim/objectives.h"

enum {
    CLOCKS_WIDTH = 90,
    CAPTION_WIDTH = 66,
    CLOCK_HEIGHT = 7,
    MAX_CLOCKS = 6,
    GAUGES_WIDTH = 72,
    GAUGE_HEIGHT = 15,
    MAX_GAUGES = 4,
    UPPER_Y = PORTRAIT_SIDE + 8,
    HIT_TICKS = 40,
};

// Draws the panel's background in its corner, or else further up on either side. Returns false if
// there is no room.
static bool open_panel(const HudDrawContext *hud, HudText id, Rect *panel) {
    int left = 1, right = CANVAS_WIDTH - 1 - panel->width;
    int x = id == TEXT_CLOCKS ? left : right;
    const TextPlace places[] = {
        {{{x, hud_text_bottom(hud) - panel->height, panel->width, panel->height}}},
        {{{x, UPPER_Y, panel->width, panel->height}}},
        {{{left + right - x, UPPER_Y, panel->width, panel->height}}}};
    int place = text_layout_place(hud->text, (TextBlock){id, places, COUNT_OF(places), false});
    if (place == LAYOUT_NO_PLACE) {
        return false;
    }
    *panel = places[place].parts[0];
    canvas_rect(hud->canvas, *panel, EGA_BLACK);
    canvas_frame(hud->canvas, *panel, EGA_DARK_GREY);
    return true;
}

typedef struct Caption {
    char first[FONT_LINE_SIZE], rest[FONT_LINE_SIZE]; // its two rows; the second is often empty
} Caption;

// If the text needs more than a row, the name of the ship that it marks is used instead, unless
// another clock marks that ship too.
static Caption caption_of(const HudDrawContext *hud, const Objective *objective) {
    const Font *font = &hud->assets->ui.label_font;
    const Ship *ship = world_present_ship(hud->world, objective->marker.ship);
    for (int i = 0; i < hud->world->objective_count; i++) {
        const Objective *other = &hud->world->objectives[i];
        if (other != objective && other->deadline_tick > 0 &&
            other->marker.ship == objective->marker.ship) {
            ship = NULL;
        }
    }
    char text[WORLD_TEXT_SIZE];
    key_labels_expand(text, sizeof text, objective->text);
    const char *words = ship && font_width(font, text) > CAPTION_WIDTH ? ship->name : text;
    Caption caption;
    font_wrap(font, &words, CAPTION_WIDTH, caption.first);
    font_wrap(font, &words, CAPTION_WIDTH, caption.rest);
    return caption;
}

// The soonest is first. The panel is left out if the objective row has the only clock.
static void draw_clocks(const HudDrawContext *hud) {
    const World *world = hud->world;
    const Objective *chosen = objectives_chosen(world), *timed[WORLD_MAX_OBJECTIVES];
    int count = 0;
    for (const Objective *objective = world->objectives;
         objective < world->objectives + world->objective_count; objective++) {
        if (objective->deadline_tick > 0) {
            int at = count++;
            for (; at > 0 && timed[at - 1]->deadline_tick > objective->deadline_tick; at--) {
                timed[at] = timed[at - 1];
            }
            timed[at] = objective;
        }
    }
    count = mini(count, MAX_CLOCKS);
    if (count == 0 || (count == 1 && timed[0] == chosen)) {
        return;
    }
    Caption captions[MAX_CLOCKS];
    Rect panel = {.width = CLOCKS_WIDTH, .height = 4};
    for (int i = 0; i < count; i++) {
        captions[i] = caption_of(hud, timed[i]);
        if (2 * count > MAX_CLOCKS) {
            captions[i].rest[0] = '\0';
        }
        panel.height += captions[i].rest[0] ? 2 * CLOCK_HEIGHT : CLOCK_HEIGHT;
    }
    if (!open_panel(hud, TEXT_CLOCKS, &panel)) {
        return;
    }
    int x = panel.x + CLOCKS_WIDTH - CAPTION_WIDTH - 2;
    for (int i = 0, y = panel.y + 3; i < count; i++, y += CLOCK_HEIGHT) {
        ClockText clock = hud_clock_text(hud, timed[i]);
        TextStyle pen = {&hud->assets->ui.label_font, timed[i] == chosen ? EGA_YELLOW : EGA_GREY,
                         ALIGN_LEFT, false};
        hud_label(hud, x - 3, y, ALIGN_RIGHT, clock.color, clock.text);
        font_draw(hud->canvas, pen, x, y, captions[i].first);
        if (captions[i].rest[0]) {
            y += CLOCK_HEIGHT;
            font_draw(hud->canvas, pen, x, y, captions[i].rest);
        }
    }
}

// A hit lights the gauge up: red on the hull, and blue on the shield.
static void draw_gauge(const HudDrawContext *hud, Rect box, const Ship *ship) {
    const ShipHits *hits = &hud->state->hits[ship->id % WORLD_MAX_SHIPS];
    bool is_hurt = hud_is_recent(hud, hits->hull_tick, HIT_TICKS);
    bool is_hit = is_hurt || hud_is_recent(hud, hits->shield_tick, HIT_TICKS);
    if (is_hit) {
        canvas_rect(hud->canvas, box, is_hurt ? EGA_RED : EGA_BLUE);
        canvas_frame(hud->canvas, box, is_hurt ? hud_alarm_color(hud) : EGA_LIGHT_CYAN);
    }
    float health = ship_health(ship);
    char text[16];
    snprintf(text, sizeof text, "%.0f%%", ceilf(health * 100));
    int left = box.x + 3, width = box.width - 6;
    TextStyle pen = {&hud->assets->ui.label_font, is_hit ? EGA_WHITE : EGA_LIGHT_CYAN, ALIGN_LEFT,
                     false};
    font_draw_truncated(hud->canvas, pen, left, box.y + 3, width - font_width(pen.font, text) - 3,
                        ship->name);
    hud_label(hud, left + width, box.y + 3, ALIGN_RIGHT,
              is_hit ? EGA_WHITE : hud_health_color(health), text);
    Rect bar = {left, box.y + 9, width, 3};
    canvas_rect(hud->canvas, bar, EGA_BLACK);
    hud_bar(hud, bar, health, hud_health_color(health));
    float shields = ship->shields[SHIELD_FORE] + ship->shields[SHIELD_AFT];
    int shield_width = (int)(width * clampf(shields / maxf(2 * ship->hull->shield, 1), 0, 1));
    canvas_rect(hud->canvas, (Rect){left, bar.y + 4, shield_width, 1}, EGA_LIGHT_CYAN);
}

// Lists each guarded ship once. If there are too many, the healthiest are left out.
static int list_guarded(const World *world, const Ship *ships[MAX_GAUGES]) {
    int count = 0;
    for (int i = 0; i < world->objective_count; i++) {
        const Ship *ship = world_present_ship(world, world->objectives[i].marker.ship);
        bool is_wanted =
            ship && ship != world_player(world) && world->objectives[i].goal == GOAL_GUARD;
        int healthiest = 0;
        for (int j = 0; j < count; j++) {
            is_wanted &= ships[j] != ship;
            healthiest = ship_health(ships[j]) >= ship_health(ships[healthiest]) ? j : healthiest;
        }
        if (is_wanted && count < MAX_GAUGES) {
            ships[count++] = ship;
        } else if (is_wanted && ship_health(ship) < ship_health(ships[healthiest])) {
            ships[healthiest] = ship;
        }
    }
    return count;
}

static void draw_gauges(const HudDrawContext *hud) {
    const Ship *ships[MAX_GAUGES];
    int count = list_guarded(hud->world, ships);
    Rect panel = {.width = GAUGES_WIDTH, .height = count * GAUGE_HEIGHT + 1};
    if (count == 0 || !open_panel(hud, TEXT_GAUGES, &panel)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        draw_gauge(hud, (Rect){panel.x, panel.y + i * GAUGE_HEIGHT, panel.width, GAUGE_HEIGHT + 1},
                   ships[i]);
    }
}

void objective_panels_draw(const HudDrawContext *hud) {
    draw_gauges(hud);
    draw_clocks(hud);
}

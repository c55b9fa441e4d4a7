// The instrument panel: target screen, status screen, gauges and drive lamp.
#include <stdio.h>

#include "base/text.h"
#include "gfx/draw_list.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/hud.h"
#include "picket/sim/jump_drive.h"
#include "picket/sim/objectives.h"

static const float MODEL_TURN = 0.5f; // radians a second
static const float MODEL_RANGE = 8;   // camera distance, in hull radii
enum { CALLING_TICKS = 8 * TICKS_PER_SECOND };
static const SceneLighting SCREEN_LIGHT = {
    .to_sun = {-0.48f, 0.8f, -0.36f}, .sun = {13, 14, 14}, .fill = {6, 8, 9}};

// A column of lamps with a label under it.
static void draw_gauge(const HudDrawContext *hud, int x, int y, const char *name, float share,
                       Pixel color) {
    enum { LAMPS = 11, WIDTH = 9 };
    for (int i = 0; i < LAMPS; i++) {
        bool lit = share * LAMPS > i + 0.3f;
        int width = lit ? WIDTH : i % 5 == 0 ? 5 : 1;
        canvas_rect(hud->canvas,
                    (Rect){x + 1 + (WIDTH - width) / 2, y + 2 * (LAMPS - 1 - i), width, 1},
                    lit ? color : EGA_DARK_GREY);
    }
    hud_label(hud, x, y + 2 * LAMPS + 1, ALIGN_LEFT, EGA_GREY, name);
}

static void draw_gauges(const HudDrawContext *hud) {
    const Ship *player = hud->player;
    char text[16];
    Rect left = PLATE_LEFT_GAUGES;
    float speed = vec_length(player->velocity);
    snprintf(text, sizeof text, "%.0f", speed);
    hud_label(hud, left.x + left.width / 2, left.y + 2, ALIGN_CENTRE,
              player->burning ? EGA_YELLOW : EGA_WHITE, text);
    draw_gauge(hud, left.x + 1, left.y + 9, hud->input.matching ? "MAT" : "THR",
               player->controls.throttle, hud->input.matching ? EGA_LIGHT_CYAN : EGA_LIGHT_GREEN);
    draw_gauge(hud, left.x + 16, left.y + 9, "SPD", speed / maxf(ship_top_speed(player), 1),
               speed > ship_top_speed(player) + 1 ? EGA_YELLOW : EGA_LIGHT_GREEN);

    Rect right = PLATE_RIGHT_GAUGES;
    int seconds = hud->world->tick / TICKS_PER_SECOND;
    snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    hud_label(hud, right.x + right.width / 2, right.y + 2, ALIGN_CENTRE, EGA_CYAN, text);
    draw_gauge(hud, right.x + 1, right.y + 9, "GUN", player->gun_charge, hud_gun_color(hud));
    if (hud_is_out(hud, KNOCKOUT_GUN)) { // half of the column goes dark, as half of the guns have
        canvas_rect(hud->canvas, (Rect){right.x + 2, right.y + 9, 5, 21}, EGA_BLACK);
    }
    draw_gauge(hud, right.x + 16, right.y + 9, "BUR", player->fuel,
               player->burner_empty ? EGA_LIGHT_RED : EGA_YELLOW);
}

// A hull that fills a circle of this radius, seen from along `view`.
static void draw_model(Canvas *canvas, const Hull *hull, Basis basis, Basis view, Point at,
                       float radius) {
    Vec3 eye = vec_scale(view.forward, -MODEL_RANGE * hull->mesh.radius);
    Camera camera = {{eye, view}, at, radius * MODEL_RANGE};
    DrawList draw_list = {.canvas = canvas, .camera = &camera, .light = SCREEN_LIGHT};
    draw_list.light.to_sun = basis_to_world(view, SCREEN_LIGHT.to_sun);
    draw_list_add_mesh(&draw_list, &hull->mesh, (Pose){.basis = basis});
    draw_list_paint(&draw_list);
}

// A moving ship is shown as the player would see it, so that its heading can be read. A still ship
// rotates slowly, seen from a little above.
static void draw_target_model(const HudDrawContext *hud, const Ship *target, Point at) {
    Basis view = basis_orthonormal(
        (Basis){.up = hud->player->pose.basis.up,
                .forward = vec_sub(target->pose.position, hud->player->pose.position)});
    Basis basis = target->pose.basis;
    if (vec_length(target->velocity) < 1) {
        view = basis_from_angles(vec3(-0.4f, 2 + hud->world->tick * TICK_SECONDS * MODEL_TURN, 0));
        basis = BASIS_IDENTITY;
    }
    draw_model(hud->canvas, target->hull, basis, view, at, 21);
}

// Shows the seeker's target, or else the player's target, or else the objective's ship.
static void draw_target_screen(const HudDrawContext *hud, Rect screen) {
    Canvas *canvas = hud->canvas;
    ShipId sought = hud->player->seeker.target;
    const Ship *target = world_present_ship(hud->world, sought ? sought : hud->world->seat.target);
    const Objective *objective = objectives_chosen(hud->world);
    if (!target && objective) {
        target = world_present_ship(hud->world, objective->marker.ship);
    }
    if (!target) {
        hud_label(hud, screen.x + screen.width / 2, screen.y + 20, ALIGN_CENTRE, EGA_CYAN,
                  "NO TARGET");
        return;
    }
    draw_target_model(hud, target, (Point){screen.x + 22, screen.y + 27});

    TextStyle pen = {&hud->assets->ui.text_font, EGA_WHITE, ALIGN_LEFT, false};
    radar_draw_blip(canvas, screen.x + 3, screen.y + 5, target->side, true);
    font_draw_truncated(canvas, pen, screen.x + 7, screen.y + 2, HUD_TARGET_NAME_WIDTH,
                        target->name);
    int left = screen.x + 46;
    int width = screen.width - 48;
    pen = (TextStyle){pen.font, EGA_WHITE, ALIGN_RIGHT, false};
    font_draw(canvas, pen, left + width, screen.y + 13,
              hud_range_text(hud_range_to(hud, target)).text);
    if (target->hull->kind == HULL_RING) {
        return;
    }

    if (hud_ship_condition(target)) {
        TextStyle label = {&hud->assets->ui.label_font, EGA_YELLOW, ALIGN_CENTRE, true};
        font_draw(canvas, label, screen.x + 23, screen.y + 36, hud_ship_condition(target));
    }
    float shields = target->shields[SHIELD_FORE] + target->shields[SHIELD_AFT];
    float health = ship_health(target);
    hud_label(hud, left, screen.y + 26, ALIGN_LEFT, EGA_GREY, "SH");
    hud_bar(hud, (Rect){left + 10, screen.y + 27, width - 10, 3},
            shields / maxf(2 * target->hull->shield, 1), EGA_LIGHT_CYAN);
    hud_label(hud, left, screen.y + 35, ALIGN_LEFT, EGA_GREY, "HP");
    hud_bar(hud, (Rect){left + 10, screen.y + 36, width - 10, 3}, health, hud_health_color(health));
}

static void draw_own_ship(const HudDrawContext *hud, Point centre) {
    const Ship *player = hud->player;
    const Basis from_above = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    draw_model(hud->canvas, player->hull, BASIS_IDENTITY, from_above, centre, 12);
    enum { LAYERS = 3 };
    for (int side = SHIELD_FORE; side <= SHIELD_AFT; side++) {
        float share = player->shields[side] / maxf(player->hull->shield, 1);
        for (int layer = 0; layer < LAYERS; layer++) {
            float strength = share * LAYERS - layer;
            Pixel color = strength > 0.6f    ? EGA_LIGHT_CYAN
                          : strength > 0.05f ? EGA_CYAN
                                             : HUD_UNLIT;
            if (hud_is_out(hud, KNOCKOUT_SHIELDS)) {
                color = color == HUD_UNLIT ? EGA_RED : hud_alarm_color(hud);
            }
            canvas_arc(hud->canvas, centre, 14.4f + 2.4f * layer, side * PI - 0.9f,
                       side * PI + 0.9f, color);
        }
    }
}

// Draws as many of the name's letters as fit. The space is too small for an ellipsis.
static void draw_short_name(const HudDrawContext *hud, const char *name, Rect box, Pixel color) {
    char text[SHIP_NAME_SIZE];
    size_t size = sizeof text;
    do {
        text_copy(text, size--, name);
    } while (font_width(&hud->assets->ui.label_font, text) > box.width);
    hud_label(hud, box.x, box.y, ALIGN_LEFT, color, text);
}

static void draw_wingman(const HudDrawContext *hud, const WingmanStatus *lamp, Rect name,
                         Rect bar) {
    const Ship *ship = world_present_ship(hud->world, lamp->ship);
    bool dead = lamp->status == STATUS_DESTROYED;
    const World *world = hud->world;
    bool calling = world->seat.help_call.wingman == lamp->ship &&
                   hud_is_recent(hud, world->seat.help_call.tick, CALLING_TICKS) && hud_blink(hud);
    Pixel color = !ship                                            ? EGA_DARK_GREY
                  : calling                                        ? EGA_LIGHT_RED
                  : ship->id == world->seat.wing_selection.wingman ? EGA_WHITE
                  : ship->ai.order.kind == ORDER_GO_HOME           ? EGA_GREY
                                                                   : EGA_LIGHT_CYAN;
    Rect whole = {name.x - 1, name.y - 1, bar.x + bar.width - name.x + 2, name.height + 2};
    if (dead) {
        // Her lamp flashes, and then stays red for the rest of the flight.
        bool is_lit = lamp == hud_latest_loss(hud) && hud_blink(hud);
        canvas_rect(hud->canvas, whole, is_lit ? EGA_WHITE : EGA_RED);
        color = is_lit ? EGA_RED : EGA_WHITE;
    }
    draw_short_name(hud, lamp->name, name, color);
    if (ship) {
        float health = ship_health(ship);
        hud_bar(hud, bar, health, hud_health_color(health));
    } else if (dead && bar.x > name.x) {
        hud_label(hud, bar.x + bar.width, name.y, ALIGN_RIGHT, color, "LOST");
    }
}

static void draw_status_screen(const HudDrawContext *hud, Rect screen) {
    if (hud_latest_loss(hud)) {
        canvas_rect(hud->canvas, screen, 0x300);
        canvas_frame(hud->canvas, screen, hud_alarm_color(hud));
    }
    draw_own_ship(hud, (Point){screen.x + 20.5f, screen.y + 22.5f});
    int left = screen.x + 42;
    int width = screen.width - 44;
    float health = ship_health(hud->player);
    char text[16];
    snprintf(text, sizeof text, "%.0f%%", ceilf(health * 100));
    hud_label(hud, left, screen.y + 3, ALIGN_LEFT, EGA_GREY, "HULL");
    hud_label(hud, left + width, screen.y + 3, ALIGN_RIGHT, hud_health_color(health), text);
    hud_bar(hud, (Rect){left, screen.y + 10, width, 3}, health, hud_health_color(health));
    for (int i = 0; i < hud->state->wing_count; i++) {
        // A wing of five or six takes two columns, with each bar under its name.
        bool is_large = hud->state->wing_count > 4;
        Rect name = is_large ? (Rect){left + 22 * (i % 2), screen.y + 16 + 9 * (i / 2), 18, 5}
                             : (Rect){left, screen.y + 17 + 7 * i, 21, 5};
        Rect bar = is_large ? (Rect){name.x, name.y + 6, name.width, 2}
                            : (Rect){left + 22, name.y + 1, width - 22, 3};
        draw_wingman(hud, &hud->state->wing[i], name, bar);
    }
}

static void draw_drive_lamp(const HudDrawContext *hud) {
    const JumpDrive *drive = &hud->world->seat.drive;
    Rect lamp = PLATE_DRIVE_LAMP;
    int middle = lamp.x + lamp.width / 2;
    if (drive->state == DRIVE_SPINNING) {
        hud_bar(hud, lamp, drive_charge(drive), EGA_LIGHT_BLUE);
        hud_label(hud, middle, lamp.y + 1, ALIGN_CENTRE, EGA_WHITE,
                  hud->player->status == STATUS_JUMPED ? "IN TRANSIT" : "SPINNING UP");
    } else if (drive_cooling_seconds(hud->world) > 0) {
        char text[24];
        snprintf(text, sizeof text, "COOLING %d", drive_cooling_seconds(hud->world));
        hud_label(hud, middle, lamp.y + 1, ALIGN_CENTRE, EGA_YELLOW, text);
    } else if (drive->blocker != NO_SHIP) {
        canvas_rect(hud->canvas, lamp, EGA_RED);
        hud_label(hud, middle, lamp.y + 1, ALIGN_CENTRE, EGA_WHITE, "DRIVE BLOCKED");
    } else {
        hud_label(hud, middle, lamp.y + 1, ALIGN_CENTRE,
                  drive->ring ? EGA_LIGHT_CYAN : EGA_LIGHT_GREEN,
                  drive->ring ? "IN THE RING" : "DRIVE CLEAR");
    }
}

static void draw_screen(const HudDrawContext *hud, Rect screen,
                        void (*draw)(const HudDrawContext *, Rect)) {
    hud->canvas->clip = screen;
    draw(hud, screen);
    hud->canvas->clip = CANVAS_RECT;
}

void instruments_draw(const HudDrawContext *hud) {
    draw_screen(hud, PLATE_TARGET_SCREEN,
                hud_is_out(hud, KNOCKOUT_TARGET) ? knockout_marks_draw_screen : draw_target_screen);
    draw_screen(hud, PLATE_STATUS_SCREEN, draw_status_screen);
    draw_gauges(hud);
    draw_drive_lamp(hud);
}

void instruments_draw_side_view(const HudDrawContext *hud) {
    enum { MIDDLE = CANVAS_WIDTH / 2, Y = CANVAS_HEIGHT - 12, APART = 70 };
    const Ship *player = hud->player;
    float look_angle = hud->input.look_angle;
    font_draw(hud->canvas, hud_pen(hud, EGA_LIGHT_GREEN), MIDDLE, Y,
              look_angle < 0    ? "LEFT"
              : look_angle < PI ? "RIGHT"
                                : "ASTERN");
    char text[24];
    snprintf(text, sizeof text, "Hull %.0f%%", ceilf(ship_health(player) * 100));
    font_draw(hud->canvas, hud_pen(hud, hud_health_color(ship_health(player))), MIDDLE + APART, Y,
              text);
    float weaker = ship_weaker_shield(player);
    snprintf(text, sizeof text, "Shield %.0f%%", 100 * weaker / maxf(player->hull->shield, 1));
    font_draw(hud->canvas, hud_pen(hud, EGA_LIGHT_CYAN), MIDDLE - APART, Y, text);
}

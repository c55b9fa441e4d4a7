// The radar. It maps all directions to a disc: the centre is straight ahead, the inner ring is
// abeam and the rim is astern. To face a ship, turn toward its blip.
#include "picket/hud/hud.h"
#include "picket/sim/objectives.h"

static const float RADIUS_EXPONENT = 0.6f; // below 1, the forward half gets more of the disc
static const float NEAR_RANGE = 1500;      // blips beyond this are dim or small

static Point blip_of(const HudDrawContext *hud, RadarDisc disc, Vec3 point) {
    Vec3 local = pose_to_local(hud->player->pose, point);
    float from_ahead = vec_angle(local, vec3(0, 0, 1)) / PI;
    float radius = powf(from_ahead, RADIUS_EXPONENT) * (disc.radius - 2);
    return point_on_circle(disc.centre, radius, atan2f(local.x, local.y));
}

// The grid is dotted, so that blips stand out.
static void draw_grid(Canvas *canvas, RadarDisc disc) {
    enum { RING_DOTS = 24, SPOKE_DOTS = 7 };
    const float rim = disc.radius - 2;
    for (int i = 0; i < RING_DOTS; i++) {
        Point abeam =
            point_on_circle(disc.centre, powf(0.5f, RADIUS_EXPONENT) * rim, 2 * PI * i / RING_DOTS);
        canvas_dot(canvas, (int)abeam.x, (int)abeam.y, EGA_GREEN);
    }
    for (int i = 0; i < 4 * SPOKE_DOTS; i++) {
        Point spoke =
            point_on_circle(disc.centre, rim * (i % SPOKE_DOTS + 1) / SPOKE_DOTS, (i % 4) * PI / 2);
        canvas_dot(canvas, (int)spoke.x, (int)spoke.y, EGA_GREEN);
    }
    canvas_arc(canvas, disc.centre, disc.radius - 0.5f, 0, 2 * PI, EGA_GREEN);
}

// Hostiles are blocks, friends are crosses and neutrals are dots.
void radar_draw_blip(Canvas *canvas, int x, int y, Side side, bool near) {
    if (side == SIDE_HOSTILE) {
        canvas_rect(canvas, (Rect){x - 1, y - 1, near ? 3 : 2, near ? 3 : 2}, EGA_LIGHT_RED);
    } else if (side == SIDE_FRIEND) {
        canvas_rect(canvas, (Rect){x - 1, y, 3, 1}, near ? EGA_LIGHT_CYAN : EGA_CYAN);
        canvas_rect(canvas, (Rect){x, y - 1, 1, 3}, near ? EGA_LIGHT_CYAN : EGA_CYAN);
    } else {
        canvas_dot(canvas, x, y, near ? EGA_WHITE : EGA_GREY);
    }
}

static void draw_ship(const HudDrawContext *hud, RadarDisc disc, const Ship *ship) {
    Point at = blip_of(hud, disc, ship->pose.position);
    int x = (int)at.x;
    int y = (int)at.y;
    Canvas *canvas = hud->canvas;
    canvas_rect(canvas, (Rect){x - 1, y - 1, 4, 4}, EGA_BLACK); // separates adjacent blips
    radar_draw_blip(canvas, x, y, ship->side,
                    vec_distance(ship->pose.position, hud->player->pose.position) < NEAR_RANGE);
}

void radar_draw(const HudDrawContext *hud, RadarDisc disc) {
    if (hud_is_out(hud, KNOCKOUT_RADAR)) {
        knockout_marks_draw_radar(hud, disc);
        return;
    }
    draw_grid(hud->canvas, disc);
    const Objective *objective = objectives_chosen(hud->world);
    Vec3 marker;
    if (objective && objective_marker(hud->world, objective, &marker)) {
        canvas_arc(hud->canvas, blip_of(hud, disc, marker), 2.2f, 0, 2 * PI, EGA_YELLOW);
    }
    // Hostiles are drawn last, so that nothing hides one.
    for (int hostiles = 0; hostiles <= 1; hostiles++) {
        EACH_SHIP(ship, hud->world) {
            bool shown = (ship->host == NO_SHIP && ship->hull->kind != HULL_SCENERY) ||
                         ship->id == hud->world->seat.target;
            if (shown && ship != hud->player && (ship->side == SIDE_HOSTILE) == hostiles) {
                draw_ship(hud, disc, ship);
            }
        }
    }
    const Ship *target = world_target(hud->world);
    if (target) {
        Point at = blip_of(hud, disc, target->pose.position);
        canvas_frame(hud->canvas, (Rect){(int)at.x - 2, (int)at.y - 2, 5, 5}, EGA_WHITE);
    }
    for (int i = 0; i < hud->world->missile_count; i++) {
        const Missile *missile = &hud->world->missiles[i];
        if (missile->body.side == SIDE_HOSTILE && missile->target != NO_SHIP) {
            bool urgent = missile->target == hud->player->id && hud_blink(hud);
            canvas_disc(hud->canvas, blip_of(hud, disc, missile->body.position), 1.5f,
                        urgent ? EGA_WHITE : EGA_LIGHT_MAGENTA, 1);
        }
    }
}

// The gunsight, the target's box and lead indicator, contact marks and the objective marker.
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/hud.h"
#include "picket/render/scene.h"
#include "picket/sim/guns.h"
#include "picket/sim/missiles.h"
#include "picket/sim/objectives.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/projectiles.h"

static const float TARGET_ARROW_RADIUS = 26;
static const float MARKER_ARROW_RADIUS = 38;
static const float SIGHT_ARROW_RADIUS = 62;
static const float MOUSE_REACH = 44;
static const float CONTACT_RANGE = 3000; // hostiles this near are marked even when not targeted
static const float FRIEND_RANGE = 300;
static const float TRUE_SIGHT_ANGLE = 15 * DEGREES; // the sight takes the range of a target in this
enum {
    SMALLEST_BOX = 10,
    LARGEST_BOX = 60,
    BOX_EDGE = 2,
    PIP_HALF = 5,
    SCORE_TICKS = 8,
    HIT_TICKS = 24
};

// Draws a small bitmap given as rows of text, centred on a point and outlined in black. 'o' is
// white.
static void draw_mark(Canvas *canvas, Point at, const char *const *rows, int size, Pixel color) {
    int left = floor_int(at.x) - size / 2;
    int top = floor_int(at.y) - size / 2;
    for (int i = 0; i < size * size; i++) {
        if (rows[i / size][i % size] != '.') {
            canvas_rect(canvas, (Rect){left + i % size - 1, top + i / size, 3, 1}, EGA_BLACK);
            canvas_rect(canvas, (Rect){left + i % size, top + i / size - 1, 1, 3}, EGA_BLACK);
        }
    }
    for (int i = 0; i < size * size; i++) {
        char mark = rows[i / size][i % size];
        if (mark != '.') {
            canvas_dot(canvas, left + i % size, top + i / size, mark == 'o' ? EGA_WHITE : color);
        }
    }
}
#define DRAW_MARK(canvas, at, rows, color) draw_mark(canvas, at, rows, COUNT_OF(rows), color)

// clang-format off
static const char *const SIGHT[] = {
    ".........#.........",
    ".........#.........",
    ".........#.........",
    "...................",
    "...................",
    "...................",
    "...................",
    "...................",
    "...................",
    "####...........####",
    "...................",
    "...................",
    "...................",
    "...................",
    "...................",
    "...................",
    "...................",
    "...................",
    "..................."};
static const char *const LEAD_PIP[] = {
    "...........",
    "...#####...",
    "..#.....#..",
    ".#.......#.",
    ".#.......#.",
    ".#.......#.",
    ".#.......#.",
    ".#.......#.",
    "..#.....#..",
    "...#####...",
    "..........."};
static const char *const MARKER[] = {
    "....#....",
    "...#.#...",
    "..#...#..",
    ".#.....#.",
    "#.......#",
    ".#.....#.",
    "..#...#..",
    "...#.#...",
    "....#...."};
static const char *const HOSTILE[] = {
    ".....",
    "ooooo",
    ".###.",
    "..#..",
    "....."};
static const char *const FRIEND[] = {
    ".#.",
    "#.#",
    "..."};
static const char *const MOUSE[] = {
    ".#.",
    "###",
    ".#."};
// clang-format on

// A hostile gets corner brackets, and any other ship gets side bars. `spread` thickens them.
static void draw_brackets(Canvas *canvas, Rect box, Side side, int spread, Pixel color) {
    int arm = side == SIDE_HOSTILE ? clampi(box.width / 4, 4, 7) : 3;
    int upright = side == SIDE_HOSTILE ? arm - 1 : box.height / 2 + 1;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int lower = corner / 2;
        int x = box.x + right * box.width - spread;
        int y = box.y + lower * box.height - spread;
        canvas_rect(canvas, (Rect){x - right * (arm - 1), y, arm + 2 * spread, 1 + 2 * spread},
                    color);
        canvas_rect(canvas,
                    (Rect){x, y - lower * (upright - 1), 1 + 2 * spread, upright + 2 * spread},
                    color);
    }
}

// Two colours with a black outline, so the box shows against any sky and in greyscale.
static void draw_box(Canvas *canvas, Point at, int half, Side side, Pixel outside, Pixel inside) {
    int half_height = (int)(half / PIXEL_ASPECT);
    Rect inner = {(int)at.x - half, (int)at.y - half_height, 2 * half, 2 * half_height};
    Rect outer = {inner.x - 1, inner.y - 1, inner.width + 2, inner.height + 2};
    draw_brackets(canvas, outer, side, 1, EGA_BLACK);
    draw_brackets(canvas, inner, side, 1, EGA_BLACK);
    draw_brackets(canvas, outer, side, 0, outside);
    draw_brackets(canvas, inner, side, 0, inside);
}

static int box_half(const Ship *target, ScreenPoint seen) {
    return (int)clampf(seen.scale * target->hull->mesh.radius + 3, SMALLEST_BOX, LARGEST_BOX);
}

static Vec3 lead_point(const HudDrawContext *hud, const Ship *target) {
    return projectile_lead_point(hud_own_position(hud), ship_shot_speed(world_player(hud->world)),
                                 scene_pose(target, hud->between).position, target->velocity);
}

// The sight marks the point on the guns' line that is as far away as the lead point. The two marks
// then meet exactly when the aim is right, wherever the camera is.
void gunsight_place(HudDrawContext *hud) {
    Pose own = scene_pose(hud->player, hud->between);
    const Ship *target = world_target(hud->world);
    if (target) {
        Vec3 lead = pose_to_local(own, lead_point(hud, target));
        float ahead = ramp(vec_angle(lead, vec3(0, 0, 1)), 2 * TRUE_SIGHT_ANGLE, TRUE_SIGHT_ANGLE);
        hud->sight_range = 1 / lerpf(1 / hud->sight_range, 1 / maxf(vec_length(lead), 1), ahead);
    }
    ScreenPoint seen =
        camera_to_screen(hud->camera, pose_to_world(own, vec3(0, 0, hud->sight_range)));
    hud->has_sight = seen.scale > 0 && seen.at.x >= 0 && seen.at.x < CANVAS_WIDTH &&
                     seen.at.y >= 0 && seen.at.y < HUD_STRIP_TOP;
    hud->sight = hud->has_sight ? seen.at : hud->centre;
}

// Its scale is 0 if there is no shot to take, even with no hull in the way.
static ScreenPoint find_pip(const HudDrawContext *hud, const Ship *target) {
    Vec3 lead = lead_point(hud, target);
    const Hull *own = hud->player->hull;
    bool has_rockets = ship_has_rockets_armed(hud->player);
    float range = has_rockets ? missiles_range(&own->rack) : own->guns.range;
    float radius = target->hull->mesh.radius;
    bool can_fire = target->side == SIDE_HOSTILE && hud->has_sight && radius < range &&
                    !objectives_forbid_attack(hud->world, target) &&
                    (has_rockets || !missiles_armed(hud->player)) &&
                    !hud_is_out(hud, KNOCKOUT_TARGET) &&
                    vec_distance(hud_own_position(hud), lead) < range + radius;
    return can_fire ? camera_to_screen(hud->camera, lead) : (ScreenPoint){0};
}

// The box is reserved even behind the plate, so that text has moved before the target comes out.
void gunsight_reserve(HudDrawContext *hud) {
    const Ship *target = world_target(hud->world);
    ScreenPoint seen =
        target ? camera_to_screen(hud->camera, scene_pose(target, hud->between).position)
               : (ScreenPoint){0};
    if (!target || seen.scale <= 0) {
        return;
    }
    int half = box_half(target, seen);
    hud->target_box = rect_around(seen.at, half + BOX_EDGE, (int)(half / PIXEL_ASPECT) + BOX_EDGE);
    text_layout_reserve(hud->text, hud->target_box);
    ScreenPoint pip = find_pip(hud, target);
    if (pip.scale > 0) {
        text_layout_reserve(hud->text, rect_around(pip.at, PIP_HALF, PIP_HALF));
    }
}

static void draw_target(const HudDrawContext *hud, const Ship *target) {
    Vec3 position = scene_pose(target, hud->between).position;
    ScreenPoint seen = camera_to_screen(hud->camera, position);
    // The box loses its colour when a hull is in the way.
    bool hidden = obstacles_block_sight(hud->world, hud->player, target, position);
    Pixel color = hidden ? EGA_BLACK : hud_side_color(target->side);
    if (!hud_is_visible(hud, seen)) {
        if (hud->layout != HUD_SIDE_VIEW) {
            hud_arrow(hud, position, TARGET_ARROW_RADIUS, color, EGA_WHITE);
        }
        return;
    }
    draw_box(hud->canvas, seen.at, box_half(target, seen), target->side, color, EGA_WHITE);
    ScreenPoint pip = find_pip(hud, target);
    if (pip.scale > 0 && !hidden) {
        DRAW_MARK(hud->canvas, pip.at, LEAD_PIP, EGA_WHITE);
    }
}

static bool is_beside_target(const HudDrawContext *hud, Point at) {
    const Ship *target = world_target(hud->world);
    ScreenPoint seen =
        target ? camera_to_screen(hud->camera, target->pose.position) : (ScreenPoint){0};
    return seen.scale > 0 && maxf(fabsf(seen.at.x - at.x), fabsf(seen.at.y - at.y)) < SMALLEST_BOX;
}

// Marks each small hostile, and each small friendly ship that is too far away to recognise.
static void draw_contacts(const HudDrawContext *hud) {
    EACH_SHIP(ship, hud->world) {
        Vec3 position = scene_pose(ship, hud->between).position;
        ScreenPoint seen = camera_to_screen(hud->camera, position);
        float range = vec_distance(position, hud->camera->pose.position);
        if (ship == hud->player || !ship_is_vessel(ship) || hull_is_large(ship->hull) ||
            range > CONTACT_RANGE || !hud_is_visible(hud, seen) || is_beside_target(hud, seen.at)) {
            continue;
        }
        seen.at.y -= seen.scale * ship->hull->mesh.radius * 0.6f + 5;
        // A hostile that is attacking the player flashes.
        bool coming = ship->ai.enemy == hud->player->id && ship->ai.phase == ATTACK_APPROACH;
        if (ship->side == SIDE_HOSTILE) {
            DRAW_MARK(hud->canvas, seen.at, HOSTILE,
                      coming && hud_blink(hud) ? EGA_YELLOW : EGA_LIGHT_RED);
        } else if (ship->side == SIDE_FRIEND && range > FRIEND_RANGE) {
            DRAW_MARK(hud->canvas, seen.at, FRIEND, EGA_LIGHT_CYAN);
        }
    }
}

// Returns false if the chosen objective needs no marker.
static bool find_marker(const HudDrawContext *hud, Vec3 *point) {
    const Objective *objective = objectives_chosen(hud->world);
    if (!objective || !objective_marker(hud->world, objective, point)) {
        return false;
    }
    const Ship *ship = world_present_ship(hud->world, objective->marker.ship);
    *point = ship ? scene_pose(ship, hud->between).position : *point;
    // The target's box already marks a ship that is to be attacked.
    return !ship || ship->id != hud->world->seat.target || !goal_is_attack(objective->goal);
}

static void draw_marker(const HudDrawContext *hud, Vec3 point) {
    ScreenPoint seen = camera_to_screen(hud->camera, point);
    if (hud_is_visible(hud, seen)) {
        DRAW_MARK(hud->canvas, seen.at, MARKER, EGA_YELLOW);
    } else {
        hud_arrow(hud, point, MARKER_ARROW_RADIUS, EGA_YELLOW, EGA_YELLOW);
    }
}

void gunsight_draw_label(const HudDrawContext *hud) {
    Vec3 point, eye = hud->player->pose.position;
    if (!find_marker(hud, &point)) {
        return;
    }
    const Objective *objective = objectives_chosen(hud->world);
    const Ship *ship = world_present_ship(hud->world, objective->marker.ship);
    RangeText range =
        hud_range_text(ship && ship->hull->kind != HULL_RING ? ship_distance(ship, eye)
                                                             : vec_distance(eye, point));
    ScreenPoint seen = camera_to_screen(hud->camera, point);
    Point offset = {0, 9};
    if (!hud_is_visible(hud, seen)) {
        // Beyond the arrow's tip, where the target's arrow never is.
        float bearing = hud_bearing(hud, point);
        seen.at = point_on_circle(hud->centre, MARKER_ARROW_RADIUS + 5, bearing);
        offset = (Point){18 * sinf(bearing), -11 * cosf(bearing)};
    }
    floating_label_draw(hud, TEXT_RANGE, EGA_YELLOW,
                        objective->goal == GOAL_JUMP ? "RUN" : range.text, seen.at, offset);
}

// An arc on the side that a hit came from, and a glare on that edge of the canopy. A hit from
// behind shows at the bottom.
static void draw_hit_direction(const HudDrawContext *hud) {
    const HudState *state = hud->state;
    Vec3 from = basis_to_local(hud->camera->pose.basis,
                               basis_to_world(hud->player->pose.basis, state->hit_from));
    float bearing = atan2f(from.x, from.y + from.z);
    if (!hud->assets->ui.comfort.no_flashes) {
        float fresh = ramp(hud->world->tick - state->hit_tick, HIT_TICKS / 2.0f, 0);
        Point edge = {hud->centre.x + 175 * sinf(bearing), hud->centre.y - 85 * cosf(bearing)};
        canvas_glow(hud->canvas, edge, 115,
                    rgb_scale(state->shield_held ? (Rgb){4, 12, 18} : (Rgb){22, 7, 1}, fresh));
    }
    Pixel color = state->shield_held ? EGA_LIGHT_CYAN : EGA_LIGHT_RED;
    for (int ring = 0; ring < 5; ring++) {
        float spread = 0.6f - ring * 0.11f;
        canvas_arc(hud->canvas, hud->centre, 18 + ring, bearing - spread, bearing + spread,
                   ring % 4 ? color : EGA_BLACK);
    }
}

void gunsight_draw_ships(const HudDrawContext *hud) {
    if (hud_is_recent(hud, hud->state->hit_tick, HIT_TICKS)) {
        draw_hit_direction(hud);
    }
    draw_contacts(hud);
    const Ship *target = world_target(hud->world);
    if (target) {
        draw_target(hud, target);
    }
}

void gunsight_draw(const HudDrawContext *hud) {
    Vec3 marker;
    if (find_marker(hud, &marker)) {
        draw_marker(hud, marker);
    }
    if (!hud->has_sight) {
        Vec3 ahead = pose_to_world(hud->player->pose, vec3(0, 0, hud->sight_range));
        hud_arrow(hud, ahead, SIGHT_ARROW_RADIUS, EGA_LIGHT_GREEN, EGA_LIGHT_GREEN);
    } else {
        bool scored = hud_is_recent(hud, hud->state->scored_tick, SCORE_TICKS);
        DRAW_MARK(hud->canvas, hud->sight, SIGHT, scored ? EGA_WHITE : EGA_LIGHT_GREEN);
        canvas_dot(hud->canvas, (int)hud->sight.x, (int)hud->sight.y, EGA_LIGHT_GREEN);
    }
    gunsight_draw_ships(hud);

    Point mouse = hud->input.mouse;
    if (hypotf(mouse.x, mouse.y) * MOUSE_REACH >= 2) {
        Point at = {hud->centre.x + mouse.x * MOUSE_REACH,
                    hud->centre.y + mouse.y * MOUSE_REACH / PIXEL_ASPECT};
        canvas_line(hud->canvas, hud->centre, at, EGA_GREEN);
        DRAW_MARK(hud->canvas, at, MOUSE, EGA_LIGHT_GREEN);
    }
}

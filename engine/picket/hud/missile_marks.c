// HUD marks for missiles: the seeker's gate and brackets, and incoming missiles.
#include "picket/hud/hud.h"
#include "picket/render/scene.h"
#include "picket/sim/missiles.h"
#include "picket/sim/projectiles.h"

static const float OPEN_BRACKETS = 44; // pixels from the target
static const float SHUT_BRACKETS = 11;
static const float THREAT_ARROW_RADIUS = 50;

// A torpedo's gate has long dashes, and a square in place of the inner ring.
static void draw_gate(const HudDrawContext *hud, Pixel color) {
    bool is_torpedo = hud->player->hull->rack.kind == MISSILE_TORPEDO;
    int dashes = is_torpedo ? 8 : 36;
    float radius = hud->camera->focal * tanf(SEEKER_GATE), half = 0.35f * PI / dashes;
    for (int i = 0; i < dashes; i++) {
        float angle = 2 * PI * i / dashes;
        canvas_arc(hud->canvas, hud->sight, radius, angle - half, angle + half, color);
    }
    if (is_torpedo) {
        canvas_frame(hud->canvas, rect_around(hud->sight, 13, 11), color);
    } else {
        canvas_arc(hud->canvas, hud->sight, 11, 0, 2 * PI, color);
    }
}

// Rockets are aimed as the guns are, so they only add a chevron at each side of the sight.
static void draw_rocket_sight(const HudDrawContext *hud) {
    for (int i = 0; i < 8; i++) {
        bool is_shadow = i < 4;
        float side = i % 2 ? 1 : -1, way = i % 4 < 2 ? 1 : -1;
        Point tip = {hud->sight.x + side * (is_shadow ? 14 : 13), hud->sight.y};
        canvas_line(hud->canvas, tip, (Point){tip.x + side * 6, tip.y + way * 6},
                    is_shadow ? EGA_BLACK : EGA_YELLOW);
    }
}

// Four chevrons that close in, and make a diamond when they meet.
static void draw_brackets(Canvas *canvas, Point at, float radius, Pixel color) {
    for (int corner = 0; corner < 4; corner++) {
        float angle = corner * PI / 2;
        Point tip = point_on_circle(at, radius, angle);
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(canvas, tip,
                        point_on_circle(tip, SHUT_BRACKETS * 0.72f, angle + side * 0.75f * PI),
                        color);
        }
    }
}

// Its scale is 0 if the seeker is on nothing.
static ScreenPoint find_sought(const HudDrawContext *hud) {
    const Ship *target = world_present_ship(hud->world, hud->player->seeker.target);
    return target && missiles_armed(hud->player)
               ? camera_to_screen(hud->camera, scene_pose(target, hud->between).position)
               : (ScreenPoint){0};
}

void missile_marks_reserve(const HudDrawContext *hud) {
    ScreenPoint seen = find_sought(hud);
    if (seen.scale > 0) {
        text_layout_reserve(hud->text,
                            rect_around(seen.at, (int)SHUT_BRACKETS + 2, (int)SHUT_BRACKETS));
    }
}

static void draw_seeker(const HudDrawContext *hud) {
    const MissileSeeker *seeker = &hud->player->seeker;
    if (hud->has_sight) {
        draw_gate(hud, seeker->locked ? EGA_LIGHT_RED : EGA_YELLOW);
    }
    ScreenPoint seen = find_sought(hud);
    if (seen.scale > 0) {
        float radius = lerpf(OPEN_BRACKETS, SHUT_BRACKETS, seeker_progress(seeker));
        Pixel lit = hud_blink(hud) ? EGA_WHITE : EGA_LIGHT_RED;
        const Pixel layers[] = {EGA_BLACK, seeker->locked ? lit : EGA_YELLOW,
                                seeker->locked ? lit : EGA_BLACK, EGA_BLACK};
        for (int i = 0; i < COUNT_OF(layers); i++) {
            draw_brackets(hud->canvas, seen.at, radius + 1.2f * i, layers[i]);
        }
    }
}

// NULL while the brackets are closing.
static const char *describe_rack(const HudDrawContext *hud) {
    const Ship *player = hud->player;
    const MissileSpec *rack = &player->hull->rack;
    const Ship *target = world_target(hud->world);
    if (hud_is_out(hud, KNOCKOUT_SEEKER)) {
        return "NO SEEKER";
    }
    if (player->seeker.locked) {
        return "LOCK";
    }
    bool is_seeking = world_present_ship(hud->world, player->seeker.target) != NULL;
    if (!is_seeking && target && !missiles_suit(rack, target)) {
        return "LARGE HULLS ONLY";
    }
    return player->controls.fire && rack->kind != MISSILE_ROCKET ? "NO LOCK"
           : is_seeking                                          ? NULL
                                                                 : rack->name;
}

void missile_marks_draw_label(const HudDrawContext *hud) {
    const MissileSeeker *seeker = &hud->player->seeker;
    const char *text = missiles_armed(hud->player) ? describe_rack(hud) : NULL;
    ScreenPoint seen = find_sought(hud);
    if (text) {
        floating_label_draw(hud, TEXT_SEEKER, seeker->locked ? EGA_WHITE : EGA_YELLOW, text,
                            seeker->locked && seen.scale > 0 ? seen.at : hud->sight,
                            (Point){0, 17});
    }
}

// Marks hostile missiles that are after other ships. Within gun range, the mark is the lead point.
static void draw_torpedoes(const HudDrawContext *hud) {
    const World *world = hud->world;
    Vec3 own = hud_own_position(hud);
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        const Bolt *body = &missile->body;
        if (body->side != SIDE_HOSTILE || missile->target == NO_SHIP ||
            missile->target == hud->player->id) {
            continue;
        }
        Vec3 lead = projectile_lead_point(own, world_player(world)->hull->guns.speed,
                                          body->position, body->velocity);
        bool in_range = vec_distance(own, lead) < hud->player->hull->guns.range;
        // From outside the ship, the sight is only true at its own range.
        lead = vec_add_scaled(own, vec_direction(own, lead), hud->sight_range);
        ScreenPoint seen =
            camera_to_screen(hud->camera, in_range && hud->has_sight ? lead : body->position);
        if (hud_is_visible(hud, seen)) {
            canvas_arc(hud->canvas, seen.at, 5, 0, 2 * PI, EGA_BLACK);
            canvas_arc(hud->canvas, seen.at, 4, 0, 2 * PI,
                       in_range && hud_blink(hud) ? EGA_WHITE : EGA_LIGHT_MAGENTA);
        }
    }
}

void missile_marks_draw(const HudDrawContext *hud) {
    draw_torpedoes(hud);
    if (seeker_is_searching(hud->world, hud->player)) {
        draw_seeker(hud);
    } else if (ship_has_rockets_armed(hud->player) && hud->has_sight) {
        draw_rocket_sight(hud);
    }
    const Missile *missile = missiles_inbound(hud->world, hud->player);
    if (!missile) {
        return;
    }
    ScreenPoint seen = camera_to_screen(hud->camera, missile->body.position);
    if (hud_is_visible(hud, seen)) {
        canvas_arc(hud->canvas, seen.at, 6, 0, 2 * PI, EGA_LIGHT_MAGENTA);
    } else {
        hud_arrow(hud, missile->body.position, THREAT_ARROW_RADIUS, EGA_LIGHT_MAGENTA,
                  EGA_LIGHT_MAGENTA);
    }
}

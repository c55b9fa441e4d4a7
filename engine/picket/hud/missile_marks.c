// Marks on the glass for missiles: the seeker's gate and brackets, and one that is coming in.
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/hud.h"
#include "picket/render/scene.h"
#include "picket/sim/guns.h"
#include "picket/sim/missile_lock.h"
#include "picket/sim/missiles.h"
#include "picket/sim/projectiles.h"

static const float OPEN_BRACKETS = 44; // pixels from the target
static const float SHUT_BRACKETS = 11;
static const float THREAT_ARROW_RADIUS = 50;

static void draw_gate(const Cockpit *cockpit, Pixel color) {
    enum { DASHES = 36 };
    float radius = cockpit->camera->focal * tanf(SEEKER_GATE);
    for (int i = 0; i < DASHES; i++) {
        float angle = 2 * PI * i / DASHES;
        canvas_arc(cockpit->canvas, PLATE_SIGHT, radius, angle - 0.03f, angle + 0.03f, color);
    }
    canvas_arc(cockpit->canvas, PLATE_SIGHT, 11, 0, 2 * PI, color);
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

static void draw_seeker(const Cockpit *cockpit) {
    const Seeker *seeker = &cockpit->player->seeker;
    const Ship *target = world_present(cockpit->world, seeker->target);
    draw_gate(cockpit, seeker->locked ? EGA_LIGHT_RED : EGA_YELLOW);
    Sighting seen =
        target ? camera_sight(cockpit->camera, scene_pose(target, cockpit->between).position)
               : (Sighting){0};
    if (seen.scale > 0) {
        float radius = lerpf(OPEN_BRACKETS, SHUT_BRACKETS, seeker_progress(seeker));
        Pixel lit = cockpit_blink(cockpit) ? EGA_WHITE : EGA_LIGHT_RED;
        const Pixel layers[] = {EGA_BLACK, seeker->locked ? lit : EGA_YELLOW,
                                seeker->locked ? lit : EGA_BLACK, EGA_BLACK};
        for (int i = 0; i < COUNT_OF(layers); i++) {
            draw_brackets(cockpit->canvas, seen.at, radius + 1.2f * i, layers[i]);
        }
    }
    Pen pen = {&cockpit->fittings->label_font, seeker->locked ? EGA_WHITE : EGA_YELLOW,
               ALIGN_CENTRE, true};
    Point under = seeker->locked && seen.scale > 0 ? seen.at : PLATE_SIGHT;
    font_draw(cockpit->canvas, pen, (int)under.x + 1, (int)under.y + 15,
              seeker->locked                   ? "LOCK"
              : cockpit->player->controls.fire ? "NO LOCK"
              : target                         ? ""
                                               : "MISSILES");
}

// Those that are after someone else. In range of the guns, the ring moves to where to shoot.
static void draw_torpedoes(const Cockpit *cockpit) {
    const World *world = cockpit->world;
    Vec3 eye = cockpit->camera->pose.position;
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        const Bolt *body = &missile->body;
        if (body->side != SIDE_HOSTILE || missile->target == NO_SHIP ||
            missile->target == cockpit->player->id) {
            continue;
        }
        Vec3 lead = strikes_lead(eye, BOLT_SPEED, body->position, body->velocity);
        bool in_range = vec_distance(eye, lead) < cockpit->player->hull->guns.range;
        Sighting seen = camera_sight(cockpit->camera, in_range ? lead : body->position);
        if (cockpit_on_glass(cockpit, seen)) {
            canvas_arc(cockpit->canvas, seen.at, 5, 0, 2 * PI, EGA_BLACK);
            canvas_arc(cockpit->canvas, seen.at, 4, 0, 2 * PI,
                       in_range && cockpit_blink(cockpit) ? EGA_WHITE : EGA_LIGHT_MAGENTA);
        }
    }
}

void weapons_draw(const Cockpit *cockpit) {
    draw_torpedoes(cockpit);
    if (missiles_armed(cockpit->player)) {
        draw_seeker(cockpit);
    }
    const Missile *missile = missiles_inbound(cockpit->world, cockpit->player);
    if (!missile) {
        return;
    }
    Sighting seen = camera_sight(cockpit->camera, missile->body.position);
    if (cockpit_on_glass(cockpit, seen)) {
        canvas_arc(cockpit->canvas, seen.at, 6, 0, 2 * PI, EGA_LIGHT_MAGENTA);
    } else {
        cockpit_arrow(cockpit, missile->body.position, THREAT_ARROW_RADIUS, EGA_LIGHT_MAGENTA,
                      EGA_LIGHT_MAGENTA);
    }
}

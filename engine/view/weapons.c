// Marks on the glass for missiles: the seeker's gate and brackets, and one that is coming in.
#include "sim/missiles.h"
#include "sim/seeker.h"
#include "view/cockpit.h"
#include "view/plate.h"
#include "view/scene.h"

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
    Pen pen = {&cockpit->fittings->label_font, seeker->locked ? EGA_WHITE : EGA_YELLOW, ALIGN_LEFT,
               true};
    font_draw(cockpit->canvas, pen, (int)PLATE_SIGHT.x + 56, (int)PLATE_SIGHT.y - 2,
              seeker->locked ? "LOCK"
              : target       ? "SEEKING"
                             : "MISSILES");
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
}

void weapons_draw(const Cockpit *cockpit) {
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
        cockpit_arrow(cockpit, missile->body.position, THREAT_ARROW_RADIUS, EGA_LIGHT_MAGENTA);
    }
}

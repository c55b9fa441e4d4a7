// Words on the glass above the sight: the radio, and warnings under it.
#include <stdio.h>

#include "picket/hud/hud.h"
#include "picket/sim/jump_drive.h"
#include "picket/sim/missile_lock.h"
#include "picket/sim/missiles.h"
#include "picket/sim/objectives.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/warp_rings.h"

static const float CRASH_SECONDS = 1.5f;
enum {
    MIDDLE = CANVAS_WIDTH / 2,
    ROW = 9,
    WARNINGS_WIDTH = CANVAS_WIDTH - 2 * (PORTRAIT_SIDE + 6),
    WARNINGS_Y = 27,
};

typedef struct Caption {
    char text[2 * WORLD_TEXT_SIZE];
    Pixel color;
} Caption;

static void describe_spin_up(const Cockpit *cockpit, Caption *caption) {
    const World *world = cockpit->world;
    bool warp = world->drive.ring != NO_SHIP;
    bool wanted = warp ? !objectives_left_by_warp(world) : objectives_allow_jump(world);
    const char *words = warp ? (wanted ? "Warp in" : "Leaving now abandons the job:")
                             : (wanted ? "Jump in" : "Jumping now loses the mission:");
    snprintf(caption->text, sizeof caption->text, "%s %.1f", words,
             (DRIVE_SPIN_TICKS - world->drive.ticks) * TICK_SECONDS);
    caption->color = wanted ? EGA_LIGHT_CYAN : cockpit_alarm_color(cockpit);
}

static Caption describe_drive(const Cockpit *cockpit) {
    const World *world = cockpit->world;
    const Drive *drive = &world->drive;
    const Ship *blocker = world_present(world, drive->blocker);
    bool wanted = drive->ring != NO_SHIP || objectives_allow_jump(world);
    Caption caption = {.color = EGA_LIGHT_GREEN};
    if (drive->state == DRIVE_SPINNING) {
        describe_spin_up(cockpit, &caption);
    } else if (drive->ring == NO_SHIP &&
               warp_open_ring(world, drive->state == DRIVE_ADRIFT ? WARP_APPROACH
                                                                  : WARP_APPROACH / 2) != NO_SHIP &&
               !wanted) {
        snprintf(caption.text, sizeof caption.text, "Stop within %d m of the ring's middle",
                 (int)WARP_THROAT);
        caption.color = drive->state == DRIVE_ADRIFT ? cockpit_alarm_color(cockpit) : EGA_YELLOW;
    } else if (blocker && (wanted || drive->state == DRIVE_REFUSED)) {
        snprintf(caption.text, sizeof caption.text, "%s is %d m off; the drive needs %d",
                 blocker->name, (int)drive->blocker_distance, (int)DRIVE_CLEARANCE);
        caption.color =
            drive->state == DRIVE_REFUSED ? cockpit_alarm_color(cockpit) : EGA_LIGHT_RED;
    } else if (wanted) {
        cockpit->fittings->spell_keys(caption.text, sizeof caption.text,
                                      drive->ring != NO_SHIP
                                          ? "In the ring: stop, and hold {key:drive}"
                                          : "Clear to jump: hold {key:drive}");
    }
    return caption;
}

static bool is_about_to_crash(const Cockpit *cockpit) {
    const Ship *player = cockpit->player;
    Leg ahead = {player->pose.position,
                 vec_along(player->pose.position, player->velocity, CRASH_SECONDS),
                 player->hull->mesh.radius / 2, 0, CRASH_SECONDS};
    return player->speed > 0 && !obstacles_allow(cockpit->world, player, ahead);
}

static Caption describe_danger(const Cockpit *cockpit) {
    const Missile *missile = missiles_inbound(cockpit->world, cockpit->player);
    Caption caption = {.color = cockpit_blink(cockpit) ? EGA_LIGHT_MAGENTA : EGA_WHITE};
    if (missile) {
        Vec3 offset = vec_sub(missile->body.position, cockpit->player->pose.position);
        snprintf(caption.text, sizeof caption.text, "MISSILE %s",
                 cockpit_range(vec_length(offset)).text);
        if (missiles_seconds_off(missile, cockpit->player) < MISSILES_BREAK_SECONDS) {
            cockpit->fittings->spell_keys(caption.text, sizeof caption.text,
                                          "BREAK! Turn hard and hold {key:burner}");
        }
    } else if (is_about_to_crash(cockpit)) {
        caption = (Caption){"COLLISION", cockpit_alarm_color(cockpit)};
    } else if (seeker_hunter(cockpit->world, cockpit->player)) {
        caption = (Caption){"A seeker is on you", EGA_YELLOW};
    }
    return caption;
}

void captions_draw(const Cockpit *cockpit) {
    int y = maxi(WARNINGS_Y, radio_draw(cockpit) + 1);
    const Caption warnings[] = {describe_drive(cockpit), describe_danger(cockpit)};
    for (int i = 0; i < COUNT_OF(warnings) && cockpit->player->fate == FATE_PRESENT; i++) {
        font_draw_within(cockpit->canvas, cockpit_pen(cockpit, warnings[i].color), MIDDLE, y,
                         WARNINGS_WIDTH, warnings[i].text);
        y += warnings[i].text[0] ? ROW : 0;
    }
}

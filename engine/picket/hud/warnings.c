// The warnings above the gunsight.
#include <stdio.h>

#include "input/key_labels.h"
#include "picket/hud/hud.h"
#include "picket/sim/jump_drive.h"
#include "picket/sim/missiles.h"
#include "picket/sim/objectives.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/warp_rings.h"

static const float CRASH_SECONDS = 1.5f;

typedef struct Warning {
    char text[2 * WORLD_TEXT_SIZE];
    Pixel color;
} Warning;

static void describe_spin_up(const HudDrawContext *hud, Warning *warning) {
    const World *world = hud->world;
    bool warp = world->seat.drive.ring != NO_SHIP;
    bool wanted = warp ? !objectives_abandoned_by_warp(world) : objectives_allow_jump(world);
    const char *words = warp ? (wanted ? "Warp in" : "Leaving now abandons the job:")
                             : (wanted ? "Jump in" : "Jumping now loses the mission:");
    snprintf(warning->text, sizeof warning->text, "%s %.1f", words,
             (DRIVE_SPIN_TICKS - world->seat.drive.ticks) * TICK_SECONDS);
    warning->color = wanted ? EGA_LIGHT_CYAN : hud_alarm_color(hud);
}

static Warning describe_drive(const HudDrawContext *hud) {
    const World *world = hud->world;
    const JumpDrive *drive = &world->seat.drive;
    const Ship *blocker = world_present_ship(world, drive->blocker);
    bool wanted = drive->ring != NO_SHIP || objectives_allow_jump(world);
    Warning warning = {.color = EGA_LIGHT_GREEN};
    if (drive->state == DRIVE_SPINNING) {
        describe_spin_up(hud, &warning);
    } else if (drive->ring == NO_SHIP &&
               warp_open_ring(world, drive->state == DRIVE_OUTSIDE_RING
                                         ? WARP_APPROACH_RANGE
                                         : WARP_APPROACH_RANGE / 2) != NO_SHIP &&
               !wanted) {
        snprintf(warning.text, sizeof warning.text, "Stop within %d m of the ring's middle",
                 (int)WARP_RADIUS);
        warning.color = drive->state == DRIVE_OUTSIDE_RING ? hud_alarm_color(hud) : EGA_YELLOW;
    } else if (drive_cooling_seconds(world) > 0) {
        if (wanted || drive->state == DRIVE_REFUSED) {
            snprintf(warning.text, sizeof warning.text, "The drive is cooling for another %d s",
                     drive_cooling_seconds(world));
            warning.color = EGA_YELLOW;
        }
    } else if (blocker && (wanted || drive->state == DRIVE_REFUSED)) {
        snprintf(warning.text, sizeof warning.text, "%s is %d m off; the drive needs %d",
                 blocker->name, (int)drive->blocker_distance, (int)DRIVE_CLEARANCE);
        warning.color = drive->state == DRIVE_REFUSED ? hud_alarm_color(hud) : EGA_LIGHT_RED;
    } else if (wanted) {
        key_labels_expand(warning.text, sizeof warning.text,
                          drive->ring != NO_SHIP ? "In the ring: stop, and hold {key:drive}"
                                                 : "Clear to jump: hold {key:drive}");
    }
    return warning;
}

static bool is_about_to_crash(const HudDrawContext *hud) {
    const Ship *player = hud->player;
    PathSegment ahead = {player->pose.position,
                         vec_add_scaled(player->pose.position, player->velocity, CRASH_SECONDS),
                         player->hull->mesh.radius / 2, 0, CRASH_SECONDS};
    return player->speed > 0 && !obstacles_path_is_clear(hud->world, player, ahead);
}

static Warning describe_danger(const HudDrawContext *hud) {
    const Missile *missile = missiles_inbound(hud->world, hud->player);
    Warning warning = {.color = hud_blink(hud) ? EGA_LIGHT_MAGENTA : EGA_WHITE};
    if (missile) {
        Vec3 offset = vec_sub(missile->body.position, hud->player->pose.position);
        snprintf(warning.text, sizeof warning.text, "MISSILE %s",
                 hud_range_text(vec_length(offset)).text);
        if (missiles_seconds_to_impact(missile, hud->player) < MISSILES_BREAK_SECONDS) {
            key_labels_expand(warning.text, sizeof warning.text,
                              "BREAK! Turn hard and hold {key:burner}");
        }
    } else if (is_about_to_crash(hud)) {
        warning = (Warning){"COLLISION", hud_alarm_color(hud)};
    } else if (seeker_attacker(hud->world, hud->player)) {
        warning = (Warning){"A seeker is on you", EGA_YELLOW};
    }
    return warning;
}

static Warning describe_time(const HudDrawContext *hud) {
    Warning warning = {.color = EGA_LIGHT_CYAN};
    if (hud->input.time_scale > 1) {
        snprintf(warning.text, sizeof warning.text, "TIME ×%d", hud->input.time_scale);
    }
    return warning;
}

static Warning describe_notice(const HudDrawContext *hud) {
    Warning warning = {.color = EGA_WHITE};
    snprintf(warning.text, sizeof warning.text, "%s", hud->input.notice ? hud->input.notice : "");
    return warning;
}

void warnings_draw(const HudDrawContext *hud) {
    const Warning warnings[] = {describe_danger(hud), describe_drive(hud), describe_time(hud),
                                describe_notice(hud)};
    bool is_row_free = true;
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        const Warning *warning = &warnings[i];
        if (warning->text[0] &&
            !floating_line_draw(hud, (HudText)(TEXT_DANGER + i), hud_pen(hud, warning->color),
                                warning->text) &&
            is_row_free) {
            objective_row_show(hud, warning->color, warning->text); // it must be seen somewhere
            is_row_free = false;
        }
    }
}

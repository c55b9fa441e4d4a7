#include "picket/sound/flyby.h"

#include "picket/sound/event_sounds.h"

static const float RANGE = 220; // metres, at which it has faded to nothing

// Speeds are against the player's, in m/s, so that a wingman keeping station is not heard.
static const float SLOWEST = 80;
static const float FULL_SPEED = 220;

static const float DOPPLER_BEND = 6; // semitones: up as it comes, and down as it goes
static const float FAR_BRIGHTNESS = 0.7f;

static PlayParams pass_of(const Ship *player, const Ship *ship) {
    Vec3 seat = player->pose.position;
    Vec3 velocity = vec_sub(ship->velocity, player->velocity);
    float pace = minf((vec_length(velocity) - SLOWEST) / (FULL_SPEED - SLOWEST), 1);
    if (pace <= 0 || vec_distance(seat, ship->pose.position) > RANGE + ship->hull->mesh.radius) {
        return (PlayParams){0};
    }
    Vec3 at = ship_aim_point(ship, seat);
    float nearness = maxf(1 - vec_distance(seat, at) / RANGE, 0);
    return (PlayParams){
        .gain = pace * nearness * nearness,
        .pan = cue_side_of(player, at) * CUE_WIDEST_PAN,
        .bend = vec_dot(vec_normalize(velocity), vec_direction(at, seat)) * DOPPLER_BEND,
        .brightness = lerpf(FAR_BRIGHTNESS, 1, nearness),
    };
}

PlayParams flyby_manner(const World *world) {
    const Ship *player = world_player(world);
    PlayParams loudest = {0};
    EACH_SHIP(ship, world) {
        PlayParams pass = ship_is_vessel(ship) ? pass_of(player, ship) : (PlayParams){0};
        if (pass.gain > loudest.gain) {
            loudest = pass;
        }
    }
    return loudest;
}

#include "picket/sim/aim_error.h"

static const float WORST_AIM = 5 * DEGREES; // at skill 0
static const float BEST_AIM = 0.6f * DEGREES;
static const float TURRET_SPREAD = 1.7f;
enum { WANDER_TICKS = 27 };

void aim_error_update(AimError *aim, Random *random, int tick, float widest) {
    if (tick % WANDER_TICKS == 0) {
        aim->next_error = random_vector(random, 0, widest);
    }
    aim->error = vec_lerp(aim->error, aim->next_error, 2.0f / WANDER_TICKS);
}

Vec3 aim_with_skill(World *world, Ship *ship, Vec3 point) {
    aim_error_update(&ship->ai.aim, &world->random, world->tick + (int)(ship->id % WORLD_MAX_SHIPS),
                     lerpf(WORST_AIM, BEST_AIM, ship->skill / 100) *
                         (ship_is_vessel(ship) ? 1 : TURRET_SPREAD));
    return vec_normalize(vec_add(vec_direction(ship->pose.position, point), ship->ai.aim.error));
}

#include "nan_check.h"

// A sum is finite only if all of its terms are.
static float sum_of(Vec3 v) {
    return v.x + v.y + v.z;
}

static bool is_finite_ship(const Ship *ship) {
    const Basis *basis = &ship->pose.basis;
    const Controls *controls = &ship->controls;
    return isfinite(sum_of(ship->pose.position) + sum_of(basis->right) + sum_of(basis->up) +
                    sum_of(basis->forward) + sum_of(ship->velocity) + sum_of(ship->spin) +
                    ship->speed + ship->fuel + ship->hp + ship->shields[SHIELD_FORE] +
                    ship->shields[SHIELD_AFT] + ship->gun_charge + ship->swivel + controls->pitch +
                    controls->yaw + controls->roll + controls->throttle);
}

static bool is_finite_bolt(const Bolt *bolt) {
    return isfinite(sum_of(bolt->position) + sum_of(bolt->velocity) + bolt->damage);
}

const char *world_find_nan(const World *world) {
    EACH_SHIP(ship, world) {
        if (!is_finite_ship(ship)) {
            return ship->name;
        }
    }
    for (int i = 0; i < world->bolt_count; i++) {
        if (!is_finite_bolt(&world->bolts[i])) {
            return "a bolt";
        }
    }
    for (int i = 0; i < world->missile_count; i++) {
        if (!is_finite_bolt(&world->missiles[i].body)) {
            return "a missile";
        }
    }
    return NULL;
}
